"""What an update can ask to have done to the saved game behind the table."""

from collections.abc import Callable

from app.core.effects import Outcome
from app.saves.open_game import GameTask, OpenGame
from app.saves.save import Save
from app.saves.stored import NoLongerKept, Opened, StoredRead
from threedice.links import Link
from threedice.match import Match
from threedice.settings import Settings


class OpenLink(GameTask):
    link: Link
    bookmark: str = ""
    anew: bool = False
    undoable = True

    def carry_out(self, tab: OpenGame) -> Outcome:
        return [Opened(tab.open_link(self.link, self.bookmark, self.anew), tab.stored(), self.link)]


class OpenAttempt(GameTask):
    """A daily, or a challenge."""

    link: Link
    challenge: str = ""

    def carry_out(self, tab: OpenGame) -> Outcome:
        return [Opened(tab.open_attempt(self.link, self.challenge), tab.stored())]


class BeginGame(GameTask):
    settings: Settings
    seed: str  # empty for fresh dice
    starter: int
    challenge: str = ""
    undoable = True

    def carry_out(self, tab: OpenGame) -> Outcome:
        match = tab.begin(self.settings, self.seed, self.starter, self.challenge)
        return [Opened(match, tab.stored(), is_new=True)]


class ResumeGame(GameTask):
    id: str

    def carry_out(self, tab: OpenGame) -> Outcome:
        match = tab.resume_by_id(self.id)
        return [Opened(match, tab.stored()) if match else NoLongerKept()]


class SaveGame(GameTask):
    match: Match
    by_auto_roll: bool = False
    undoable = True

    def carry_out(self, tab: OpenGame) -> Outcome:
        return [StoredRead(tab.stored())] if tab.keep(self.match, self.by_auto_roll) else None


class AmendSave(GameTask):
    """With what has been said or typed, and has yet to take effect."""

    change: Callable[[Save], Save]

    def carry_out(self, tab: OpenGame) -> None:
        tab.amend(self.change)


class ReadStored(GameTask):
    def carry_out(self, tab: OpenGame) -> Outcome:
        return [StoredRead(tab.stored())]
