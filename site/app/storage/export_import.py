"""Export and Import, between storage and a file."""

import base64
from collections.abc import Mapping, Set
from functools import partial
from typing import Any, NamedTuple, Self

from app.core.effects import Download, Notice, Outcome, Toast, Wording
from app.core.messages import Message
from app.daily.puzzles import PUZZLES
from app.players.document import PEOPLE
from app.saves.kept_games import newest_first, surplus
from app.saves.open_game import GameTask, OpenGame
from app.saves.save import Save
from app.saves.store import (
    all_saves,
    amend_save,
    game_key,
    keep_save,
    latest_of,
    open_save,
    saves_of,
)
from app.storage.document import Document, Importing
from app.storage.documents import DOCUMENTS, count_results
from app.storage.export_file import ExportFile, read_export
from app.storage.safe_storage import ASIDE, SafeStorage, StorageTask, text_slot
from threedice.errors import ThreeDiceError
from threedice.game import Game
from threedice.games import GAMES
from threedice.match import Match
from threedice.names import as_read
from threedice.text import N_, _

_FILE = "three-dice.json"


class ExportAll(StorageTask):
    def carry_out(self, storage: SafeStorage) -> Outcome:
        saves = tuple(s for s in all_saves(storage) if s.begun and open_save(storage, s))
        documents = {document.key: document.get(storage) for document in DOCUMENTS}
        # Last, because the reading above may set something aside.
        aside = {k[len(ASIDE) :]: storage.read(text_slot(k)) or "" for k in storage.keys(ASIDE)}
        told = _("Saved as {file}. Look for it among your downloads.", file=_FILE)
        return [Toast(told), Download(_FILE, ExportFile(saves, documents, aside).text())]


class Imported(Message):
    games: int
    moved_on: int  # games that were here, and have come further
    results: int
    more: bool  # names or settings
    left_out: int  # games in the file that there is no room for
    made_room: int  # finished games that were here
    saved: tuple[int, int] | None  # games and results, if storage has not taken everything
    unfinished: str  # the id of this game's newest unfinished one


class _Contents(NamedTuple):
    """Of storage. What Import says has come is the difference that it has made to this."""

    games: Mapping[tuple[str, object], object]  # how each stands, by its key in storage and its own
    results: Set[tuple[str, object]]
    choices: list[object]

    @classmethod
    def of(cls, storage: SafeStorage) -> Self:
        values = [(document, document.get(storage)) for document in DOCUMENTS]
        games = {(d.key, id): now for d in DOCUMENTS for id, now in d.games(storage).items()}
        for save in (save for save in all_saves(storage) if save.begun):
            games[game_key(save.game, save.id), ""] = save.entries
        results = {(d.key, result) for d, value in values for result in d.results(value)}
        return cls(games, results, [d.choices(value) for d, value in values])


class ImportFile(GameTask):
    size: int
    base64: str
    on_table: Match

    def carry_out(self, held: OpenGame) -> Outcome:
        """A bad file is refused before anything is stored."""
        try:
            file, storage = read_export(self.size, base64.b64decode(self.base64)), held.storage
        except ThreeDiceError as error:
            text = N_("That file was not imported: {reason}. Nothing has changed.")
            return [Notice(Wording(partial(_, text, reason=error.reason)), "bad import")]
        for game in GAMES.values():
            count_results(storage, game)
        before, people, saves = _Contents.of(storage), PEOPLE.get(storage), list[Save]()
        restores = not (before.games or before.results or people.everyone or people.signature)
        _merge_documents(storage, file, restores)
        puzzles = file.documents[PUZZLES.key].begun.keys() - PUZZLES.get(storage).begun.keys()
        left_out, made_room = len(puzzles), 0
        for game in GAMES.values():
            latest = latest_of(storage, game)
            current = held.id if game is held.game else latest.id if latest else ""
            kept, too_many = _merge_saves(storage, game, file, current)
            saves, left_out = saves + kept, left_out + too_many
            made_room += sum(bool(save.winner) for save in held.room.make(game, current))
        news, now = held.news(self.on_table), _Contents.of(storage)
        games, results = now.games.keys() - before.games.keys(), now.results - before.results
        moved_on = sum(now.games.get(id, was) != was for id, was in before.games.items())
        came = len(games), moved_on, len(results), now.choices != before.choices
        stored = [sum(not storage.waits(key) for key, _id in each) for each in (games, results)]
        saved = (stored[0], stored[1]) if storage.waits("") else None
        unfinished = (s.id for s in newest_first(saves) if s.game is held.game and s.unfinished)
        return [*news, Imported(*came, left_out, made_room, saved, next(unfinished, ""))]


def _merge_documents(storage: SafeStorage, file: ExportFile, restores: bool) -> None:
    here = (save for save in all_saves(storage) if save.winner and open_save(storage, save))
    importing = Importing((*file.saves, *here), storage.now(), restores)

    def merged(document: Document[Any], mine: object) -> object:
        return document.merge(mine, file.documents[document.key], importing)

    for document in DOCUMENTS:
        document.change(storage, partial(merged, document))
    for key, text in file.aside.items():
        storage.change(text_slot(ASIDE + key), partial(_unless_there, text))


def _merge_saves(
    storage: SafeStorage, game: Game, file: ExportFile, current: str
) -> tuple[list[Save], int]:
    """Returns those that were taken, and how many there was no room for."""
    mine = {save.id: save for save in saves_of(storage, game)}
    here, new = {_as_played(save) for save in mine.values() if save.begun}, {}
    for save in (save for save in file.saves if save.game is game and save.begun):
        if save.id in mine and not save.supersedes(mine[save.id]):
            amend_save(storage, save, partial(Save.naming, names=save.people))
        elif save.id in mine or _as_played(save) not in here:
            new[save.id] = _instead_of(mine.get(save.id), save)
    left_out = [new.pop(s.id) for s in surplus((mine | new).values(), current) if s.id in new]
    for save in new.values():
        keep_save(storage, save)
    return list(new.values()), len(left_out)


def _as_played(save: Save) -> object:
    """The same game of the same people is kept once. Each try alone has its own time."""
    return save.id if save.seating.alone else (save.played, *map(as_read, save.people))


def _instead_of(mine: Save | None, theirs: Save) -> Save:
    """Its revision must rise for other tabs to take it, and it answers the challenges of both."""
    if not mine:
        return theirs
    raced = theirs.attempt._replace(more_challenges=mine.attempt.challenges)
    people, revision = mine.naming(theirs.people).people, max(theirs.revision, mine.revision + 1)
    return theirs.with_attempt(raced)._replace(people=people or theirs.people, revision=revision)


def _unless_there(text: str, stored: str | None) -> str:
    return text if stored is None else stored
