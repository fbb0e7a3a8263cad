"""All that `update` can ask for. `run.py` carries it out, or passes it to app/effects.js."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING, Literal

from threedice.frozen import Frozen
from threedice.game import State

if TYPE_CHECKING:
    from app.formats.attempt import Attempt
    from app.formats.people import People, Typed
    from app.formats.saves import Save
    from app.messages import FromPage
    from app.notices import Wording
    from app.sounds import Sound
    from threedice.challenges import Run
    from threedice.links import Link
    from threedice.match import Match
    from threedice.settings import Settings

Part = Literal[
    "table", "controls", "panels", "dialog", "theme", "watching", "playing", "party", "address"
]
Screen = Mapping[Part, object]
Position = tuple[State, int]  # with the number of seats
Topic = Literal["", "seed", "saving", "bad import", "unsaved import"]


# fmt: off
# For the browser
class Draw(Frozen):
    changes: Screen
class Prepare(Frozen):
    """The table's regions as they are likely to be drawn next. Nothing is shown."""
    regions: Screen
class Schedule(Frozen):
    """Replaces the one timer. Answered by `Tick`."""
    token: int
    wait: int | None
class ShowClock(Frozen):
    """The page counts on from there by itself."""
    time: int
    running: bool
class Say(Frozen):
    text: str
class Play(Frozen):
    sounds: list[tuple[Sound, int]]  # each with its delay
class ScrollToTop(Frozen): ...
class Toast(Frozen):
    text: str
class Notice(Frozen):
    text: Wording
    topic: Topic = ""  # lets it be withdrawn
    offer: tuple[Wording, FromPage] | None = None  # a button
class Reword(Frozen):
    """A notice and its button, if it still stands."""
    old: str
    new: str
    label: str
class Withdraw(Frozen):
    topic: Topic
class Download(Frozen):
    name: str
    text: str
class Fetch(Frozen):
    """Answered by `Fetched`."""
    solution: str
class AwaitIdle(Frozen):
    """Answered by `Idle`, when no tap is under way."""
class SyncSoon(Frozen): ...
class GoTo(Frozen):
    address: str  # from the site's root
class FollowLanguage(Frozen):
    """Another may have been stored."""
class Fault(Frozen):
    cause: str
    details: str

# For the store. The first four are answered by `Opened`.
class OpenLink(Frozen):
    link: Link
    own: str = ""
    anew: bool = False
class OpenAttempt(Frozen):
    """A daily, or a challenge."""
    link: Link
    challenge: str = ""
class BeginGame(Frozen):
    settings: Settings
    seed: str  # empty for fresh dice
    starter: int
    challenge: str = ""
class ResumeGame(Frozen):
    id: str
class SaveGame(Frozen):
    match: Match
    by_auto_roll: bool = False
class Note(Frozen):
    attempt: Attempt
class NoteClaims(Frozen):
    claims: str
class NoteTyped(Frozen):
    typed: Mapping[int, Typed]
class RunClock(Frozen):
    """Answered by `ShowClock`."""
    running: bool
class RemoveGame(Frozen):
    id: str
class RestoreGame(Frozen):
    save: Save
class ForgetRemoved(Frozen):
    save: Save
class ReadStored(Frozen): ...
class ReadStandings(Frozen): ...
class CountAnswer(Frozen):
    challenger: Run
    answer: Run
class Recognise(Frozen):
    match: Match
class ReadPreferences(Frozen): ...
class SavePreferences(Frozen):
    before: Settings
    after: Settings
class ChangePeople(Frozen):
    change: Callable[[People], People]  # not its result, as another tab may make one too
class ExportAll(Frozen): ...
class ImportFile(Frozen):
    size: int
    base64: str
class EraseAll(Frozen): ...

# For the forecast, which answers with `OddsKnown` whenever there is something new to show.
class AskOdds(Frozen):
    """Replaces what was asked before."""
    now: Position | None
    swing: Mapping[int, Position]  # by turn
    setups: Mapping[str, Position]  # the opening of each setup in the record
class Simulate(Frozen): ...
class UseSolution(Frozen):
    name: str
    base64: str

ForBrowser = (
    Draw | Prepare | Schedule | Say | Play | ScrollToTop | Toast | Notice | Withdraw | Download
    | Fetch | AwaitIdle | SyncSoon | Fault | ShowClock | Reword | GoTo | FollowLanguage
)
Effect = (
    ForBrowser | OpenLink | BeginGame | ResumeGame | SaveGame | RemoveGame | RestoreGame
    | ReadStored | ReadPreferences | SavePreferences | ChangePeople | ForgetRemoved | ExportAll
    | NoteClaims | NoteTyped | ImportFile | EraseAll | AskOdds | Simulate | UseSolution
    | OpenAttempt | Note | RunClock | ReadStandings | CountAnswer | Recognise
)
# fmt: on
