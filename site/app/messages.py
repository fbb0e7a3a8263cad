"""All that can happen to a page. A button holds a message, and an effect may answer with one.

The page fills in the last field of a message that a switch, a menu, a slider or a form holds.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from typing import TYPE_CHECKING, Any, get_args

from threedice.frozen import Frozen

if TYPE_CHECKING:
    from app.formats.saves import Save
    from app.model import Chances, Dialog, Fold, Standings, Stored
    from threedice.links import Link
    from threedice.match import Match
    from threedice.settings import Settings


class Start(Frozen):
    """The first thing that a page sends. There is no model yet."""

    page: str  # such as "lcr" or "lcr/dice"
    address: str
    query: str
    own: str  # the `Stored.bookmark` that this tab had before a reload
    date: str  # as in `Today`
    zone: int


class Translate(Frozen):
    """Puts a catalogue to use: before `Start`, and before each later `Language`."""

    catalogue: str  # see translation.py; empty for English


class Expect(Frozen):
    """A message that is likely to come next, as it would be spelled. This changes nothing."""

    message: list[Any]


# fmt: off
class Own(Frozen):
    """The base of the messages that only one game knows: see `Interface`."""
    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        if cls.__name__ in (*_BY_NAME, "Start", "Translate", "Expect"):
            raise TypeError(f"{cls.__name__} is a shared message: give yours another name")

# Moves
class Roll(Frozen): ...
class RollEarly(Frozen):
    """Pressed while Python was starting."""
class TapFace(Frozen):
    face: int
class Choose(Frozen):
    choice: str
class Undo(Frozen): ...

# Pace
class Tick(Frozen):
    token: int
class Hurry(Frozen): ...
class SkipAhead(Frozen): ...
class AutoRoll(Frozen): ...
class Step(Frozen):
    turns: int
class Seek(Frozen):
    turn: str = ""

# Another game
class NewGame(Frozen): ...
class SameDiceAgain(Frozen): ...
class Rematch(Frozen): ...
class PlayTypedSeed(Frozen):
    text: str = ""
class PlayPlainSeed(Frozen):
    seed: str
class Resume(Frozen):
    id: str
class PlayDaily(Frozen):
    date: str
class TakeSeat(Frozen):
    seat: int
    closing: bool = False  # the dialog

# Dialogs
class Open(Frozen):
    dialog: Dialog
class Close(Frozen): ...
class Set(Frozen):
    name: str
    text: str = ""
class Prefer(Frozen):
    name: str
    text: str = ""
class Unfold(Frozen):
    """Or fold away again."""
    fold: Fold
class Sign(Frozen):
    """Types a name for the link that is being shared."""
    text: str = ""
class TurnMonth(Frozen):
    by: int
class Remove(Frozen):
    id: str
class PutBack(Frozen):
    id: str
class Export(Frozen): ...
class Import(Frozen):
    size: int
    base64: str
class Erase(Frozen): ...

# Who is playing
class OpenName(Frozen):
    seat: int
class Rename(Frozen):
    seat: int
    text: str = ""
class SamePerson(Frozen):
    """What is typed at that seat is only a new name. A second press takes that back."""
    seat: int
class Count(Frozen):
    name: str  # "players" or "people"
    by: int
class SwapSeats(Frozen):
    """With the seat after it."""
    seat: int
class Leave(Frozen):
    seat: int
class Rejoin(Frozen):
    name: str
class ForgetNames(Frozen): ...

# From the browser
class Hidden(Frozen): ...
class Visible(Frozen): ...
class Today(Frozen):
    date: str  # YYYY-MM-DD, by the device's calendar
    zone: int  # minutes east of Greenwich
class Motion(Frozen):
    reduced: bool
class Language(Frozen):
    code: str
    offered: Mapping[str, str]  # each language's own name, by its code
class Sync(Frozen):
    """Storage may have changed."""
class Idle(Frozen): ...
class Fetched(Frozen):
    solution: str
    base64: str  # empty if it never came

# Answers
class Opened(Frozen):
    match: Match
    stored: Stored
    link: Link | None = None
    is_new: bool = False  # at the player's wish
class NoLongerKept(Frozen): ...
class Removed(Frozen):
    save: Save
class StoredRead(Frozen):
    stored: Stored
class StandingsRead(Frozen):
    standings: Standings
class Recognised(Frozen):
    """The game that is being watched is one of this device's."""
class PreferencesRead(Frozen):
    preferences: Settings
class MovedElsewhere(Frozen):
    match: Match
class RemovedElsewhere(Frozen): ...
class FoundErased(Frozen):
    """By this tab or another."""
class Erased(Frozen):
    wholly: bool
class Imported(Frozen):
    games: int
    results: int
    more: bool  # names or settings
    left_out: int  # games in the file that there is no place for
    made_room: int  # finished games that were here
    saved: tuple[int, int] | None  # games and results, if storage has not taken everything
    unfinished: str  # the id of this game's newest unfinished one
class ImportRefused(Frozen):
    reason: str
class SavingChecked(Frozen):
    refused: bool
    full: bool
    wrote: bool
class OddsKnown(Frozen):
    now: Chances | None
    swing: Mapping[int, Chances | None]
    setups: Mapping[str, Chances | None]

# What a stale tab must not do to a table that its player has not seen.
Move = Roll | RollEarly | TapFace | Choose | Undo | Tick | SkipAhead | Own
# What a replay ignores.
ChangesSeats = Set | Count | SwapSeats | Leave | Rejoin | ForgetNames
OnlyInPlay = (
    Roll | RollEarly | TapFace | Choose | Undo | Hurry | SkipAhead | Sync
    | NewGame | SameDiceAgain | Rematch | PlayTypedSeed | PlayPlainSeed | Resume
    | PlayDaily | TakeSeat | Sign | TurnMonth
    | Remove | PutBack | Export | Import | Erase | OpenName | Rename | SamePerson | ChangesSeats
)
FromPage = (
    OnlyInPlay | Own | Tick | AutoRoll | Step | Seek | Open | Close | Unfold | Prefer
    | Hidden | Visible | Today | Motion | Language | Idle | Fetched
)
Answer = (
    Opened | NoLongerKept | Removed | StoredRead | PreferencesRead | MovedElsewhere
    | RemovedElsewhere | FoundErased | Erased | Imported | ImportRefused | SavingChecked
    | OddsKnown | StandingsRead | Recognised
)
Message = FromPage | Answer
# fmt: on

_BY_NAME: dict[str, type[FromPage]] = {kind.__name__: kind for kind in get_args(FromPage)}


def decode(spelled: list[Any], own: Iterable[type[Own]]) -> FromPage:
    """From the JSON of `Frozen.spelled`. Nothing beyond this point meets a message as text."""
    name, *fields = spelled
    kind: Callable[..., FromPage] = (
        _BY_NAME.get(name) or {kind.__name__: kind for kind in own}[name]
    )
    return kind(*fields)
