"""Brings the record and the evening's tally up to date with the kept games.

Results are taken from the saves, so one whose write was lost is counted on the next visit.
"""

from functools import partial

from shell.keeper import Keeper
from threedice.game import Game
from threedice.keeping.evening import BREAK, Evening, Win
from threedice.keeping.record import Record, fingerprint
from threedice.keeping.saves import Save
from threedice.keeping.shelf import newest_first

_SAME_MOMENT = 5000


def count_results(keeper: Keeper, game: Game, current: str = "") -> None:
    saves = newest_first(keeper.saves(game), current)[::-1]
    record = keeper.record(game)
    for save in saves:
        if record.lacks(save) and (match := keeper.open(save)):
            result = record.result_of(match, save.at)
            keeper.change_record(game, partial(Record.counting, result=result))
            record = keeper.record(game)
    if shared := [save for save in saves if save.settings["mode"] == "device"]:
        _count_wins(keeper, shared)


def _count_wins(keeper: Keeper, saves: list[Save]) -> None:
    evening, now, names = keeper.evening(), keeper.now(), keeper.names().shown("device")
    wins = [
        Win(save.id, names[save.winner - 1], save.at, save.winner)
        for save in saves
        if 0 < save.winner <= save.players
        and 0 <= now - save.at <= BREAK
        and not _is_in(evening, save)
    ]
    undone = {save.id for save in saves if not save.winner} & {win.game for win in evening.wins}
    if wins or undone:
        keeper.change_evening(lambda evening: evening.without(undone).adding(wins, keeper.now()))


def _is_in(evening: Evening, save: Save) -> bool:
    mark = fingerprint(save)
    return any(
        win.game == save.id or (win.game == mark and abs(win.at - save.at) < _SAME_MOMENT)
        for win in evening.wins
    )
