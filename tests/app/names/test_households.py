"""“People, and counting once”: three devices, each against a plain ledger of who won what.

HOUSEHOLDS=2000 runs it for much longer.
"""

import json
import os
from collections import Counter
from copy import deepcopy
from dataclasses import dataclass, field
from datetime import date, timedelta
from random import Random
from types import SimpleNamespace

from hypothesis import Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    invariant,
    precondition,
    rule,
    run_state_machine_as_test,
)

from app.core.device import Day
from app.daily import puzzles
from app.learn import document as learning
from app.saves import kept_games
from app.saves.store import all_saves
from app.stats.document import RECORDS
from games.centennial.learn import hills
from support.child import LEARN, Child
from support.tab import Store, Tab
from support.tables import on
from threedice import fresh
from threedice.games.centennial.learn.questions import deal

TABLES = {"centennial": "centennial/?top=6&oneway=1", "lcr": "lcr/?players=3&chips=1"}
DAYS = [date(2027, 1, 4) + timedelta(n) for n in range(4)]
NOBODY, REMOVED = "", None

devices, games = st.integers(0, 2), st.sampled_from(sorted(TABLES))
seeds, places = st.integers(1, 3), st.integers(0, 99)
names = st.sampled_from(["Ann", "Bo", "Cy", "Di", "ANN", "b o", "Anna"])
names_or_none = st.just(NOBODY) | names


def person(name):
    return name.replace(" ", "").lower()


@dataclass
class Win:
    save: str
    dice: tuple
    winner: str | None
    seat: int
    against: list
    here: bool = True


@dataclass
class Ledger:
    people: set = field(default_factory=set)
    seats: dict = field(default_factory=dict)  # by save
    wins: list = field(default_factory=list)
    record: dict = field(default_factory=dict)  # by game and seed: whether it was won
    stars: dict = field(default_factory=dict)  # by child, hill and seed
    dailies: dict = field(default_factory=dict)  # by day: when it was solved, and in how many tries
    signature: str = ""
    finished: set = field(default_factory=set)  # saves
    foreign: set = field(default_factory=set)  # saves that came from another device

    def rename(self, old, new):
        self.people = (self.people - {old}) | ({new} - {NOBODY})
        for seats in (*self.seats.values(), *(win.against for win in self.wins)):
            seats[:] = [new if each == old else each for each in seats]
        for win in self.wins:
            win.winner = (new or REMOVED) if win.winner == old else win.winner
        self.add_wins([])
        self.signature = new if new and self.signature == old else self.signature
        self.give_stars(old, new or REMOVED)

    def give_stars(self, old, new):
        for key in [key for key in self.stars if key[0] == old]:
            n = self.stars.pop(key)
            if new:
                self.stars[new, *key[1:]] = max(n, self.stars.get((new, *key[1:]), 0))

    def add_wins(self, more):
        wins, self.wins = sorted(self.wins + more, key=lambda win: not win.winner), []
        for win in wins:
            alike = [each for each in self.wins if each.dice == win.dice]
            if not any(
                not win.winner or win.winner == w.winner or win.save == w.save for w in alike
            ):
                self.wins.append(win)

    def add(self, file):
        is_blank = not (self.seats or self.stars or self.dailies or self.people or self.signature)
        kept = set(self.seats)
        self.signature = file.signature if is_blank else self.signature
        self.people |= file.people
        self.foreign -= file.seats.keys() - self.seats.keys()
        self.foreign |= file.foreign if is_blank else file.seats.keys() - self.seats.keys()
        for win in file.wins:
            win.here &= is_blank
        self.add_wins(file.wins)
        self.record |= file.record
        for save, theirs in file.seats.items():
            mine = self.seats.get(save, theirs)
            if save in file.finished - self.finished:
                mine, theirs = theirs, mine
            self.seats[save] = [a or b * (b not in mine) for a, b in zip(mine, theirs, strict=True)]
        self.finished = (self.finished & kept) | (file.finished & file.seats.keys())
        for key, n in file.stars.items():
            self.stars[key] = max(n, self.stars.get(key, 0))
        for day, result in file.dailies.items():
            self.dailies[day] = min(result, self.dailies.get(day, result))

    @property
    def totals(self):
        stars, days = Counter(), "".join("x" if day in self.dailies else " " for day in DAYS)
        for (child, *_dice), n in self.stars.items():
            stars[child] += n
        return {
            "people": sorted(self.people),
            "wins": Counter(win.winner for win in self.wins if win.winner is not REMOVED),
            "record": Counter((game, won) for (game, _seed), won in self.record.items()),
            "stars": +stars,
            "tries": {day: tries for day, (_when, tries) in self.dailies.items()},
            "streak": max(map(len, days.split()), default=0),
        }


def totals(store):
    child = Child(Store(store), LEARN)
    wins, record = Counter(), Counter()
    for win, n in child.evening.at(child.storage.now()).tally():
        wins[person(win.person.name)] += n
    for game, document in RECORDS.items():
        total = document.get(child.storage).total
        record.update({(game, True): total.wins, (game, False): total.games - total.wins})
    stars = {person(name.replace("No name yet", NOBODY)): n for name, n in child.stars.items()}
    assert child.notices == []
    return {
        "people": sorted(map(person, child.people.everyone)),
        "wins": wins,
        "record": +record,
        "stars": +Counter(stars),
        "tries": {day: result.tries for day, result in child.dailies.results.items()},
        "streak": child.dailies.best(Day(str(DAYS[-1]))),
    }


class Household(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        fresh.os = SimpleNamespace(urandom=Random(0).randbytes)  # `luck` puts it back
        self.stores, self.ledgers = [Store() for _ in range(3)], [Ledger() for _ in range(3)]
        for store in self.stores:
            store.clock = self.stores[0].clock
        self.files, self.checked, self.solved = [], [{}, {}, {}], 0

    @initialize(game=games)
    def each_device_has_its_own_record_or_none(self, game):
        for device in 0, 1:
            self.play_the_computers(device, game, device + 1)

    def look(self, device):
        return Tab(Store(self.stores[device]), "")

    def kept(self, device):
        return {s.id: s for s in all_saves(self.look(device).storage) if s.begun}

    def type_names(self, device, tab, typed):
        """Naming a seat gives that name the seat's game and its wins there, and nothing else."""
        ledger, id = self.ledgers[device], tab.model.save.id
        before, seats = [person(each.name) for each in tab.model.persons], ledger.seats.get(id, [])
        after = [person(each.name) for each in tab.rename(typed).model.persons]
        named = [name for name in after if name]
        assert len(set(named)) == len(named), "two who share a name must tell themselves apart"
        wanted = [*map(person, typed), *before[len(typed) :]]
        if len(set(wanted) - {NOBODY}) == len(wanted) - wanted.count(NOBODY):
            assert after == wanted, "typing a name seats that person"
        ledger.people |= set(named)
        for seat, (was, now) in enumerate(zip(before, after, strict=True)):
            if now and not was and now not in seats:
                seats[seat : seat + 1] = [now] * bool(seats)
                for win in ledger.wins:
                    here = win.here and win.dice[0] == tab.page and id not in ledger.foreign
                    there = win.save == id or (here and now not in win.against)
                    if there and (win.winner, win.seat) == (NOBODY, seat):
                        win.winner = now

    def play(self, device, tab, to_the_end):
        ledger, id = self.ledgers[device], tab.model.save.id
        seats = ledger.seats.setdefault(id, [person(each.name) for each in tab.model.persons])
        match = (tab.finish() if to_the_end else tab.play(1)).match
        dice = tab.page, match.seed
        ledger.finished |= {id} if match.winner else set()
        if match.winner and match.seating.against_computers:
            ledger.record[dice] = match.winner == 1
        elif match.winner and all(win.dice != dice for win in ledger.wins):
            seat = match.winner - 1
            ledger.wins.append(
                Win(id, dice, seats[seat], seat, list(seats), id not in ledger.foreign)
            )

    @rule(
        device=devices,
        game=games,
        seed=seeds,
        typed=st.lists(names_or_none, max_size=2),
        to_the_end=st.booleans(),
    )
    def begin_at_a_table(self, device, game, seed, typed, to_the_end):
        tab = Tab(self.stores[device], f"{TABLES[game]}&mode=device&seed={seed}#again")
        self.type_names(device, tab, typed)
        self.play(device, tab, to_the_end)

    @rule(device=devices, game=games, seed=seeds)
    def play_the_computers(self, device, game, seed):
        self.play(device, Tab(self.stores[device], f"{TABLES[game]}&seed={seed}#again"), True)

    @rule(device=devices, place=places, typed=st.lists(names_or_none, max_size=2))
    def go_back_to_a_game(self, device, place, typed):
        if saves := [save for save in self.kept(device).values() if save.seating.shared]:
            save = saves[place % len(saves)]
            tab = Tab(self.stores[device], f"{save.game.name}/", save.id)
            self.type_names(device, tab, typed)
            if tab.model.save.id == save.id and not save.winner:
                self.play(device, tab, True)

    @rule(
        device=devices,
        children=st.lists(names_or_none, min_size=1, max_size=2, unique_by=person),
        hill=st.integers(1, 2),
        seed=seeds,
        hard=st.integers(0, 6),
    )
    def climb(self, device, children, hill, seed, hard):
        child, ledger = Child(self.stores[device], LEARN), self.ledgers[device]
        for name in filter(None, children):
            ledger.people.add(person(name))
            child.name(name)
        spelled = {person(name): name for name in (NOBODY, *child.people.everyone)}
        first, second, *_ = *(spelled[person(name)] for name in children), None
        for message in ("Open", "players"), ("ChooseChild", 1, first), ("ChooseChild", 2, second):
            child.send(*message)
        child.go(f"{LEARN}?hill={hill}&seed={seed}").climb(lambda number: number <= hard)
        for seat, name in enumerate(children, 1):
            ledger.stars.setdefault((person(name), hill, seed), child.model.climb.stars_of(seat))

    def have_met(self, device, one, other):
        climbs = learning.LEARNING.get(self.look(device).storage).climbs
        tables = [[*map(person, climb.children)] for climb in climbs]
        tables += [self.ledgers[device].seats[id] for id in self.kept(device) if one]
        return one != other and any(one in table and other in table for table in tables)

    @rule(device=devices, name=names)
    def give_the_child_a_name(self, device, name):
        ledger = self.ledgers[device]
        if not self.have_met(device, NOBODY, person(name)):
            ledger.people.add(person(name))
            ledger.give_stars(NOBODY, person(name))
        Child(self.stores[device], LEARN).name(name, new=False)

    @rule(device=devices, place=places, new=names, page=st.sampled_from([LEARN, "lcr/"]))
    def correct_a_name(self, device, place, new, page):
        if everyone := self.look(device).people.everyone:
            old = everyone[place % len(everyone)]
            if not self.have_met(device, person(old), person(new)):
                self.ledgers[device].rename(person(old), person(new))
            Tab(self.stores[device], page).correct(old, new)

    @rule(device=devices, place=places, regrets=st.booleans())
    def remove_a_person(self, device, place, regrets):
        if everyone := self.look(device).people.everyone:
            name, store = everyone[place % len(everyone)], self.stores[device]
            store.pop("threedice:removed:people", None)  # as a day later
            Tab(store, "centennial/").remove(name)
            if regrets:
                Child(store, LEARN).put_back(name)
            else:
                self.ledgers[device].rename(person(name), NOBODY)

    @rule(device=devices, day=st.sampled_from(DAYS), slips=st.booleans())
    def solve_a_daily(self, device, day, slips):
        """Only the first try counts, even once its throws are no longer kept."""
        tab = on(str(day), self.stores[device])
        if not tab.model.puzzle.winner:
            tab.throws(*tab.model.puzzle.playable[:slips]).solve()
        self.solved += 1
        self.ledgers[device].dailies.setdefault(day, (self.solved, 1 + slips))

    @rule(device=devices, name=names)
    def sign(self, device, name):
        Tab(self.stores[device], "lcr/").link("share", name)
        self.ledgers[device].signature = person(name)

    @rule(device=devices)
    def export(self, device):
        kept, ledger = self.kept(device), deepcopy(self.ledgers[device])
        ledger.seats = {id: seats for id, seats in ledger.seats.items() if id in kept}
        self.files.append((Tab(self.stores[device], "lcr/").export(), ledger))

    @precondition(lambda self: self.files)
    @rule(device=devices, place=places)
    def import_a_file(self, device, place):
        """Import only adds, and importing twice is importing once."""
        (data, ledger), store = self.files[place % len(self.files)], self.stores[device]
        before, kept = totals(store), self.kept(device)
        mine = self.ledgers[device]
        mine.seats = {id: seats for id, seats in mine.seats.items() if id in kept}
        mine.add(deepcopy(ledger))
        tab = Tab(store, "lcr/").import_file(data)
        after, exported = totals(store), json.loads(tab.export())
        for wins in before["wins"], after["wins"]:
            wins.pop(NOBODY, None)  # such a win may have been given a name
        assert all(before[total] <= after[total] for total in ("wins", "record", "stars"))
        assert json.loads(tab.import_file(data).export()) == exported
        assert "Added" not in tab.toasts[-2]

    @rule(one=devices, other=devices)
    def swap_files(self, one, other):
        self.export(one)
        self.export(other)
        self.import_a_file(one, len(self.files) - 1)
        self.import_a_file(other, len(self.files) - 2)
        mine, theirs = totals(self.stores[one]), totals(self.stores[other])
        # Each keeps its own spelling of a winner.
        assert mine.pop("wins").total() == theirs.pop("wins").total()
        assert mine == theirs

    @rule(device=devices)
    def export_erase_and_import(self, device):
        tab = Tab(self.stores[device], "lcr/")
        data = tab.export()
        tab.send("Erase")
        assert totals(tab.store) == Ledger().totals
        assert json.loads(tab.import_file(data).export()) == json.loads(data)

    @invariant()
    def each_device_agrees_with_its_ledger(self):
        for device, (store, ledger) in enumerate(zip(self.stores, self.ledgers, strict=True)):
            if self.checked[device] != (now := (dict(store), deepcopy(ledger))):
                self.checked[device] = now
                assert totals(store) == ledger.totals
                assert person(self.look(device).people.signature) == ledger.signature
                for id, save in self.kept(device).items():
                    assert [*map(person, save.people)] == ledger.seats[id]


def test_households(monkeypatch):
    monkeypatch.setattr(kept_games, "FINISHED_KEPT", 2)
    monkeypatch.setattr(kept_games, "UNFINISHED_KEPT", 2)
    monkeypatch.setattr(learning, "KEPT", 2)
    monkeypatch.setattr(puzzles, "KEPT", 1)
    monkeypatch.setattr(hills, "deal", lambda *dice: deal(*dice)[:7])  # as good for a total
    households = int(os.environ.get("HOUSEHOLDS", 100))
    # Shrinking a household would take many minutes.
    quick = settings(max_examples=households, stateful_step_count=30, phases=[Phase.generate])
    run_state_machine_as_test(Household, settings=quick)
