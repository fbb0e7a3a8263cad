"""An evening's wins, across both games, wherever several people play."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from app.players.document import PEOPLE
from app.players.old_people import is_computer, old_win
from app.players.people import (
    Names,
    Person,
    people_among,
    read_name,
    read_names,
    respelled,
    spelling_in,
)
from app.saves.making_room import Results
from app.saves.save import Save, fingerprint
from app.saves.store import all_saves, amend_save
from app.storage.checked_json import Json, count, field, identifier, typed, versioned
from app.storage.document import Importing
from app.storage.safe_storage import SafeStorage, StorageTask
from threedice.text import N_
from threedice.versions import VERSION

BREAK = 6 * 60 * 60 * 1000  # this long without a win ends an evening


class Win(NamedTuple):
    game: str  # the save's id
    played: str  # see `Save.played`
    person: Person  # with no number once they have been removed, so that it is not counted anew
    at: int
    against: Names = ()  # the other seats that have a name
    # For a seat without a name, which may yet be given one:
    table: str = ""  # the name of its game, if it was played at this device's table
    left: bool = False  # whoever sat there has gone

    @classmethod
    def read(cls, win: Json, version: int) -> Win:
        win = old_win(win) if version < 3 else win
        computer = is_computer(win.get("person")) if version < 4 else bool(win.get("computer"))
        win = {"table": "", "against": [], **win} if version < 4 else win
        name, number = read_name(win.get("person"), "person"), count(win.get("number"), "number")
        game, played = (identifier(win.get(key), key) for key in ("game", "played"))
        seat = read_names(win, "against"), field(win, "table", str), bool(win.get("left"))
        return cls(game, played, Person(name, number, computer), count(win.get("at"), "at"), *seat)

    def as_json(self) -> Json:
        name, number, computer = self.person
        return {**self._asdict(), "person": name, "number": number, "computer": computer}

    @property
    def key(self) -> str:
        return self.person.key + " left" * (self.left and not self.person.name)

    def repeats(self, other: Win) -> bool:
        """Where two tables have played one game, each winner with a name keeps it."""
        same_finish = self.game == other.game or not self.person.name or self.key == other.key
        return self.played == other.played and same_finish


class Evening(NamedTuple):
    wins: tuple[Win, ...] = ()

    @classmethod
    def read(cls, value: object) -> Evening:
        document = versioned(value)
        version, wins = field(document, "version", int), field(document, "wins", list)
        return cls(tuple(Win.read(typed(win, dict, "wins"), version) for win in wins))

    def as_json(self) -> Json:
        return {"version": VERSION, "wins": [win.as_json() for win in self.wins]}

    def plus(self, wins: Iterable[Win], now: int) -> Evening:
        """Only those since the last long break. One dated later than now met a wrong clock."""
        once: dict[str, list[Win]] = {}
        for win in sorted((*self.wins, *wins), key=lambda win: not win.person.name):
            if not any(map(win.repeats, alike := once.setdefault(win.played, []))):
                alike.append(win._replace(at=min(win.at, now)))
        evening: list[Win] = []
        for win in sorted((win for alike in once.values() for win in alike), key=lambda w: w.at):
            if evening and win.at - evening[-1].at > BREAK:
                evening = []
            evening.append(win)
        return Evening(tuple(evening))

    def renamed(self, old: str, new: str, now: int) -> Evening:
        def changed(win: Win) -> Win:
            if spelling_in(old, people_among([win.person])):
                win = win._replace(person=win.person._replace(name=new) if new else Person())
            return win._replace(against=respelled(win.against, old, new))

        return Evening().plus(map(changed, self.wins), now)

    def with_named(self, seat: Person, name: str, table: str, save: Save) -> Evening:
        """The seat's win in this save, and its others at this table, unless against that name."""

        def is_theirs(win: Win) -> bool:
            if win.game == save.id:
                return win.person.name == seat.name and save.seat_of(seat) == save.winner
            is_there = not save.other_table and (win.table == table or bool(seat.name))
            return is_there and win.key == seat.key and not spelling_in(name, win.against)

        def named(win: Win) -> Win:
            if win.person.number and is_theirs(win):
                return win._replace(person=win.person._replace(name=name))
            has_lost = win.game == save.id and not spelling_in(name, win.against)
            return win._replace(against=(*win.against, name)) if has_lost and name else win

        return Evening(tuple(map(named, self.wins)))

    def reseated(self, moves: Mapping[Person, Person | None]) -> Evening:
        """Wins without a name go with whoever changes chairs, or leaves."""

        def moved(win: Win) -> Win:
            if win.person.name or win.left:
                return win
            if win.person not in moves:
                return win._replace(left=win.person in moves.values())
            return win._replace(person=moves[win.person] or win.person, left=not moves[win.person])

        return Evening(tuple(map(moved, self.wins)))

    def is_over(self, now: int) -> bool:
        return not self.wins or now - self.wins[-1].at > BREAK

    def at(self, now: int) -> Evening:
        return Evening() if self.is_over(now) else self

    def tally(self) -> list[tuple[Win, int]]:
        """Each winner's latest win, and how many they have."""
        wins = [win for win in self.wins if win.person.number]
        latest = {win.key: win for win in wins}
        return [(latest[key], n) for key, n in Counter(win.key for win in wins).most_common()]


def _count_wins(storage: SafeStorage, saves: list[Save], just_ended: str) -> None:
    if not (saves := [save for save in saves if save.seating.shared]):
        return
    now, people, evening = storage.now(), PEOPLE.get(storage), EVENING.get(storage)
    won_at = {win.game: win.at for win in evening.wins}
    # With our own dice, Undo can take a win back.
    undone = {s.id for s in saves if not s.seed and won_at.get(s.id, s.at) < s.at + (not s.winner)}
    won = [s for s in saves if 0 < s.winner <= s.players and 0 <= now - s.at <= BREAK]
    undone |= {fingerprint(save) for save in won}  # version 1 stored a win under that

    def counted(evening: Evening) -> Evening:
        is_over = won and evening.is_over(won[0].at)
        wins = [win for win in evening.wins if win.game not in undone and not is_over]
        known = {mark for win in wins for mark in (win.game, win.played)}
        for save in won:
            if known.isdisjoint((save.id, save.played)):
                winner = people.at(save.seating, save.people)[save.winner - 1]
                against = tuple(name for name in save.people if name not in ("", winner.name))
                table = "" if save.other_table else save.game.name
                wins.append(Win(save.id, save.played, winner, save.at, against, table))
                known.add(save.played)
        return Evening().plus(wins, storage.now())

    if counted(evening) != evening:
        EVENING.change(storage, counted)


def _merged(mine: Evening, theirs: Evening, importing: Importing) -> Evening:
    wins = (win if importing.restores else win._replace(table="") for win in theirs.wins)
    return mine if theirs.is_over(importing.now) else mine.plus(wins, importing.now)


EVENING: Results[Evening] = Results(
    key="evening",
    empty=Evening,
    read=Evening.read,
    write=Evening.as_json,
    merge=_merged,
    since=1,
    count=_count_wins,
    results=lambda storage: sum(n for _win, n in EVENING.get(storage).at(storage.now()).tally()),
    title=N_("the evening’s tally"),
    if_unreadable=N_("The evening’s tally could not be opened: {reason}."),
    if_newer=N_(
        "The evening’s tally belongs to a newer version of Three Dice, so this page cannot save "
        "changes to it."
    ),
)


class ChangeChairs(StorageTask):
    moves: Mapping[Person, Person | None]

    def carry_out(self, storage: SafeStorage) -> None:
        if any(was != now and not was.name for was, now in self.moves.items()):
            EVENING.change(storage, lambda evening: evening.reseated(self.moves))
            for save in (save for save in all_saves(storage) if save.begun and save.seating.shared):
                amend_save(storage, save, lambda save: save._replace(other_table=True))
