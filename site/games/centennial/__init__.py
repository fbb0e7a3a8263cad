"""Centennial in the page."""

from app.game_view import GameView, Guide
from app.sounds import STEAL, Note, Sound, pitch
from app.views.html import Child, tag
from app.views.seats import turn_prompt
from app.views.widgets import token
from games.centennial import picking
from games.centennial.board import RaceModel, board, need
from games.centennial.throw import last_throw, lit_die
from threedice.games.centennial import CENTENNIAL
from threedice.games.centennial.reading import PEAK
from threedice.games.centennial.rules import Event, Took
from threedice.settings import Settings
from threedice.text import N_, _, ngettext

_SCALE = (0, 2, 4, 5, 7, 9, 11, 12, 14, 16, 17, 19)  # a note for each number


def _rules(settings: Settings) -> list[str]:
    aim = _("Be the first to count from 1 up to 12 and back down to 1, in order.")
    if settings["oneway"]:
        aim = _("Be the first to count from 1 up to 12, in order.")
    throw = _(
        "On your turn, throw three dice. One die, any two added up, or all three can make the "
        "number that you need."
    )
    once = _("Each of these combinations counts only once.")
    if settings["strict"]:
        once = _("Each die counts only once.")
    stealing = _(
        "Then each opponent in turn may steal: they take their own next number, one step at most, "
        "from what the thrower left unused."
    )
    keys = _("On a keyboard, A, B and C pick the dice, T takes, D is Done or Pass, and H hints.")
    return [
        aim,
        throw,
        _("Keep counting for as long as the throw makes your next number.") + f" {once}",
        *([stealing] if settings["steal"] else []),
        _("Whoever counts the last number wins at once."),
        *([keys] if settings["manual"] else []),
    ]


def _prompt(model: RaceModel) -> str:
    race = model.match.state
    if race.chooser:
        return picking.question(model)
    (name, you), n = model.player(race.seat), race.needs(race.seat)
    if you:
        return f"{turn_prompt(model)} " + _("You need {number}.", number=n)
    return f"{turn_prompt(model)} " + _("{name} needs {number}.", name=name, number=n)


def _outcome(model: RaceModel) -> Child:
    race, n = model.match.state, model.match.turns
    losers = [seat for seat, steps in enumerate(race.steps, 1) if steps < race.rules.length]
    losers.sort(key=lambda seat: -race.steps[seat - 1])
    return [
        tag("p.lead", ngettext("The game took {n} throw.", "The game took {n} throws.", n)),
        tag("ul.legend", (tag("li", token(seat), _still_needed(model, seat)) for seat in losers)),
        picking.found(model),
    ]


def _still_needed(model: RaceModel, seat: int) -> str:
    race, (name, you) = model.match.state, model.player(seat)
    done, length = race.steps[seat - 1], race.rules.length
    steps = ngettext("{n} step", "{n} steps", length - done)
    values = {"name": name, "number": need(done, length), "steps": steps}
    if done >= PEAK and you:
        return _("You still needed {number}.", **values)
    if done >= PEAK:
        return _("{name} still needed {number}.", **values)
    if you:
        return _("You still needed {number}, {steps} from home.", **values)
    return _("{name} still needed {number}, {steps} from home.", **values)


def _sound(event: Event) -> Sound | None:
    if not isinstance(event, Took):
        return None
    return STEAL if event.steal else Sound([Note(0, 0.18, pitch(_SCALE[event.number - 1]))])


def _guide() -> Guide:
    from games.centennial.guide import GUIDE

    return GUIDE


CENTENNIAL_VIEW = GameView(
    game=CENTENNIAL,
    pitch=N_("Race from 1 up to 12 and back again, and steal what the others leave."),
    sample=(1, 2, 4),
    rules=_rules,
    board=board,
    prompt=_prompt,
    roll_label=lambda dice: _("Roll Three Dice"),
    outcome=_outcome,
    sound=_sound,
    odds_key=N_("Beside the little die is the chance that one throw makes the needed number."),
    die=lit_die,
    choices=picking.choices,
    note=picking.note,
    panel=last_throw,
    interface=picking.PICKING,
    guide=_guide,
)
