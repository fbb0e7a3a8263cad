"""Brings the record, the evening's tally and the scores alone up to date with the kept games.

Results are taken from the saves, so one whose write was lost is counted on the next visit.
"""

from app.formats.evening import BREAK, Evening, Win
from app.formats.kept_games import newest_first
from app.formats.people import People
from app.formats.record import fingerprint
from app.formats.saves import Save
from app.store.documents import Documents
from threedice.game import Game


def count_results(documents: Documents, game: Game, just_ended: str = "") -> None:
    saves = newest_first(documents.saves(game), just_ended)[::-1]
    record = documents.record(game)
    for save in saves:
        if record.lacks(save) and (match := documents.open(save)):
            # The game that has just ended is the latest, whatever any clock has said.
            at = max(save.at, record.total().at + 1) if save.id == just_ended else save.at
            documents.merge_record(game, record.of_one(match, at), record.device)
            record = documents.record(game)
    if shared := [save for save in saves if save.seating.shared]:
        _count_wins(documents, shared)
    if scored := [save for save in saves if save.scored]:
        from app.store.standings import count_scores

        count_scores(documents, scored)


def _count_wins(documents: Documents, saves: list[Save]) -> None:
    evening, now, people = documents.evening(), documents.now(), documents.people()
    won = [s for s in saves if 0 < s.winner <= s.players and 0 <= now - s.at <= BREAK]
    wins = [_win(save, people) for save in won]
    won_at = {win.game: win.at for win in evening.wins}
    undone = {s.id for s in saves if not s.winner and s.id in won_at and s.at >= won_at[s.id]}
    by_seed = {fingerprint(save) for save in won}  # as version 1 stored them

    def counted(evening: Evening) -> Evening:
        return evening.without(undone | by_seed).adding(wins, documents.now())

    if (wins or undone) and counted(evening) != evening:
        documents.change_evening(counted)


def _win(save: Save, people: People) -> Win:
    seating, seat = save.seating, save.winner
    number = seating.computers.index(seat) + 1 if seating.is_computer(seat) else seat
    return Win(save.id, save.played, people.at(seating, save.people)[seat - 1], number, save.at)
