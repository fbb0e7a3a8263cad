"""Export and Import, between storage and a file."""

import base64
from collections import Counter
from collections.abc import Mapping
from functools import partial
from typing import Any

from app.core.effects import Download, Notice, Outcome, Toast, Wording
from app.core.messages import Message
from app.players.document import PEOPLE, people_of
from app.players.evening import EVENING
from app.saves.kept_games import newest_first, surplus
from app.saves.open_game import GameTask, OpenGame
from app.saves.save import Save
from app.saves.store import game_key, keep_save, latest_of, open_save, saves_of
from app.storage.document import Document, Importing
from app.storage.documents import DOCUMENTS, count_results
from app.storage.export_file import ExportFile, read_export
from app.storage.safe_storage import ASIDE, SafeStorage, StorageTask, text_slot
from threedice.errors import ThreeDiceError
from threedice.fresh import fresh_id
from threedice.game import Game
from threedice.games import GAMES
from threedice.match import Match
from threedice.text import N_, _

_FILE = "three-dice.json"


class ExportAll(StorageTask):
    def carry_out(self, storage: SafeStorage) -> Outcome:
        people = people_of(storage)
        saves = tuple(
            save._replace(people=people.today(save.people))
            for save in _all_saves(storage)
            if save.begun and open_save(storage, save)
        )
        documents = {document.key: document.get(storage) for document in DOCUMENTS}
        documents[EVENING.key] = documents[EVENING.key].of(people)
        # Last, because the reading above may set something aside.
        aside = {k[len(ASIDE) :]: storage.read(text_slot(k)) or "" for k in storage.keys(ASIDE)}
        told = _("Saved as {file}. Look for it among your downloads.", file=_FILE)
        return [Toast(told), Download(_FILE, ExportFile(saves, documents, aside).text())]


class Imported(Message):
    games: int
    results: int
    more: bool  # names or settings
    left_out: int  # games in the file that there is no room for
    made_room: int  # finished games that were here
    saved: tuple[int, int] | None  # games and results, if storage has not taken everything
    unfinished: str  # the id of this game's newest unfinished one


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
        (choices, results), saves = _summed_up(storage), list[Save]()
        inside = _merge_documents(storage, file)
        left_out = made_room = 0
        for game in GAMES.values():
            latest = latest_of(storage, game)
            current = held.id if game is held.game else latest.id if latest else ""
            kept, too_many = _merge_saves(storage, game, file, current)
            saves, left_out = saves + kept, left_out + too_many
            made_room += sum(bool(save.winner) for save in held.room.make(game, current))
        news = held.news(self.on_table)  # first, as it may store what has had to wait
        now_chosen, now_counted = _summed_up(storage)
        new = {key: n - results[key] for key, n in now_counted.items()}
        unfinished = (s.id for s in newest_first(saves) if s.game is held.game and s.unfinished)
        games = Counter(game_key(save.game, save.id) for save in saves) + inside
        came = games.total(), sum(new.values()), now_chosen != choices
        saved = _saved(storage, games, new)
        return [*news, Imported(*came, left_out, made_room, saved, next(unfinished, ""))]


def _all_saves(storage: SafeStorage) -> list[Save]:
    return [save for game in GAMES.values() for save in saves_of(storage, game)]


def _summed_up(storage: SafeStorage) -> tuple[list[object], dict[str, int]]:
    """The names and settings in the documents, and by key their numbers of results."""
    values = [(document, document.get(storage)) for document in DOCUMENTS]
    return [d.choices(value) for d, value in values], {d.key: d.results(v) for d, v in values}


def _merge_documents(storage: SafeStorage, file: ExportFile) -> Counter[str]:
    """Returns, by key, how many games have come inside them."""
    here = tuple(
        save for save in _all_saves(storage) if not save.winner or open_save(storage, save)
    )
    importing = Importing(file.documents[PEOPLE.key], file.saves, here, storage.now(), fresh_id())

    def merged(document: Document[Any], mine: object) -> object:
        return document.merge(mine, file.documents[document.key], importing)

    games = Counter[str]()
    for document in DOCUMENTS:
        if (both := merged(document, mine := document.get(storage))) != mine:
            document.change(storage, partial(merged, document))
            games[document.key] = len(document.games(both) - document.games(mine))
    for key, text in file.aside.items():
        storage.change(text_slot(ASIDE + key), partial(_unless_there, text))
    return games


def _merge_saves(
    storage: SafeStorage, game: Game, file: ExportFile, current: str
) -> tuple[list[Save], int]:
    """Returns those that were taken, and how many there was no room for."""
    mine = {save.id: save for save in saves_of(storage, game)}
    theirs = [save for save in file.saves if save.game is game and save.begun]
    later = [save for save in theirs if save.id not in mine or save.supersedes(mine[save.id])]
    new = {save.id: _instead_of(mine.get(save.id), save) for save in later}
    left_out = [new.pop(s.id) for s in surplus((mine | new).values(), current) if s.id in new]
    for save in new.values():
        keep_save(storage, save)
    return list(new.values()), len(left_out)


def _saved(
    storage: SafeStorage, games: Mapping[str, int], results: Mapping[str, int]
) -> tuple[int, int] | None:
    def stored(by_key: Mapping[str, int]) -> int:
        return sum(n for key, n in by_key.items() if not storage.waits(key))

    waiting = any(map(storage.waits, (*games, *results, ASIDE)))
    return (stored(games), stored(results)) if waiting else None


def _instead_of(mine: Save | None, theirs: Save) -> Save:
    """Its revision must rise for other tabs to take it, and it answers the challenges of both."""
    if not mine:
        return theirs
    raced = theirs.attempt._replace(more_challenges=mine.attempt.challenges)
    return theirs.with_attempt(raced)._replace(revision=max(theirs.revision, mine.revision + 1))


def _unless_there(text: str, stored: str | None) -> str:
    return text if stored is None else stored
