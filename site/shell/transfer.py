"""Export and Import, between the keeper and a file. Loaded when first used."""

import base64
from functools import partial
from typing import NamedTuple

from shell.keeper import Keeper, game_key, record_key
from shell.messages import Command
from shell.results import count_results
from shell.session import Session
from shell.storage import ASIDE, Storage, text_slot
from threedice.game import Game
from threedice.games import GAMES
from threedice.keeping.backup import Backup, check_size, read_backup
from threedice.keeping.preferences import merged_preferences
from threedice.keeping.saves import Save
from threedice.keeping.shelf import FINISHED_KEPT, UNFINISHED_KEPT, surplus
from threedice.words import counted

FILE_NAME = "three-dice.json"


def everything(keeper: Keeper) -> Backup:
    saves = tuple(
        save
        for game in GAMES.values()
        for save in keeper.saves(game)
        if save.begun and keeper.open(save)
    )
    records = {name: keeper.record(game) for name, game in GAMES.items()}
    rest = keeper.names(), keeper.preferences(), keeper.evening()
    storage = keeper.storage  # last, because the reading above may set something aside
    aside = {key[len(ASIDE) :]: storage.read(text_slot(key)) or "" for key in storage.keys(ASIDE)}
    return Backup(saves, records, *rest, aside)


class Imported(NamedTuple):
    """What a file brought of one game."""

    game: Game
    saves: list[Save]
    results: int
    left_out: int  # games in the file that there is no place for
    made_room: int  # finished games that were here


def report(imported: list[Imported], more: bool, storage: Storage) -> Command:
    """Rests on what storage has taken by now. `more` is whether names or settings came too."""
    saves = [game_key(save.game, save.id) for each in imported for save in each.saves]
    games = counted(len(saves), "game")
    results = counted(sum(each.results for each in imported), "new result")
    limits = ""
    if left_out := sum(each.left_out for each in imported):
        limits += f" {counted(left_out, 'game')} in the file did not fit."
    if made_room := sum(each.made_room for each in imported):
        limits += f" {counted(made_room, 'older finished game')} made room."
    if limits:
        limits += f" Each game keeps {FINISHED_KEPT} finished and {UNFINISHED_KEPT} unfinished."
    if not any(map(storage.waits, (*saves, "record:", "names", "preferences", "evening", ASIDE))):
        too = " Names or settings came too." if more else ""
        return "toast", f"Imported {games} and {results}.{too}{limits}"
    saved_games = sum(not storage.waits(key) for key in saves)
    saved_results = sum(i.results for i in imported if not storage.waits(record_key(i.game)))
    text = (
        f"The import is not complete: {saved_games} of {games} and {saved_results} of {results} "
        f"are saved. What is not saved is gone when this page closes, so keep the file.{limits}"
    )
    return "notice", text, "unsaved import"


def import_file(session: Session, size: int, encoded: str) -> list[Imported]:
    """Merge a file in. A bad file raises before anything is stored."""
    check_size(size)
    theirs, keeper = read_backup(base64.b64decode(encoded)), session.keeper
    names, preferences = keeper.names(), keeper.preferences()
    keeper.change_names(names, names.merged(theirs.names))
    keeper.change_preferences(preferences, merged_preferences(preferences, theirs.preferences))
    if wins := theirs.evening.visiting(keeper.names().shown("device")):
        keeper.change_evening(lambda evening: evening.adding(wins, keeper.now()))
    by_game = [_import_games(session, game, theirs) for game in GAMES.values()]
    for key, text in theirs.aside.items():
        keeper.storage.change(text_slot(ASIDE + key), partial(_unless_there, text))
    return by_game


def _import_games(session: Session, game: Game, theirs: Backup) -> Imported:
    keeper = session.keeper
    latest = keeper.latest(game)
    current = session.id if game is session.game else latest.id if latest else ""
    count_results(keeper, game)
    before = keeper.record(game).total().games
    if (record := theirs.records.get(game.name)) and record.tallies:
        keeper.merge_record(game, record)
    mine = {save.id: save for save in keeper.saves(game)}
    new = {
        save.id: save
        for save in theirs.saves
        if save.game is game
        and save.begun
        and (save.id not in mine or save.revision > mine[save.id].revision)
    }
    left_out = [new.pop(s.id) for s in surplus((mine | new).values(), current) if s.id in new]
    for save in new.values():
        keeper.keep(save)
    dropped = session.upkeep.tidy(game, current)
    results = keeper.record(game).total().games - before
    made_room = sum(bool(save.winner) for save in dropped)
    return Imported(game, list(new.values()), results, len(left_out), made_room)


def _unless_there(text: str, stored: str | None) -> str:
    return text if stored is None else stored
