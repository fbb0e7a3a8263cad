"""A person's two kinds of choice share the dice and the buttons: Second chance, then I’ll count."""

from app.core.messages import Message
from app.core.page import Next
from app.table.game_table import GameTable
from app.ui.html import Child, Html
from app.ui.widgets import button
from games.centennial import picking, second_chance
from games.centennial.messages import Hint, Pick
from games.centennial.model import RacePage, RaceTable
from threedice.games.centennial.reading import PICKS
from threedice.games.centennial.second_chance import CHOICES
from threedice.settings import Settings
from threedice.text import _


def is_on(settings: Settings) -> bool:
    return bool(settings["manual"] or settings["reroll"])


def update(model: RacePage, message: Message) -> Next[GameTable]:
    return (second_chance.update if model.match.state.landed else picking.update)(model, message)


def prompt(model: RaceTable) -> str:
    return (second_chance.spoken if model.match.state.landed else picking.question)(model)


def roll_choice(model: RaceTable) -> str:
    return (second_chance.choice if model.match.state.landed else picking.roll_choice)(model)


def roll_label(model: RaceTable) -> str:
    return (second_chance.roll_label if model.match.state.landed else picking.roll_label)(model)


def is_last_resort(model: RaceTable) -> bool:
    return not (model.match.state.landed and second_chance.is_worth_pressing(model))


def dice_roll(model: RaceTable) -> bool:
    """Not after a choice of dice: the next tap on them would be a try at another."""
    return not model.match.entries.endswith(tuple(f"c{choice} " for choice in CHOICES))


def pickable(model: RaceTable, place: int, die: Html) -> Html:
    letter, lifts = PICKS[place], model.match.state.landed
    return button(
        die,
        Pick(letter),
        kind="pick.lifts" if lifts else "pick.hinted" if letter in model.picks.hinted else "pick",
        aria_pressed=letter in model.picks.dice,
        id=f"pick-{letter}",
        data_seat=picking.picker(model),
        data_key=letter,
        data_once=True,
        data_slid_over=letter,
    )


def hint_button(model: RaceTable) -> Child:
    """There all through the game, so that Roll keeps its size."""
    label = _("Show me") if model.picks.nudged else _("Hint")
    offered = is_on(model.match.settings)
    return offered and button(label, Hint(), off=not model.asks, id="hint", data_key="h")
