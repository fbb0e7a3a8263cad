"""Just the dice: Left Right Center with real chips. It stores nothing: see its address."""

from typing import NamedTuple

from app.effects import Effect, Play, Say, Screen
from app.game_view import Interface, SidePage
from app.messages import Own
from app.model import Model, Next
from app.sounds import ROLL
from app.views.dice import die
from app.views.html import join, tag
from app.views.widgets import button, control
from games.lcr.legend import legend
from threedice.dice import Faces, dice_from
from threedice.games.lcr import LCR
from threedice.games.lcr.rules import (
    MOST_DICE,
    NEW_CHIPS,
    Circle,
    Event,
    keeps_all,
    symbols,
    takes_centre,
)
from threedice.games.lcr.words import spoken
from threedice.match import Match
from threedice.text import N_, _, ngettext

_RULES = ("wild", "dotout")


class Tray(NamedTuple):
    faces: Faces = ()
    rolls: int = 0


class RollDice(Own):
    count: int


class SetRule(Own):
    name: str
    text: str = ""


def roll_label(dice: int) -> str:
    return ngettext("Roll {n} die", "Roll {n} dice", dice) if dice else _("No dice to roll")


def instructions(rolled: str) -> str:
    """What to do with real chips."""
    if takes_centre(rolled):
        return _("Take the whole centre!")
    left, centre, right, wild = counts = [rolled.count(symbol) for symbol in "LCRW"]
    orders = (
        ngettext("Pass {n} chip to the left.", "Pass {n} chips to the left.", left),
        ngettext("Put {n} chip in the centre.", "Put {n} chips in the centre.", centre),
        ngettext("Pass {n} chip to the right.", "Pass {n} chips to the right.", right),
        ngettext("Take {n} chip from the others.", "Take {n} chips from the others.", wild),
    )
    told = (order for order, n in zip(orders, counts, strict=True) if n)
    return " ".join(told) or _("Nothing to pass.")


def if_alone(rolled: str) -> str:
    """With Dot out. Only the players can see whether anyone else holds a chip."""
    if keeps_all(rolled):
        return _("If nobody else has chips, you win!")
    if rolled.strip("C"):
        return ""
    return _("If that leaves nobody a chip, everyone takes {n} new ones.", n=NEW_CHIPS)


def _update(model: Model[Circle, Event, Tray], message: RollDice | SetRule) -> Next:
    match, rolls = model.match, model.ui.rolls
    if isinstance(message, SetRule):
        match = Match.begin(LCR, {**match.settings, message.name: message.text}, match.seed)
        return model._replace(match=match, ui=Tray((), rolls)), []
    faces = dice_from(match.key, rolls * MOST_DICE, message.count)
    rolled = symbols(faces, match.state.wild)
    said = _("{faces}. {orders}", faces=spoken(rolled), orders=instructions(rolled))
    effects: list[Effect] = [Say(f"{said} {if_alone(rolled) * match.state.dot_out}".strip())]
    if not model.preferences["mute"]:
        effects.append(Play([(ROLL, 0)]))
    return model._replace(ui=Tray(faces, rolls + 1)), effects


def _screen(model: Model[Circle, Event, Tray]) -> Screen:
    (faces, rolls), circle = model.ui, model.match.state
    rolled = symbols(faces, circle.wild)
    rules = {name: model.match.settings[name] for name in _RULES}
    orders = _("Roll one die for each chip you hold, three at most.")
    dot_out = _("The last one with chips must roll only dots to win.")
    if faces:
        orders, dot_out = instructions(rolled), if_alone(rolled)
    dice = [
        tag("span.thrown.tumble", die(face, symbol), id=f"die-{rolls}-{place}")
        for place, (face, symbol) in enumerate(zip(faces, rolled, strict=True))
    ] or [tag("span.thrown", die(0))] * MOST_DICE
    table = tag(
        "div.just-dice",
        tag("div.tray", dice, legend(), role="group", aria_label=_("Dice")),
        tag(
            "p.orders.later" if faces else "p.orders",
            orders,
            circle.dot_out and [" ", tag("small", dot_out)],
            id=f"orders-{rolls}",
        ),
        tag(
            "div.rules",
            (control(LCR.setting(name), on, SetRule(name)) for name, on in rules.items()),
        ),
    )
    buttons = (
        button(
            roll_label(count),
            RollDice(count),
            kind="roll",
            id="roll" if count == MOST_DICE else f"roll-{count}",
            data_testid="roll" if count == MOST_DICE else None,
            data_key=count,
            data_for=rolls,  # each roll is the next person's
        )
        for count in range(1, MOST_DICE + 1)
    )
    address = ["&".join(f"{name}=1" for name, on in rules.items() if on), ""]
    return {"table": table, "controls": join(buttons), "playing": rolls > 0, "address": address}


JUST_THE_DICE = SidePage(
    "dice",
    N_("Just the dice"),
    N_("Left Right Center dice for a real table: roll one, two or three and see what to pass."),
    Interface(Tray(), (RollDice, SetRule), _update),
    _screen,
)
