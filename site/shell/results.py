"""Brings the record and the evening's tally up to date with the kept games.

Results are taken from the saves, so one whose write was lost is counted on the next visit.
"""

from shell.keeper import Keeper
from threedice.game import Game
from threedice.keeping.evening import BREAK, Evening, Win
from threedice.keeping.record import fingerprint
from threedice.keeping.saves import Save
from threedice.keeping.shelf import newest_first

_SAME_MOMENT = 5000


def count_results(keeper: Keeper, game: Game, just_ended: str = "") -> None:
    saves = newest_first(keeper.saves(game), just_ended)[::-1]
    record = keeper.record(game)
    for save in saves:
        if record.lacks(save) and (match := keeper.open(save)):
            keeper.count(game, record.result_of(match, save.at), late=save.id != just_ended)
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
    won_at = {win.game: win.at for win in evening.wins}
    undone = {s.id for s in saves if not s.winner and s.id in won_at and s.at >= won_at[s.id]}
    if wins or undone:
        keeper.change_evening(lambda evening: evening.without(undone).adding(wins, keeper.now()))


def _is_in(evening: Evening, save: Save) -> bool:
    mark = fingerprint(save)
    return any(
        win.game == save.id or (win.game == mark and abs(win.at - save.at) < _SAME_MOMENT)
        for win in evening.wins
    )
