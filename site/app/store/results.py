"""Brings the record, the evening's tally and the scores alone up to date with the kept games.

Results are taken from the saves, so one whose write was lost is counted on the next visit.
"""

from app.formats.evening import BREAK, Evening, Win
from app.formats.kept_games import newest_first
from app.formats.names import ChosenNames
from app.formats.record import fingerprint
from app.formats.saves import Save
from app.store.documents import Documents
from threedice.game import Game

_SAME_MOMENT = 5000


def count_results(documents: Documents, game: Game, just_ended: str = "") -> None:
    saves = newest_first(documents.saves(game), just_ended)[::-1]
    record = documents.record(game)
    for save in saves:
        if record.lacks(save) and (match := documents.open(save)):
            documents.count(game, record.result_of(match, save.at), late=save.id != just_ended)
            record = documents.record(game)
    if shared := [save for save in saves if save.seating.shared]:
        _count_wins(documents, shared)
    if scored := [save for save in saves if save.scored]:
        from app.store.standings import count_scores

        count_scores(documents, scored)


def _count_wins(documents: Documents, saves: list[Save]) -> None:
    evening, now, names = documents.evening(), documents.now(), documents.names()
    wins = [
        _win(save, names)
        for save in saves
        if 0 < save.winner <= save.players
        and 0 <= now - save.at <= BREAK
        and not _is_in(evening, save)
    ]
    won_at = {win.game: win.at for win in evening.wins}
    undone = {s.id for s in saves if not s.winner and s.id in won_at and s.at >= won_at[s.id]}
    if wins or undone:
        documents.change_evening(
            lambda evening: evening.without(undone).adding(wins, documents.now())
        )


def _win(save: Save, names: ChosenNames) -> Win:
    place = names.led_by(save.places).places(save.seating)[save.winner - 1]
    return Win(save.id, names.everyone()[place - 1], save.at, place)


def _is_in(evening: Evening, save: Save) -> bool:
    mark = fingerprint(save)
    return any(
        win.game == save.id or (win.game == mark and abs(win.at - save.at) < _SAME_MOMENT)
        for win in evening.wins
    )
