"""A puzzle's tries, to and from storage."""

from app.core.effects import Outcome
from app.core.messages import Message
from app.daily.document import DAILIES, Dailies, count_puzzles
from app.daily.puzzles import PUZZLES, Tries
from app.players.document import PEOPLE
from app.players.looks import Looks, looks_at
from app.storage.safe_storage import SafeStorage, StorageTask
from threedice.games.centennial import CENTENNIAL
from threedice.seats import seating_of
from threedice.settings import read_settings

_YOU = seating_of(read_settings(CENTENNIAL.settings, {"players": 1}))


class TriesRead(Message):
    tries: Tries
    dailies: Dailies


class PuzzleOpened(Message):
    """After its first `TriesRead`."""

    looks: Looks
    left: Tries | None


class ReadTries(StorageTask):
    seed: str
    level: int

    def carry_out(self, storage: SafeStorage) -> Outcome:
        return [_read(storage, self.seed, self.level)]


class OpenPuzzle(ReadTries):
    then: tuple[Message, ...] = ()

    def carry_out(self, storage: SafeStorage) -> Outcome:
        count_puzzles(storage)
        people = PEOPLE.get(storage)
        looks = looks_at(people.at(_YOU), people.looks)
        read, latest_first = (
            _read(storage, self.seed, self.level),
            reversed([*PUZZLES.get(storage).tried.values()]),
        )
        unfinished = (each for each in latest_first if each.history and not each.solved)
        return [
            read,
            PuzzleOpened(looks, next((each for each in unfinished if each != read.tries), None)),
            *self.then,
        ]


class KeepTries(StorageTask):
    tries: Tries
    solves: bool = False

    def carry_out(self, storage: SafeStorage) -> Outcome:
        now = storage.now() or 1
        tries = self.tries._replace(solved=now) if self.solves else self.tries
        PUZZLES.change(storage, lambda puzzles: puzzles.playing(tries, now))
        if tries.solved:
            count_puzzles(storage)
        return [_read(storage, tries.seed, tries.level)]


def _read(storage: SafeStorage, seed: str, level: int) -> TriesRead:
    return TriesRead(PUZZLES.get(storage).at(seed, level), DAILIES.get(storage))
