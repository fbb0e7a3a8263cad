"""The puzzle's page, and the ways from one puzzle to another."""

from app.core.device import Device
from app.core.effects import AFTER_PAINTING, Effect, Screen, ScrollToTop, Withdraw
from app.core.messages import Message
from app.core.page import USUAL_MENUS, Next, SidePage, SidePageEntry, through, update_dialog
from app.daily.days import PUZZLE, PlayDaily
from app.daily.puzzles import Tries
from app.settings.document import prefer
from app.share.seeds import PlayPlainSeed, about_seed
from app.storage.not_saving import say_if_saving
from app.table.messages import Tick
from app.ui.html import NOTHING
from games.centennial.puzzle import view
from games.centennial.puzzle.model import NewPuzzle, PlayPuzzle, PuzzleTable
from games.centennial.puzzle.tasks import OpenPuzzle, ReadTries
from games.centennial.puzzle.update import update
from threedice.dailies import level_on, read_day
from threedice.dice import seed_after
from threedice.games.centennial.puzzle.rules import LEVEL, LEVELS, deal
from threedice.links import Link
from threedice.text import N_


class PuzzlePage(PuzzleTable):
    def reads(self) -> list[Effect]:
        return [ReadTries(self.puzzle.seed, self.puzzle.level)]

    def update(self, message: Message) -> Next[SidePage]:
        match message:
            case NewPuzzle(level):
                seed = spare_seed = seed_after(self.spare_seed)
                return _another(self.device, seed, level, spare_seed)
            case PlayPuzzle(seed, level):
                return _another(self.device, seed, level, self.spare_seed)
            case PlayPlainSeed(seed):
                return _another(self.device, seed, self.puzzle.level, self.spare_seed)
            case PlayDaily(date) if days_level := level_on(read_day(date)):
                return _another(self.device, date, days_level, self.spare_seed)
        table: PuzzleTable = self
        return through((update_dialog, update, say_if_saving, prefer), table, message)

    def screen(self) -> Screen:
        return view.screen(self)


class DealingPage(SidePage, kw_only=True):
    """It says what it is doing before it does it, as a slow phone may take a second."""

    seed: str
    level: int
    spare_seed: str

    def update(self, message: Message) -> Next[SidePage]:
        return self.dealt() if isinstance(message, Tick) else (self, [])

    def dealt(self) -> Next[SidePage]:
        puzzle, tries = deal(self.seed, self.level), Tries(self.seed, self.level)
        page = PuzzlePage(
            device=self.device, puzzle=puzzle, tries=tries, spare_seed=self.spare_seed
        )
        return page, [OpenPuzzle(self.seed, self.level)]

    def screen(self) -> Screen:
        return {**view.waiting(self.level), "dialog": NOTHING}


def _dealing(page: DealingPage, said: bool) -> Next[SidePage]:
    return (page, [AFTER_PAINTING]) if LEVELS[page.level].is_rare and not said else page.dealt()


def _another(device: Device, seed: str, level: int, spare_seed: str) -> Next[SidePage]:
    dealing = DealingPage(device=device, seed=seed, level=level, spare_seed=spare_seed)
    page, effects = _dealing(dealing, said=False)
    return page, [Withdraw("seed"), ScrollToTop(), *effects]


def _open(device: Device, link: Link, spare_seed: str) -> Next[SidePage]:
    seed, level = link.seed or spare_seed, int((link.settings or {})[LEVEL.name])
    dealing = DealingPage(device=device, seed=seed, level=level, spare_seed=spare_seed)
    page, effects = _dealing(dealing, said=not device.in_place)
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
