"""The puzzle's page, and the wait for its deal."""

from app.core.device import Device
from app.core.effects import AFTER_PAINTING, Effect, Screen
from app.core.messages import Close, Message, Open
from app.core.page import USUAL_MENUS, Next, SidePage, SidePageEntry, through, update_dialog
from app.daily.days import PUZZLE
from app.daily.puzzles import Tries
from app.settings.document import prefer
from app.share.seeds import about_seed
from app.storage.not_saving import say_if_saving
from app.table.messages import Tick
from app.ui.html import NOTHING
from games.centennial.puzzle import view
from games.centennial.puzzle.model import PuzzleTable
from games.centennial.puzzle.tasks import OpenPuzzle, ReadTries
from games.centennial.puzzle.update import update
from threedice.games.centennial.puzzle.rules import LEVEL, LEVELS, deal
from threedice.links import Link
from threedice.text import N_


class PuzzlePage(PuzzleTable):
    def reads(self) -> list[Effect]:
        return [ReadTries(self.puzzle.seed, self.puzzle.level)]

    def update(self, message: Message) -> Next[SidePage]:
        table: PuzzleTable = self
        return through((update_dialog, update, say_if_saving, prefer), table, message)

    def screen(self) -> Screen:
        return view.screen(self)


class DealingPage(SidePage, kw_only=True):
    """It says what it is doing before it does it, as a slow phone may take a second."""

    seed: str
    level: int

    def update(self, message: Message) -> Next[SidePage]:
        """A dialog is opened or closed once there is a puzzle under it."""
        return self.dealt(message) if isinstance(message, Tick | Open | Close) else (self, [])

    def dealt(self, *then: Message) -> Next[SidePage]:
        puzzle, tries = deal(self.seed, self.level), Tries(self.seed, self.level)
        page = PuzzlePage(device=self.device, puzzle=puzzle, tries=tries)
        return page, [OpenPuzzle(self.seed, self.level, then)]

    def screen(self) -> Screen:
        return {**view.waiting(self.level), "dialog": NOTHING}


def _open(device: Device, link: Link, spare_seed: str) -> Next[SidePage]:
    seed, level = link.seed or spare_seed, int((link.settings or {})[LEVEL.name])
    dealing = DealingPage(device=device, seed=seed, level=level)
    waits = device.in_place and LEVELS[level].is_rare  # a page that is loaded has said so already
    page, effects = (dealing, [AFTER_PAINTING]) if waits else dealing.dealt()
    return page, [*effects, *about_seed(link)]


PUZZLE_PAGE = SidePageEntry(
    PUZZLE,
    N_("Puzzle"),
    N_("The throws lie face up. Find the order that takes you over the mountain."),
    (LEVEL,),
    open=_open,
    waiting=view.waiting,
    menus=USUAL_MENUS,
    styles=("games/centennial/puzzle/puzzle.css",),
)
