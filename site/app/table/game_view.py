"""What a game gives the shared page. `T` is its `Table`, and `G` its `GamePage`."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any, Generic, NamedTuple

from app.core.messages import Message
from app.core.page import Next, SidePageEntry
from app.paper.page import Paper
from app.ui.html import Child, Html
from app.ui.sounds import Sound
from threedice.dice import Faces
from threedice.frozen import Frozen
from threedice.game import E, Game, S, Turn
from threedice.match import LOG_LENGTH, Match
from threedice.seats import Players, Seating
from threedice.settings import Settings
from threedice.text import N_, Phrase, _
from threedice.typevars import TypeVar

T = TypeVar("T", default=Any)
G = TypeVar("G", default=Any)


def _by_the_rules(table: Any) -> str:
    return str(table.match.roll_choice)


def _nothing(*given: object) -> None:
    return None


class Tip(NamedTuple):
    """A rule, explained when it first comes up."""

    name: str
    text: str  # a `Phrase`, as it may outlast a change of language


class Teaching(Frozen, Generic[T]):
    rules: Callable[[Settings], list[str]]  # the numbered list in the Rules dialog
    aim: Callable[[Settings], str] = lambda settings: ""  # one line, before the first throw
    keys: Callable[[Settings], str] = lambda settings: ""  # beside those that every game has
    tips: Callable[[T, Turn[Any, Any]], Iterable[Tip]] = lambda table, turn: ()  # the best first


class Telling(Frozen, Generic[S, E, T]):
    """What has come of throws, as far as they have been shown."""

    results: Callable[[T, Turn[S, E]], Child] | None = None  # without it, the log's sentences
    in_brief: Callable[[T, Turn[S, E]], Child] = _nothing  # a few words, after small dice
    summed_up: Callable[[T, Sequence[Turn[S, E]]], Child] = _nothing  # above all, for a person


class Ending(Frozen, Generic[G]):
    outcome: Callable[[G], Child] = _nothing  # under the winner's name
    comfort: Callable[[G, int], Child] = _nothing  # a kind sentence for the person in that seat
    review: Callable[[G], Child] = _nothing  # folded away
    overlooked: Callable[[Turn[Any, Any]], Child] = _nothing  # in the throw that lost a race


class Question(Frozen):
    """A switch that Who's playing asks about, with an answer for each way."""

    setting: str
    text: Phrase
    options: tuple[Phrase, Phrase]  # off and on


class Picking(Frozen, Generic[T, G]):
    """For a choice that takes several taps. Until the move, what is picked is in `picks`."""

    blank: object = None
    update: Callable[[G, Message], Next[Any]] = lambda page, message: (page, [])
    die: Callable[[T, Turn[Any, Any], int], Html] | None = None  # on the tray, by its place
    button: Callable[[T], Child] = _nothing  # beside Roll
    dice_roll: Callable[[T], bool] = lambda table: True  # on a tap, when Roll would
    question: Question | None = None
    # The choice that Roll makes for the seat that is asked, if any, and what Roll then says.
    roll_choice: Callable[[T], str] = _by_the_rules
    roll_label: Callable[[T], str] = lambda table: _("Go on")
    # Picks that are saved, as text: what people have said before the rules have asked them.
    claims: Callable[[T], str] = lambda table: ""
    with_claims: Callable[[T, str], object] = _nothing
    # The match and picks after Undo, given the match before its last move.
    undone: Callable[[T, Any], tuple[Any, object]] | None = None


class GameView(Frozen, Generic[S, E, T]):
    game: Game[S, E]
    pitch: Phrase  # one sentence for the home page and link previews
    sample: Faces  # the throw that stands for the game
    board: Callable[[T], Child]  # the picture, above the dice
    prompt: Callable[[T], str]  # what the seat to act is asked to do
    roll_label: Callable[[S], str]
    teaching: Teaching[T]
    seats: Callable[[T], Child] = _nothing  # under the board, or a key to those that are on it
    telling: Telling[S, E, T] = Telling()
    ending: Ending[Any] = Ending()
    picking: Picking[T, Any] = Picking()
    status: Callable[[T], str | None] = _nothing  # on screen instead of the prompt
    symbol: Callable[[int, Settings], str] = lambda face, settings: ""  # drawn instead of pips
    sound: Callable[[E], Sound | None] = _nothing  # an event that has one gets a beat of its own
    touches: Callable[[Turn[S, E], int], bool] = lambda turn, seat: True  # else it is hurried
    # A sentence for a screen reader when a game comes to a head, said once.
    moment: Callable[[Match[S, E], Players], str] = lambda match, players: ""
    # At a party table, the edge that a seat is at: "bottom", "left", "top" or "right".
    side: Callable[[Seating, int], str] | None = None
    log: tuple[Phrase, int] = N_("Log"), LOG_LENGTH  # its title, and the most lines
    sits_out: Callable[[S, int], bool] = lambda state, seat: False  # and so may skip ahead
    asked: tuple[str, ...] = ()  # house rules that Who's playing offers
    poster: Callable[[], Child] = _nothing  # SVG: see home/poster.py
    subpages: tuple[SidePageEntry | Paper, ...] = ()

    @property
    def papers(self) -> tuple[Paper, ...]:
        return tuple(page for page in self.subpages if isinstance(page, Paper))

    @property
    def side_pages(self) -> tuple[SidePageEntry, ...]:
        return tuple(page for page in self.subpages if isinstance(page, SidePageEntry))
