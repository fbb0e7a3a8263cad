"""The puzzle's page, as the loop knows it."""

from app.core.device import Device
from app.core.effects import Effect, Screen
from app.core.messages import Message
from app.core.page import Next, SidePage, SidePageEntry, through, update_dialog
from app.daily.days import PUZZLE
from app.daily.puzzles import Tries
from app.settings.document import prefer
from app.share.seeds import about_seed
from app.storage.not_saving import say_if_saving
from games.centennial.puzzle import view
from games.centennial.puzzle.model import PuzzleTable
from games.centennial.puzzle.tasks import OpenPuzzle, ReadTries
from games.centennial.puzzle.update import update
from threedice.games.centennial.puzzle.rules import LEVEL, deal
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


def _open(device: Device, link: Link, spare_seed: str) -> Next[SidePage]:
    seed, level = link.seed or spare_seed, int((link.settings or {})[LEVEL.name])
    puzzle, tries = deal(seed, level), Tries(seed, level)
    page = PuzzlePage(device=device, puzzle=puzzle, tries=tries, spare_seed=spare_seed)
    return page, [OpenPuzzle(seed, level), *about_seed(link)]


PUZZLE_PAGE = SidePageEntry(
    PUZZLE,
    N_("Puzzle"),
    N_("The throws lie face up. Find the order that takes you over the mountain."),
    (LEVEL,),
    open=_open,
    waiting=view.waiting,
    menus=True,
    styles=("games/centennial/puzzle/puzzle.css",),
)
