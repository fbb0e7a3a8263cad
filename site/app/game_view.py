"""What a game gives the shared page. `S`, `E` and `U` are its state, events and interface state."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from typing import TYPE_CHECKING, Any, Generic

from app.effects import Screen
from app.messages import Own
from app.model import Model, Next, Tip, U
from app.sounds import Sound
from app.views.dice import thrown
from app.views.html import Child, Html
from threedice.dice import Faces
from threedice.frozen import Frozen
from threedice.game import E, Game, S, Turn
from threedice.match import LOG_LENGTH, Match
from threedice.seats import Players
from threedice.settings import Settings
from threedice.text import N_, Phrase, _
from threedice.typevars import TypeVar

if TYPE_CHECKING:
    from threedice.odds import Odds

OddsAtStart = Callable[[Match], "Odds"]
M = TypeVar("M", bound=Own, default=Any)


def _nothing(*given: object) -> None:
    return None


class Interface(Frozen, Generic[S, E, U, M]):
    """State that is no part of the game, such as dice picked so far, and the messages that set it.

    It is `model.ui`, and is `blank` again after every move. Only claims are saved: what people
    have said, and the rules have yet to ask them.
    """

    blank: U
    messages: tuple[type[M], ...]
    update: Callable[[Model[S, E, U], M], Next]
    claims: Callable[[Model[S, E, U]], str] = lambda model: ""
    with_claims: Callable[[Model[S, E, U], str], U] = lambda model, claims: model.ui


_NO_INTERFACE: Interface[Any, Any, Any] = Interface(None, (), lambda model, message: (model, []))


class SidePage(Frozen):
    """A page under the game's own, which stores nothing. Its match holds the link's settings."""

    folder: str
    title: Phrase
    description: Phrase
    interface: Interface[Any, Any, Any]
    screen: Callable[[Model[Any, Any, Any]], Screen]


def paper(
    folder: str,
    title: Phrase,
    description: Phrase,
    screen: Callable[[Model[Any, Any, Any]], Screen],
) -> SidePage:
    """A page to print. Its match holds the link's seed too. See views/paper.py."""
    return SidePage(folder, title, description, _NO_INTERFACE, screen)


class Guide(Frozen):
    """What fills the `{{names}}` in a game's guide.md."""

    figures: Callable[[OddsAtStart], Mapping[str, Child]] = lambda odds: {}
    quoted: tuple[Settings, ...] = ()  # whose odds it asks for; the build works them out


class Question(Frozen):
    """A switch that is asked about on the home page and at a new table."""

    setting: str
    answers: tuple[Phrase, Phrase]  # off and on


def _in_words(model: Model[Any, Any, Any], turn: Turn[Any, Any]) -> Child:
    return " ".join(model.match.game.tell(turn, model.players))


class GameView(Frozen, Generic[S, E, U]):
    game: Game[S, E]
    pitch: Phrase  # one sentence for the home page and link previews
    sample: Faces  # the throw that stands for the game
    rules: Callable[[Settings], list[str]]  # the numbered list in the Rules dialog
    board: Callable[[Model[S, E, U]], Child]  # the seats, above the dice
    prompt: Callable[[Model[S, E, U]], str]  # what the seat to act is asked to do
    roll_label: Callable[[S], str]
    outcome: Callable[[Model[S, E, U]], Child] = _nothing  # under the winner's name
    review: Callable[[Model[S, E, U]], Child] = _nothing  # folded away in the end overlay
    slip: Callable[[Turn[S, E]], Child] = _nothing  # a throw alone, and what was overlooked in it
    symbol: Callable[[int, Settings], str] = lambda face, settings: ""  # drawn instead of pips
    sound: Callable[[E], Sound | None] = _nothing  # an event that has one gets a beat of its own
    # Beside the dice: what has come of a throw, whose events are only those shown so far.
    results: Callable[[Model[S, E, U], Turn[S, E]], Child] = _in_words
    touches: Callable[[Turn[S, E], int], bool] = lambda turn, seat: True  # else it is hurried
    sits_out: Callable[[S, int], bool] = lambda state, seat: False  # and so may skip ahead
    # A sentence for a screen reader when a game comes to a head, said once.
    moment: Callable[[Match[S, E], Players], str] = lambda match, players: ""
    # At a party table, how many of so many seats sit at the bottom, left, top and right.
    sides: Callable[[int], tuple[int, int, int, int]] | None = None
    # The choice that Roll makes for the seat that is asked, if any, and what Roll then says.
    answer: Callable[[Model[S, E, U]], str] = lambda model: model.match.roll_choice
    answer_label: Callable[[Model[S, E, U]], str] = lambda model: _("Go on")
    lesson: Callable[[Settings], list[tuple[Child, str]]] = lambda settings: []  # pictured lines
    tips: Callable[[Model[S, E, U], Turn[S, E]], Iterable[Tip]] = lambda model, turn: ()
    question: Question | None = None
    odds_key: Phrase | None = None  # explains any odds on the board beyond the chance to win
    log_title: Phrase = N_("Log")
    log_length: int = LOG_LENGTH  # at most
    die: Callable[[Model[S, E, U], int], Html] = thrown  # of the last throw, by its place
    dice_roll: Callable[[Model[S, E, U]], bool] = lambda model: True  # on a tap, when Roll would
    choices: Callable[[Model[S, E, U]], Child] = _nothing  # a row of buttons under the dice
    note: Callable[[Model[S, E, U]], str | None] = _nothing  # instead of the status line
    aside: Callable[[Model[S, E, U]], Child] = _nothing  # a button beside the status line
    interface: Interface[S, E, U] = _NO_INTERFACE
    side_pages: tuple[SidePage, ...] = ()
    papers: tuple[SidePage, ...] = ()  # the home page links to the first
    guide: Callable[[], Guide] = Guide  # a function, as only the build can import guide.py
