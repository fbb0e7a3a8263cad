"""Which document lives under which key: games, records, names and preferences."""

from collections.abc import Callable
from functools import partial

from shell.storage import Storage
from threedice.errors import ThreeDiceError
from threedice.fresh import fresh_id
from threedice.game import Game
from threedice.keeping.documents import VERSION
from threedice.keeping.evening import Evening
from threedice.keeping.preferences import USUAL, ChosenNames, preferences_document, read_preferences
from threedice.keeping.record import Record
from threedice.keeping.saves import Save
from threedice.keeping.shelf import Latest, surplus
from threedice.match import Match
from threedice.settings import Settings

_A_GAME = "A saved game"


def game_key(game: Game, id: str) -> str:
    return f"game:{game.name}:{id}"


class Keeper:
    def __init__(self, storage: Storage, clock: Callable[[], float]) -> None:
        self.storage = storage
        self._clock = clock

    def now(self) -> int:
        return int(self._clock() * 1000)

    def save(self, game: Game, id: str) -> Save | None:
        def read(value: object) -> Save:
            save = Save.read(value)
            if (save.game, save.id) != (game, id):
                raise ThreeDiceError("it is stored under another game’s name")
            return save

        return self.storage.read(game_key(game, id), read, _A_GAME)

    def saves(self, game: Game) -> list[Save]:
        start = game_key(game, "")
        found = (self.save(game, key[len(start) :]) for key in self.storage.keys(start))
        return [save for save in found if save]

    def open(self, save: Save, known: Match | None = None) -> Match | None:
        try:
            return save.open(known)
        except ThreeDiceError as error:
            self.storage.set_aside(game_key(save.game, save.id), _A_GAME, error)
            return None

    def keep(self, save: Save) -> str:
        return self.storage.write(game_key(save.game, save.id), save.document())

    def make_room(self, game: Game, current: str) -> list[Save]:
        dropped = surplus(self.saves(game), current)
        for save in dropped:
            self.storage.remove(game_key(game, save.id))
        return dropped

    def latest(self, game: Game) -> Latest | None:
        what = "The note of your latest game"
        return self.storage.read(f"latest:{game.name}", partial(Latest.read, game), what)

    def keep_latest(self, game: Game, latest: Latest) -> None:
        self.storage.write(f"latest:{game.name}", latest.document(game))

    def record(self, game: Game) -> Record:
        what = "The win-loss record"
        stored = self.storage.read(f"record:{game.name}", partial(Record.read, game), what)
        return stored or Record(fresh_id())

    def keep_record(self, game: Game, record: Record) -> None:
        self.storage.write(f"record:{game.name}", record.document())

    def names(self) -> ChosenNames:
        return self.storage.read("names", ChosenNames.read, "The list of names") or ChosenNames()

    def keep_names(self, names: ChosenNames) -> None:
        self.storage.write("names", names.document())

    def preferences(self) -> Settings:
        return self.storage.read("preferences", read_preferences, "The list of settings") or USUAL

    def keep_preferences(self, preferences: Settings) -> None:
        self.storage.write("preferences", preferences_document(preferences))

    def evening(self) -> Evening:
        return self.storage.read("evening", Evening.read, "The evening’s tally") or Evening()

    def keep_evening(self, evening: Evening) -> None:
        self.storage.write("evening", evening.document())

    def erase(self) -> None:
        self.storage.erase()
        self.storage.write("erased", {"version": VERSION, "id": fresh_id()})

    def erasure(self) -> str | None:
        """Changes when everything is erased, so that other tabs do not put their game back."""
        return self.storage.text("erased")
