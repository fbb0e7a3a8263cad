"""Export and Import, between the keeper and a file. Loaded when first used."""

import base64

from shell.keeper import Keeper
from shell.storage import ASIDE
from threedice.games import GAMES
from threedice.keeping.backup import Backup, check_size, read_backup
from threedice.words import counted

FILE_NAME = "three-dice.json"


def everything(keeper: Keeper) -> Backup:
    saves = tuple(
        s for game in GAMES.values() for s in keeper.saves(game) if s.entries and keeper.open(s)
    )
    records = {name: keeper.record(game) for name, game in GAMES.items()}
    rest = keeper.names(), keeper.preferences(), keeper.evening()
    storage = keeper.storage  # last, because the reading above may set something aside
    aside = {key[len(ASIDE) :]: storage.text(key) or "" for key in storage.keys(ASIDE)}
    return Backup(saves, records, *rest, aside)


def import_file(keeper: Keeper, size: int, encoded: str, current: str) -> str:
    """Merge a file in and say what came of it. A bad file raises before anything is stored."""
    check_size(size)
    theirs = read_backup(base64.b64decode(encoded))
    mine = everything(keeper)
    merged = mine.merged(theirs)
    new = [save for save in merged.saves if save not in mine.saves]
    for save in new:
        keeper.keep(save)
    results = dropped = 0
    for name, game in GAMES.items():
        keeper.keep_record(game, merged.records[name])
        results += merged.records[name].total().games - mine.records[name].total().games
        dropped += sum(bool(save.entries) for save in keeper.make_room(game, current))
    keeper.keep_names(merged.names)
    keeper.keep_preferences(merged.preferences)
    keeper.keep_evening(merged.evening)
    for key, text in merged.aside.items():
        keeper.storage.put(ASIDE + key, text)
    said = f"Imported {counted(len(new), 'game')} and {counted(results, 'new result')}."
    if dropped:
        said += f" Ten of each game are kept, so {counted(dropped, 'older game')} made room."
    return said
