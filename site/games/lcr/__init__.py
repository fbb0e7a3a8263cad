"""Left Right Center in the page."""

from app.odds.view import odds_key
from app.table.game_view import Ending, GameView
from app.table.seats import turn_prompt, who
from app.table.table_view import Pacing, TableView, Telling
from app.ui.sounds import STEAL, Note, Sound
from games.lcr import ending, moments, ring, sheet, teaching, throw
from games.lcr.board import board
from games.lcr.just_the_dice import JUST_THE_DICE, roll_label
from games.lcr.legend import legend
from games.lcr.poster import poster
from games.lcr.throw import CircleTable, CircleTurn, moves
from games.lcr.ways import WAYS
from threedice.games.lcr import LCR
from threedice.games.lcr.rules import CENTRE, Circle, Event, Moved, NewChips, symbols
from threedice.text import N_, _, ngettext

_TO_A_SEAT = Sound([Note(0, 0.05, 2600, "knock"), Note(0.06, 0.05, 3200, "knock")])
_TO_THE_CENTRE = Sound([Note(at, 0.06, 1300, "knock", 500) for at in (0, 0.07, 0.11)])
_NEW_CHIPS = Sound([Note(n * 0.06, 0.05, 1800 + n * 300, "knock") for n in range(6)])


def _prompt(model: CircleTable) -> str:
    circle = model.match.state
    name, you = model.player(circle.seat)
    chips = ngettext("{n} chip", "{n} chips", circle.wilds or circle.piles[circle.seat])
    if circle.wilds and you:
        return _("Wild! You take {chips}: tap a seat to take one from.", chips=chips)
    if circle.wilds:
        return _("Wild! {name} takes {chips}: tap a seat to take one from.", name=name, chips=chips)
    if not circle.dice and you:
        return _("You have no chips, so your turn is skipped.")
    if not circle.dice:
        return _("{name} has no chips, and is skipped.", name=name)
    if model.own_dice or not model.match.turns:
        return turn_prompt(model)
    if you:
        return f"{turn_prompt(model)} " + _("You have {chips}.", chips=chips)
    return f"{turn_prompt(model)} " + _("{name} has {chips}.", name=name, chips=chips)


def _status(model: CircleTable) -> str | None:
    if model.can_skip and not model.match.state.can_dot_out:
        return _("No chips, but you are still in: a neighbour may pass you one.")
    if model.match.choosing:
        return None
    return moments.told(model) or (
        None if model.match.seating.shared and model.match.turns else legend()
    )


def _roll_label(circle: Circle) -> str:
    return _("Roll to win!") if circle.can_dot_out else roll_label(circle.dice)


def _touches(turn: CircleTurn, seat: int) -> bool:
    """A roll that could win concerns everyone."""
    return turn.before.can_dot_out or any(seat in (m.source, m.target) for m in moves(turn))


def _sound(event: Event) -> Sound | None:
    if isinstance(event, NewChips):
        return _NEW_CHIPS
    if not isinstance(event, Moved):
        return None
    if event.symbol == "W":
        return STEAL
    return _TO_THE_CENTRE if event.target == CENTRE else _TO_A_SEAT


_TABLE = TableView(
    game=LCR,
    sample=(4, 6, 5),
    board=board,
    prompt=_prompt,
    roll_label=_roll_label,
    seats=odds_key,
    status=_status,
    symbol=lambda face, settings: symbols((face,), bool(settings["wild"])),
    place=lambda model, seat: ring.place_of(seat, model.match.seating),
    side=ring.side,
    telling=Telling(
        aim=teaching.aim,
        tips=teaching.tips,
        results=throw.results,
        caption=lambda model, turn: who(model, turn.seat),
        in_brief=throw.in_brief,
        moment=moments.moment,
        log=(N_("Recent turns"), 10),
    ),
    pacing=Pacing(_sound, _touches, sits_out=lambda circle, seat: not circle.piles[seat]),
)
VIEW = GameView(
    table=_TABLE,
    pitch=N_("Be the last one with chips."),
    rules=teaching.rules,
    ending=Ending(moments.story, ending.outcome, ending.comfort, review=ending.review),
    ways=WAYS,
    poster=poster,
    subpages=(JUST_THE_DICE, sheet.BOARD),
)
