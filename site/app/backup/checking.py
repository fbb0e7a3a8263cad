"""Export and Import play every game through first. With many, that is done a slice at a time."""

import base64
from collections.abc import Callable, Iterator, Sequence
from functools import partial

from app.backup.export_file import ExportFile, check_game, read_export
from app.core.effects import Effect, Notice, Outcome, ShowProgress, Wording
from app.core.messages import Report
from app.saves.save import Save
from app.saves.store import all_saves, open_save
from app.storage.safe_storage import SafeStorage
from threedice.errors import ThreeDiceError
from threedice.text import N_, _

_SLICE = 4000  # characters of history: a quarter of a second on a slow phone


class GamesChecked(Report):
    saves: Sequence[Save]


class FileChecked(Report):
    file: ExportFile


class Check(Effect):
    def slices(self, storage: SafeStorage) -> Iterator[Outcome]:
        raise NotImplementedError


class NextSlice(Effect): ...


class CheckGames(Check):
    def slices(self, storage: SafeStorage) -> Iterator[Outcome]:
        sound: list[Save] = []

        def check(number: int, save: Save) -> None:
            if open_save(storage, save):
                sound.append(save)

        yield from _each([save for save in all_saves(storage) if save.begun], check)
        yield [GamesChecked(sound)]


class CheckFile(Check):
    size: int
    base64: str

    def slices(self, storage: SafeStorage) -> Iterator[Outcome]:
        """A bad file is refused before anything is stored."""
        try:
            file = read_export(self.size, base64.b64decode(self.base64))
            yield from _each(file.saves, check_game)
        except ThreeDiceError as error:
            text = N_("That file was not imported: {reason}. Nothing has changed.")
            yield [Notice(Wording(partial(_, text, reason=error.reason)), "bad import")]
        else:
            yield [FileChecked(file)]


def _each(saves: Sequence[Save], check: Callable[[int, Save], object]) -> Iterator[Outcome]:
    total, done, shown = sum(len(save.entries) for save in saves), 0, 0
    for number, save in enumerate(saves, 1):
        if done - shown > _SLICE:
            shown = done
            yield [ShowProgress(_("Checking the games…"), done / total)]
        check(number, save)
        done += len(save.entries)
