"""Export and Import, between storage and a file. Loaded when first used."""

import base64
import json
import re
from functools import partial
from typing import NamedTuple

from app.formats.export import Export, check_size, read_export
from app.formats.kept_games import newest_first, surplus
from app.formats.meeting import met
from app.formats.preferences import merged_preferences
from app.formats.saves import Save
from app.messages import Answer, Imported, ImportRefused
from app.store.documents import Documents
from app.store.keys import DAILIES, FRIENDS, game_key, record_key
from app.store.open_game import OpenGame
from app.store.results import count_results
from app.store.safe_storage import ASIDE, SafeStorage, text_slot
from app.store.standings import merge_standings, read_standings
from threedice.errors import ThreeDiceError
from threedice.game import Game
from threedice.games import GAMES
from threedice.match import Match

FILE_NAME = "three-dice.json"
_LANGUAGE = text_slot("language")  # boot/language.js keeps it, as a JSON string


def everything(documents: Documents) -> Export:
    people = documents.people()
    saves = tuple(
        save._replace(people=people.today(save.people))
        for game in GAMES.values()
        for save in documents.saves(game)
        if save.begun and documents.open(save)
    )
    records = {name: documents.record(game) for name, game in GAMES.items()}
    rest = people, documents.preferences(), documents.evening()
    standings = read_standings(documents)
    storage = documents.storage  # last, because the reading above may set something aside
    aside = {key[len(ASIDE) :]: storage.read(text_slot(key)) or "" for key in storage.keys(ASIDE)}
    return Export(saves, records, *rest, *standings, _language(documents), aside)


def _language(documents: Documents) -> str:
    chosen = re.fullmatch('"([A-Za-z0-9-]{1,35})"', documents.storage.read(_LANGUAGE) or "")
    return chosen[1] if chosen else ""


def _names_and_settings(documents: Documents) -> object:
    people = documents.people()
    names = {person.name for person in (*people.everyone, *people.computers)}
    return names, documents.preferences(), _language(documents)


class _Brought(NamedTuple):
    """What a file brought of one game."""

    game: Game
    saves: list[Save]
    results: int
    left_out: int
    made_room: int


def import_file(open_game: OpenGame, on_table: Match, size: int, encoded: str) -> list[Answer]:
    """Merge a file in. A bad file is refused before anything is stored."""
    try:
        check_size(size)
        theirs, documents = read_export(base64.b64decode(encoded)), open_game.documents
    except ThreeDiceError as error:
        return [ImportRefused(error.reason)]
    before, preferences = _names_and_settings(documents), documents.preferences()
    seated = {save.id: save.people for game in GAMES.values() for save in documents.saves(game)}
    alike = [p for s in theirs.saves for p in zip(seated.get(s.id, ()), s.people, strict=False)]
    new_here = not any(seated.values())
    documents.change_people(lambda people: met(people, theirs.people, alike, new_here))
    documents.change_preferences(preferences, merged_preferences(preferences, theirs.preferences))
    if theirs.language:
        documents.storage.change(_LANGUAGE, partial(_unless_there, json.dumps(theirs.language)))
    if wins := theirs.evening.wins:
        documents.change_evening(lambda evening: evening.adding(wins, documents.now()))
    scores = _scores(documents)
    merge_standings(documents, theirs.dailies, theirs.friends)
    brought = [_import_games(open_game, game, theirs) for game in GAMES.values()]
    for key, text in theirs.aside.items():
        documents.storage.change(text_slot(ASIDE + key), partial(_unless_there, text))
    saves = newest_first(save for each in brought for save in each.saves)
    news = open_game.news(on_table)  # first, as it may store what has had to wait
    new_scores = {key: n - scores[key] for key, n in _scores(documents).items()}
    imported = Imported(
        len(saves),
        sum(each.results for each in brought) + sum(new_scores.values()),
        before != _names_and_settings(documents),
        sum(each.left_out for each in brought),
        sum(each.made_room for each in brought),
        _saved(brought, new_scores, documents.storage),
        next((save.id for save in saves if save.game is open_game.game and save.unfinished), ""),
    )
    return [*news, imported]


def _scores(documents: Documents) -> dict[str, int]:
    dailies, friends = read_standings(documents)
    return {DAILIES: len(dailies.results), FRIENDS: len(friends.races)}


def _saved(
    brought: list[_Brought], scores: dict[str, int], storage: SafeStorage
) -> tuple[int, int] | None:
    saves = [game_key(save.game, save.id) for each in brought for save in each.saves]
    rest = "record:", "names", "preferences", "evening", _LANGUAGE.key, ASIDE
    if not any(map(storage.waits, (*saves, *scores, *rest))):
        return None
    results = {record_key(each.game): each.results for each in brought} | scores
    saved = sum(n for key, n in results.items() if not storage.waits(key))
    return sum(not storage.waits(key) for key in saves), saved


def _import_games(open_game: OpenGame, game: Game, theirs: Export) -> _Brought:
    documents = open_game.documents
    latest = documents.latest(game)
    current = open_game.id if game is open_game.game else latest.id if latest else ""
    count_results(documents, game)
    before = documents.record(game).total().games
    if (record := theirs.records.get(game.name)) and record.total().games:
        here = documents.record(game)
        kept = (save for save in documents.saves(game) if save.winner and documents.open(save))
        twice = here.doubled_by(record, (*theirs.saves, *kept))
        documents.merge_record(game, record._replace(twice={**twice, **record.twice}), here.device)
    mine = {save.id: save for save in documents.saves(game)}
    new = {
        save.id: _in_place_of(mine.get(save.id), save)
        for save in theirs.saves
        if save.game is game
        and save.begun
        and (save.id not in mine or save.supersedes(mine[save.id]))
    }
    left_out = [new.pop(s.id) for s in surplus((mine | new).values(), current) if s.id in new]
    for save in new.values():
        documents.keep(save)
    dropped = open_game.upkeep.tidy(game, current)
    results = documents.record(game).total().games - before
    made_room = sum(bool(save.winner) for save in dropped)
    return _Brought(game, list(new.values()), results, len(left_out), made_room)


def _in_place_of(mine: Save | None, theirs: Save) -> Save:
    """Its revision must rise for other tabs to take it, and it answers the challenges of both."""
    if not mine:
        return theirs
    raced = theirs.attempt._replace(more_challenges=mine.attempt.challenges)
    return theirs.noting(raced)._replace(revision=max(theirs.revision, mine.revision + 1))


def _unless_there(text: str, stored: str | None) -> str:
    return text if stored is None else stored
