"""An evening's wins, across both games, wherever several people play."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from app.players.document import people_of
from app.players.old_names import filled_in, winner_of
from app.players.people import People, Person
from app.saves.save import Save, fingerprint
from app.storage.checked_json import Json, count, field, identifier, typed, versioned
from app.storage.document import Document
from app.storage.safe_storage import SafeStorage
from threedice.text import N_
from threedice.versions import VERSION

BREAK = 6 * 60 * 60 * 1000  # this long without a win ends an evening


class Win(NamedTuple):
    game: str  # the save's id
    played: str  # see `Save.played`
    person: Person
    number: int  # in their default name, such as Player 2
    at: int

    @classmethod
    def read(cls, win: Json, version: int) -> Win:
        game, at = identifier(win.get("game"), "game"), count(win.get("at"), "at")
        if version < 3:
            return cls(game, game, *winner_of(win), at)
        played, number = identifier(win.get("played"), "played"), count(win.get("number"), "number")
        return cls(game, played, Person.read(win.get("person"), "person"), number, at)


class Winner(NamedTuple):
    person: Person
    number: int
    wins: int


class Evening(NamedTuple):
    wins: tuple[Win, ...] = ()

    @classmethod
    def read(cls, value: object) -> Evening:
        document = versioned(value)
        version, wins = field(document, "version", int), field(document, "wins", list)
        return cls(tuple(Win.read(typed(win, dict, "wins"), version) for win in wins))

    def as_json(self) -> Json:
        return {"version": VERSION, "wins": [win._asdict() for win in self.wins]}

    def of(self, people: People) -> Evening:
        """With its winners as they are known now."""
        winners = people.today(filled_in(tuple(win.person for win in self.wins), people))
        return Evening(tuple(w._replace(person=p) for w, p in zip(self.wins, winners, strict=True)))

    def adding(self, wins: Iterable[Win], now: int) -> Evening:
        """Each game once, for whoever won it first, and only those since the last long break.

        A win dated later than now met a wrong clock, and would cut off all that follow it.
        """
        dated = (win._replace(at=min(win.at, now)) for win in (*self.wins, *wins))
        once, counted = [], set[str]()
        for win in _since_break(dated):
            if counted.isdisjoint((win.game, win.played)):
                once.append(win)
            counted |= {win.game, win.played}
        return Evening(tuple(once))

    def without(self, games: set[str]) -> Evening:
        return Evening(tuple(win for win in self.wins if win.game not in games))

    def tally(self, people: People, now: int) -> list[Winner]:
        if not self.wins or now - self.wins[-1].at > BREAK:
            return []
        winners = people.today(win.person for win in self.wins)
        latest = {p.id: (p, win.number) for p, win in zip(winners, self.wins, strict=True)}
        return [Winner(*latest[id], n) for id, n in Counter(p.id for p in winners).most_common()]


def _since_break(wins: Iterable[Win]) -> list[Win]:
    evening: list[Win] = []
    for win in sorted(wins, key=lambda win: win.at):
        if evening and win.at - evening[-1].at > BREAK:
            evening = []
        evening.append(win)
    return evening


def _count_wins(storage: SafeStorage, saves: list[Save], just_ended: str) -> None:
    if not (saves := [save for save in saves if save.seating.shared]):
        return
    now, people = storage.now(), people_of(storage)
    evening = EVENING.get(storage).of(people)
    won = [s for s in saves if 0 < s.winner <= s.players and 0 <= now - s.at <= BREAK]
    wins = [_win(save, people) for save in won]
    won_at = {win.game: win.at for win in evening.wins}
    undone = {s.id for s in saves if not s.winner and s.id in won_at and s.at >= won_at[s.id]}
    by_seed = {fingerprint(save) for save in won}  # as version 1 stored them

    def counted(evening: Evening) -> Evening:
        return evening.without(undone | by_seed).adding(wins, storage.now())

    if (wins or undone) and counted(evening) != evening:
        EVENING.change(storage, counted)


def _win(save: Save, people: People) -> Win:
    seating, seat = save.seating, save.winner
    number = seating.computers.index(seat) + 1 if seating.is_computer(seat) else seat
    return Win(save.id, save.played, people.at(seating, save.people)[seat - 1], number, save.at)


EVENING = Document(
    key="evening",
    empty=Evening,
    read=Evening.read,
    write=Evening.as_json,
    merge=lambda mine, theirs, known: mine.adding(theirs.of(known.people).wins, known.now),
    since=1,
    count=_count_wins,
    title=N_("the evening’s tally"),
    if_unreadable=N_("The evening’s tally could not be opened: {reason}."),
    if_newer=N_(
        "The evening’s tally belongs to a newer version of Three Dice, so this page cannot save "
        "changes to it."
    ),
)
