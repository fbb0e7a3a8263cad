"""Centennial in the page."""

from app.table.game_view import Ending, GameView, Picking, Question, Teaching
from app.table.seats import turn_prompt
from app.ui.sounds import STEAL, Note, Sound, pitch
from games.centennial import ending, picking, sheet, teaching, worksheet
from games.centennial.board import board
from games.centennial.model import Picks, RaceTable, RaceTurn, takes
from games.centennial.sums import chance_of, ways
from games.centennial.throw import lit_die, results
from threedice.games.centennial import CENTENNIAL
from threedice.games.centennial.rules import Event, Took
from threedice.games.centennial.words import again, throws_again
from threedice.text import N_, _

_SCALE = (0, 2, 4, 5, 7, 9, 11, 12, 14, 16, 17, 19)  # a note for each number


def _needs(model: RaceTable) -> str:
    race = model.match.state
    (name, you), n = model.player(race.seat), race.needs(race.seat)
    made = ways(n)
    if model.preferences["odds"]:
        made = _("{ways} ({chance} of throws)", ways=made, chance=chance_of(n))
    if you:
        return _("You need {number}: {ways}.", number=n, ways=made)
    if not model.match.seating.is_here(race.seat):
        return _("{name} needs {number}.", name=name, number=n)
    return _("{name} needs {number}: {ways}.", name=name, number=n, ways=made)


def _prompt(model: RaceTable) -> str:
    if model.match.choosing:
        return picking.question(model)
    return f"{turn_prompt(model)} {_needs(model)}"


def _status(model: RaceTable) -> str | None:
    """The banner already says whose turn it is."""
    if model.match.state.rules.gentle and not model.match.entries:
        return _("Gentle: one number at most, and no steals.")
    if model.match.choosing:
        return None
    last, told = model.match.last, _prompt(model) if model.own_dice else _needs(model)
    return f"{again(model.player(last.seat))} {told}" if last and throws_again(last) else told


def _touches(turn: RaceTurn, seat: int) -> bool:
    """A steal by that seat, or any throw of its only rival."""
    return len(turn.before.steps) == 2 or any(took.seat == seat for took in takes(turn))


def _sound(event: Event) -> Sound | None:
    if not isinstance(event, Took):
        return None
    return STEAL if event.steal else Sound([Note(0, 0.18, pitch(_SCALE[event.number - 1]))])


VIEW = GameView(
    game=CENTENNIAL,
    pitch=N_("Race from 1 up to 12 and back again, and steal what the others leave."),
    sample=worksheet.EXAMPLE,
    board=board,
    prompt=_prompt,
    roll_label=lambda race: _("Roll Three Dice"),
    teaching=Teaching(teaching.rules, teaching.lesson, teaching.tips),
    ending=Ending(ending.outcome, ending.review, ending.overlooked_in),
    picking=Picking(
        blank=Picks(),
        update=picking.update,
        die=lit_die,
        button=picking.hint_button,
        dice_roll=picking.dice_roll,
        question=Question("manual", (N_("Count for me"), N_("I’ll count"))),
        roll_choice=picking.roll_choice,
        roll_label=picking.roll_label,
        claims=picking.claims_as_text,
        with_claims=picking.with_claims,
    ),
    status=_status,
    results=results,
    sound=_sound,
    touches=_touches,
    sides=lambda players: ((players + 1) // 2, 0, players // 2, 0),
    odds_key=N_("Beside the little die is the chance that one throw makes the needed number."),
    subpages=(sheet.BOARD, worksheet.WORKSHEET),
)
