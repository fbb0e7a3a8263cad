"""Export and Import, between storage and a file."""

from collections import Counter
from collections.abc import Mapping, Sequence
from functools import partial
from typing import Any, NamedTuple, Self

from app.backup.documents import DOCUMENTS
from app.backup.export_file import ExportFile
from app.backup.what_came import WhatCame
from app.core.effects import (
    Download,
    Effect,
    Outcome,
    ReadLanguage,
    Toast,
    Withdraw,
)
from app.core.messages import Sync
from app.daily.puzzles import PUZZLES
from app.players.document import PEOPLE
from app.players.people import People
from app.saves.kept_games import newest_first, surplus
from app.saves.making_room import Keeper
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
from app.settings.messages import Imported
from app.storage.document import Document, Importing
from app.storage.safe_storage import ASIDE, SafeStorage, StorageTask, text_slot
from threedice.game import Game
from threedice.games import GAMES
from threedice.match import Match
from threedice.names import as_read
from threedice.text import _

_FILE = "three-dice.json"


class ExportAll(StorageTask):
    checked: Sequence[Save]

    def carry_out(self, storage: SafeStorage) -> Outcome:
        begun = (save for save in all_saves(storage) if save.begun)
        saves = tuple(save for save in begun if save in self.checked or open_save(storage, save))
        documents = {document.key: document.get(storage) for document in DOCUMENTS}
        # Last, because the reading above may set something aside.
        aside = {k[len(ASIDE) :]: storage.read(text_slot(k)) or "" for k in storage.keys(ASIDE)}
        told = _("Saved as {file}. Look for it among your downloads.", file=_FILE)
        return [Toast(told), Download(_FILE, ExportFile(saves, documents, aside).text())]


class _Contents(NamedTuple):
    """Of storage. What Import says has come is the difference that it has made to this."""

    games: Mapping[tuple[str, object], object]  # how each stands, by its key in storage and its own
    results: Counter[str]
    choices: list[object]

    @classmethod
    def of(cls, storage: SafeStorage) -> Self:
        games = {(d.key, id): now for d in DOCUMENTS for id, now in d.games(storage).items()}
        for save in (save for save in all_saves(storage) if save.begun):
            games[game_key(save.game, save.id), ""] = save.entries
        results = +Counter({d.key: d.results(storage) for d in DOCUMENTS})
        return cls(games, results, [d.choices(d.get(storage)) for d in DOCUMENTS])


class ImportFile(Effect):
    file: ExportFile
    on_table: Mapping[str, str]  # by game, the id of the save that this tab has open

    def carry_out(self, storage: SafeStorage, keeper: Keeper) -> Outcome:
        file = self.file
        for game in GAMES.values():
            keeper.count_results(game)
        before, people, saves = _Contents.of(storage), PEOPLE.get(storage), list[Save]()
        restores = not (before.games or before.results) and people._replace(looks={}) == People()
        _merge_documents(storage, file, restores)
        puzzles = file.documents[PUZZLES.key].begun.keys() - PUZZLES.get(storage).begun.keys()
        left_out, made_room = len(puzzles), 0
        for game in GAMES.values():
            latest = latest_of(storage, game)
            current = self.on_table.get(game.name, latest.id if latest else "")
            kept, too_many = _merge_saves(storage, game, file, current, restores)
            saves, left_out = saves + kept, left_out + too_many
            made_room += sum(bool(save.winner) for save in keeper.make_room(game, current))
        now = _Contents.of(storage)
        games = Counter(key for key, _id in now.games.keys() - before.games.keys())
        results = now.results - before.results
        moved_on = sum(now.games.get(id, was) != was for id, was in before.games.items())
        came = games.total(), moved_on, results.total(), now.choices != before.choices
        stored = [
            sum(n for key, n in each.items() if not storage.waits(key)) for each in (games, results)
        ]
        saved = (stored[0], stored[1]) if storage.waits("") else None
        unfinished = {s.game.name: s.id for s in newest_first(saves)[::-1] if s.unfinished}
        told = WhatCame(*came, left_out, made_room, saved).told()
        return [Sync(), Imported(unfinished), Withdraw("unsaved import"), ReadLanguage(), told]


def _merge_documents(storage: SafeStorage, file: ExportFile, restores: bool) -> None:
    def finished() -> list[tuple[Match, int]]:
        """Only the sums of an old version ask for these, which take long to play through."""
        saves = (save for save in (*file.saves, *all_saves(storage)) if save.winner)
        return [(match, save.at) for save in saves if (match := open_save(storage, save))]

    importing = Importing(finished, storage.now(), restores)

    def merged(document: Document[Any], mine: object) -> object:
        return document.merge(mine, file.documents[document.key], importing)

    for document in DOCUMENTS:
        document.change(storage, partial(merged, document))
    for key, text in file.aside.items():
        storage.change(text_slot(ASIDE + key), partial(_unless_there, text))


def _merge_saves(
    storage: SafeStorage, game: Game, file: ExportFile, current: str, restores: bool
) -> tuple[list[Save], int]:
    """Returns those that were taken, and how many there was no room for."""
    mine = {save.id: save for save in saves_of(storage, game)}
    new: dict[str, Save] = {}
    for save in (save for save in file.saves if save.game is game and save.begun):
        if save.id not in mine:
            new[save.id] = save if restores else save._replace(other_table=True)
        elif save.supersedes(mine[save.id]):
            new[save.id] = _instead_of(mine[save.id], save)
        else:
            mine[save.id] = mine[save.id].with_named(save.people)
            amend_save(storage, save, partial(Save.with_named, names=save.people))
    both = mine | new
    staying = mine.keys() - {save.id for save in surplus(both.values(), current)}
    here = {_as_played(both[id]) for id in staying}
    new = {id: save for id, save in new.items() if id in mine or _as_played(save) not in here}
    left_out = [new.pop(s.id) for s in surplus((mine | new).values(), current) if s.id in new]
    for save in new.values():
        keep_save(storage, save)
    return list(new.values()), len(left_out)


def _as_played(save: Save) -> object:
    """The same game of the same people is kept once. Each try alone has its own time."""
    return save.id if save.seating.alone else (save.played, *map(as_read, save.people))


def _instead_of(mine: Save, theirs: Save) -> Save:
    """Its revision must rise for other tabs to take it, and it answers the challenges of both."""
    raced = theirs.attempt._replace(more_challenges=mine.attempt.challenges)
    revision = max(theirs.revision, mine.revision + 1)
    later = theirs.with_attempt(raced)._replace(revision=revision, other_table=mine.other_table)
    if not mine.people or (theirs.winner and not mine.winner):  # it stays with whoever won it
        return later.with_named(mine.people)
    return later._replace(people=mine.with_named(theirs.people).people)


def _unless_there(text: str, stored: str | None) -> str:
    return text if stored is None else stored
