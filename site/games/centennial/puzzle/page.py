"""The puzzle's page."""

from typing import Any

from app.core.device import Device
from app.core.effects import Effect, Screen
from app.core.messages import Message
from app.core.page import Dialog, Next, Page
from app.daily.calendar import Calendar
from app.daily.days import PUZZLE
from app.daily.puzzles import Tries
from app.playing.placeholder import Placeholder
from app.settings.dialog import EraseQuestion, SettingsDialog
from app.share.seeds import about_seed
from app.table.game_view import USUAL_MENUS, PageToPlay
from games.centennial.puzzle import view
from games.centennial.puzzle.dialogs import EarlierTries, PuzzleMenu, PuzzleRules, SharePuzzle
from games.centennial.puzzle.end import Solution
from games.centennial.puzzle.lesson import begin_lesson
from games.centennial.puzzle.messages import BeginLesson
from games.centennial.puzzle.model import PuzzleTable
from games.centennial.puzzle.tasks import OpenPuzzle, ReadTries, TriesRead
from games.centennial.puzzle.update import update
from threedice.games.centennial.puzzle.rules import LEVEL, deal
from threedice.links import Link
from threedice.text import N_


class PuzzlePage(PuzzleTable):
    @property
    def dialogs(self) -> tuple[Dialog[Any], ...]:
        own = PuzzleRules(), PuzzleMenu(), EarlierTries(), SharePuzzle(), Solution()
        return *own, Calendar(on_table=self.day), SettingsDialog(), EraseQuestion()

    def reads(self) -> list[Effect]:
        return [ReadTries(self.puzzle.seed, self.puzzle.level)]

    def handle(self, message: Message) -> Next[PuzzleTable]:
        return begin_lesson(self) if isinstance(message, BeginLesson) else update(self, message)

    def screen(self) -> Screen:
        return view.screen(self)


def _open(device: Device, link: Link, spare_seed: str, bookmark: str) -> Next[Page]:
    seed, level = link.seed or spare_seed, int((link.settings or {})[LEVEL.name])
    page = Placeholder(device=device, waits_for=TriesRead, make=_dealt)
    return page, [OpenPuzzle(seed, level), *about_seed(link)]


def _dealt(device: Device, read: TriesRead) -> Next[PuzzleTable]:
    seed, level = read.tries.seed, read.tries.level
    return update(
        PuzzlePage(device=device, puzzle=deal(seed, level), tries=Tries(seed, level)), read
    )


PUZZLE_PAGE = PageToPlay(
    PUZZLE,
    N_("Puzzle"),
    N_("The throws lie face up. Find the order that takes you over the mountain."),
    (LEVEL,),
    open=_open,
    waiting=view.waiting,
    menus=USUAL_MENUS,
    styles=("games/centennial/puzzle/puzzle.css",),
)
