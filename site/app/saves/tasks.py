"""What an update can ask to have done to the saved game behind the table."""

from collections.abc import Callable

from app.core.effects import Outcome
from app.saves.held_game import GameTask, HeldGame
from app.saves.save import Save
from app.saves.stored import NoLongerKept, Opened
from threedice.links import Link
from threedice.match import Match
from threedice.settings import Settings


class OpenLink(GameTask):
    link: Link
    bookmark: str = ""
    anew: bool = False

    def carry_out(self, held: HeldGame) -> Outcome:
        match = held.open_link(self.link, self.bookmark, self.anew)
        return [Opened(match, held.read(), self.link)]


class OpenChallenge(GameTask):
    challenge: str

    def carry_out(self, held: HeldGame) -> Outcome:
        return [Opened(held.open_challenge(self.challenge), held.read())]


class CheckOtherTabs(GameTask):
    on_table: Match

    def carry_out(self, held: HeldGame) -> Outcome:
        return held.news(self.on_table)


class BeginGame(GameTask):
    settings: Settings
    seed: str  # empty for fresh dice
    starter: int
    challenge: str = ""
    undoable = True

    def carry_out(self, held: HeldGame) -> Outcome:
        match = held.begin(self.settings, self.seed, self.starter, self.challenge)
        return [Opened(match, held.read(), is_new=True)]


class ChooseTable(GameTask):
    """The settings on the table become the player's choice, even if a link brought them."""

    def carry_out(self, held: HeldGame) -> Outcome:
        held.choose_table()
        return [held.read()]


class ResumeGame(GameTask):
    id: str
    chosen: bool = False  # by the player, so that Continue on the home page leads to it too

    def carry_out(self, held: HeldGame) -> Outcome:
        match, now = held.resume_by_id(self.id), held.storage.now()
        if match and self.chosen and not match.winner:
            held.amend(lambda save: save._replace(at=now))
        return [Opened(match, held.read()) if match else NoLongerKept()]


class SaveGame(GameTask):
    match: Match
    by_auto_roll: bool = False
    undoable = True

    def carry_out(self, held: HeldGame) -> Outcome:
        return [held.read()] if held.keep(self.match, self.by_auto_roll) else None


class AmendSave(GameTask):
    """With claims to steal, or half-typed names, which are no part of its history."""

    change: Callable[[Save], Save]

    def carry_out(self, held: HeldGame) -> None:
        held.amend(self.change)


class ReadStored(GameTask):
    def carry_out(self, held: HeldGame) -> Outcome:
        return [held.read()]
