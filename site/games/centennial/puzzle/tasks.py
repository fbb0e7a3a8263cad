"""A puzzle's tries, to and from storage."""

from app.core.effects import Outcome
from app.core.messages import Report
from app.daily.document import DAILIES, Dailies, count_puzzles
from app.daily.puzzles import PUZZLES, Puzzles, Tries
from app.players.document import PEOPLE
from app.players.looks import Looks, looks_at
from app.storage.safe_storage import SafeStorage, StorageTask
from threedice.games.centennial import CENTENNIAL
from threedice.seats import seating_of
from threedice.settings import read_settings

_YOU = seating_of(read_settings(CENTENNIAL.settings, {"players": 1}))


class TriesRead(Report):
    tries: Tries
    dailies: Dailies
    puzzles: Puzzles
    looks: Looks


class ReadTries(StorageTask):
    seed: str
    level: int

    def carry_out(self, storage: SafeStorage) -> Outcome:
        return [_read(storage, self.seed, self.level)]


class OpenPuzzle(ReadTries):
    def carry_out(self, storage: SafeStorage) -> Outcome:
        count_puzzles(storage)
        return super().carry_out(storage)


class KeepTries(StorageTask):
    tries: Tries
    solves: bool = False

    def carry_out(self, storage: SafeStorage) -> Outcome:
        now = storage.now() or 1
        tries = self.tries._replace(solved=now) if self.solves else self.tries
        PUZZLES.change(storage, lambda puzzles: puzzles.with_latest(tries, now))
        if tries.solved:
            count_puzzles(storage)
        return [_read(storage, tries.seed, tries.level)]


def _read(storage: SafeStorage, seed: str, level: int) -> TriesRead:
    puzzles, people = PUZZLES.get(storage), PEOPLE.get(storage)
    tries, looks = puzzles.at(seed, level), looks_at(people.at(_YOU), people.looks)
    return TriesRead(tries, DAILIES.get(storage), puzzles, looks)
