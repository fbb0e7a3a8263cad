"""How a game is shown at a table. `T` is its `Table`, and `G` its `GameTable`."""

from collections.abc import Callable, Iterable
from typing import Any, Generic, NamedTuple

from app.core.messages import Message
from app.core.page import Next
from app.ui.html import Child, Html
from app.ui.pawn import Mood
from app.ui.sounds import Sound
from threedice.dice import Faces
from threedice.frozen import Frozen
from threedice.game import E, Game, S, Turn
from threedice.match import LOG_LENGTH
from threedice.seats import Seating
from threedice.settings import Settings
from threedice.text import N_, Phrase, _
from threedice.typevars import TypeVar

T = TypeVar("T", default=Any)
G = TypeVar("G", default=Any)


def _by_the_rules(table: Any) -> str:
    return str(table.match.roll_choice)


def nothing(*given: object) -> None:
    return None


class Tip(NamedTuple):
    """A rule, explained when it first comes up."""

    name: str
    text: str  # a `Phrase`, as it may outlast a change of language


class Moment(NamedTuple):
    """A turn of the game's story, told on the board."""

    id: str  # it springs up, and is read out, when this changes
    words: str
    seat: int = 0  # whom it is about
    mood: Mood = "glad"
    spoken: str = ""  # for a screen reader, unless the turn's own sentences say it


class Telling(Frozen, Generic[S, E, T]):
    """What the board, the log and a screen reader say of throws, as far as they are shown."""

    aim: Callable[[Settings], str] = lambda settings: ""  # one line, before the first throw
    tips: Callable[[T, Turn[S, E]], Iterable[Tip]] = lambda table, turn: ()  # the best first
    results: Callable[[T, Turn[S, E]], Child] | None = None  # without it, the log's sentences
    caption: Callable[[T, Turn[S, E]], Child] | None = None  # on the board; else the results
    in_brief: Callable[[T, Turn[S, E]], Child] = nothing  # after the small dice of an earlier one
    in_a_race: Callable[[Turn[S, E]], Child] = nothing  # what went on in the throw that decided it
    moment: Callable[[T], Moment | None] = nothing
    log: tuple[Phrase, int] = N_("Log"), LOG_LENGTH  # its title, and the most lines


class Pacing(Frozen, Generic[S, E]):
    """What the animation lingers on."""

    sound: Callable[[E], Sound | None] = nothing  # an event that has one gets a beat of its own
    touches: Callable[[Turn[S, E], int], bool] = lambda turn, seat: True  # else it is hurried
    sits_out: Callable[[S, int], bool] = lambda state, seat: False  # and so may skip ahead


class Picking(Frozen, Generic[T, G]):
    """For a choice that takes several taps. Until the move, what is picked is in `picks`."""

    blank: object = None
    update: Callable[[G, Message], Next[Any]] = lambda page, message: (page, [])
    die: Callable[[T, Turn[Any, Any], int], Html] | None = None  # by its place in the throw
    button: Callable[[T], Child] = nothing  # beside Roll
    dice_roll: Callable[[T], bool] = lambda table: True  # on a tap, when Roll would
    is_on: Callable[[Settings], bool] = lambda settings: False  # at a table with these
    # The choice that Roll makes for the seat that is asked, if any, and what Roll then says.
    roll_choice: Callable[[T], str] = _by_the_rules
    roll_label: Callable[[T], str] = lambda table: _("Go on")
    is_last_resort: Callable[[T], bool] = lambda table: False  # so it is quiet, and slow to press
    # Picks that are saved, as text: what people have said before the rules have asked them.
    claims: Callable[[T], str] = lambda table: ""
    with_claims: Callable[[T, str], object] = nothing
    # The match and picks after Undo, given the match before its last move.
    undone: Callable[[T, Any], tuple[Any, object]] | None = None


class TableView(Frozen, Generic[S, E, T]):
    game: Game[S, E]
    sample: Faces  # the throw that stands for the game
    board: Callable[[T], Child]  # the picture, on which the dice land
    prompt: Callable[[T], str]  # what the seat to act is asked to do
    roll_label: Callable[[S], str]
    seats: Callable[[T], Child] = nothing  # under the board, or a key to those that are on it
    status: Callable[[T], str | None] = nothing  # on screen instead of the prompt
    symbol: Callable[[int, Settings], str] = lambda face, settings: ""  # drawn instead of pips
    # Where in the picture a seat's pawn is, from -1 to 1 across and down. It throws from there.
    place: Callable[[T, int], tuple[float, float]] = lambda table, seat: (0, 0)
    # At a party table, the edge that a seat is at: "bottom", "left", "top" or "right".
    side: Callable[[Seating, int], str] | None = None
    telling: Telling[S, E, T] = Telling()
    pacing: Pacing[S, E] = Pacing()
    picking: Picking[T, Any] = Picking()
