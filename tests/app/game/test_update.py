import json

import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, precondition, rule

from app.core.device import Device
from app.core.effects import Schedule
from app.core.messages import Close, Hidden, Motion, Open, Prefer, Tick, Visible
from app.game.page import waiting_for_a_game
from app.playing.messages import Roll, RollEarly
from app.saves.save import Save
from app.saves.stored import Opened, Stored, StoredRead
from app.saves.tasks import BeginGame, SaveGame
from app.shell.update import update
from app.table.messages import (
    AutoRoll,
    Choose,
    Hurry,
    NewGame,
    Rematch,
    SameDiceAgain,
    Set,
    SkipAhead,
    TapFace,
    Undo,
)
from app.ui.sounds import LOSE, WIN
from games import VIEWS
from games.centennial.picking import Claim, Hint, Pick
from support.games import after, seed_where
from support.tab import Store, Tab
from threedice import Match, start

RESTARTS = NewGame | SameDiceAgain | Rematch | Set
PRESSES = [
    *[Roll()] * 6,
    *(RollEarly(), AutoRoll(), NewGame(), SameDiceAgain(), Rematch(), Hurry()),
    *(Undo(), Close(), Close(), Hidden(), Visible(), Hint(), SkipAhead()),
    *map(TapFace, (1, 4, 5, 6)),
    *map(Pick, "abc"),
    *map(Claim, (1, 2, 3)),
    *map(Motion, (False, True)),
    *map(Choose, ("done", "a", "ab", "1", "2", "3")),
    *map(Open, ("rules", "end")),
    Prefer("speed", "fast"),
]


class ImpatientHands(RuleBasedStateMachine):
    """Any press at any moment, and timers that fire late, twice or after their game has gone."""

    @initialize(
        match=st.sampled_from(
            [
                start("lcr", 1, chips=1, players=3),
                start("lcr", 26, wild=1),
                start("lcr", dice="own", chips=1),
                start("centennial", 1, manual=1),
                start("centennial", 5, manual=1, mode="device", players=3),
                after(start("centennial", 123), 42),
            ]
        )
    )
    def begin(self, match):
        self.tokens, self.pending = [0], None
        self.model = waiting_for_a_game(Device(), VIEWS[match.game.name], "")
        self.take(Opened(match, StoredRead(Stored(Save.of(match, "id", 0, 0)))))

    def take(self, message):
        self.model, effects = update(self.model, message)
        for effect in effects:
            if isinstance(effect, Schedule):
                self.tokens.append(effect.token)
                self.pending = None if effect.wait is None else effect.token
        return {type(effect): effect for effect in effects}

    def send(self, message):
        before = self.model
        effects = self.take(message)
        match = self.model.match
        if begin := effects.get(BeginGame):
            assert isinstance(message, RESTARTS)
            begun = Match.begin(match.game, begin.settings, begin.seed, f"seed{len(self.tokens)}")
            read = StoredRead(Stored(Save.of(begun, "id", 0, 0, begin.starter)))
            self.take(Opened(begun, read, is_new=True))
            assert self.model.match == begun
            assert not self.model.auto
            assert not self.model.early_roll
        else:
            assert (SaveGame in effects) == (match is not before.match)
            assert match.turns <= before.match.turns + 1 or message == SkipAhead()
            if isinstance(message, Tick) and not (before.auto or before.early_roll):
                assert "c" not in match.entries[len(before.match.entries) :]
        return before.match

    @rule(message=st.sampled_from(PRESSES))
    def press(self, message):
        was_waiting = self.model.waits_for_person
        before = self.send(message)
        if not was_waiting and not isinstance(message, RESTARTS | Undo | SkipAhead):
            assert self.model.match is before

    @rule(data=st.data())
    def change_a_setting(self, data):
        setting = data.draw(st.sampled_from(self.model.match.game.settings))
        self.send(Set(setting.name, str(data.draw(st.sampled_from(setting.values)))))

    @precondition(lambda self: self.pending)
    @rule()
    def timer_fires_twice(self):
        tick, self.pending = Tick(self.pending), None
        self.send(tick)
        assert self.send(tick) is self.model.match

    @rule(data=st.data())
    def late_timer(self, data):
        token = data.draw(st.sampled_from(self.tokens))
        if token != self.pending:
            assert self.send(Tick(token)) is self.model.match

    @invariant()
    def never_stuck_and_never_busy_for_nothing(self):
        model = self.model
        if model.animating:
            assert self.pending
        elif model.dialog or model.device.hidden:
            assert self.pending is None
        elif model.plays_itself or model.result_due:
            assert self.pending
        elif not model.early_roll:
            assert self.pending is None

    @invariant()
    def the_table_follows_from_the_history(self):
        match = self.model.match
        assert match.restart().follow(match.entries) == match


TestImpatientHands = ImpatientHands.TestCase
TestImpatientHands.settings = settings(max_examples=120, stateful_step_count=60)


def test_an_early_roll_waits_for_the_computers_and_is_played_once():
    tab = Tab(Store(), "lcr/?first=3&seed=123")
    tab.send("RollEarly")
    while tab.timer:
        tab.tick()
    assert [turn.seat for turn in tab.match.log] == [3, 4, 1, 2, 3, 4]


def test_auto_roll_hands_the_dice_back():
    tab = Tab(Store(), "centennial/?seed=123")
    tab.send("AutoRoll")
    tab.play(3).send("AutoRoll")
    tab.tick()
    assert tab.match.turns == 4
    assert tab.timer is None


def test_fast_is_five_times_normal_and_needs_no_restart():
    tab = Tab(Store(), "centennial/?seed=123")
    fast = Tab(Store(), "centennial/?seed=123").play(2)
    fast.send("Prefer", "speed", "fast")
    assert tab.play(3).timer[1] // 5 == fast.play(1).timer[1]
    assert tab.match == fast.match


def test_a_change_keeps_the_seed_only_before_the_first_roll():
    tab = Tab(Store(), "centennial/?seed=123")
    tab.send("Set", "players", "3")
    tab.send("Set", "strict", "1")
    assert tab.query == "players=3&strict=1&seed=123"
    tab.play(1).send("Set", "strict", "0")
    assert tab.query == "players=3&strict=1&seed=123"
    assert tab.match.turns == 1
    tab.send("Set", "players", "4")
    assert tab.query.startswith("players=4&seed=")
    assert tab.match.seed != "123"
    assert tab.match.turns == 0


@pytest.mark.parametrize(("first", "then"), [(1, 2), (3, 1)])
def test_a_rematch_lets_the_next_seat_start(first, then):
    tab = Tab(Store(), f"lcr/?players=3&first={first}&seed=1").finish()
    tab.send("Rematch")
    assert tab.match.seat == then
    assert tab.match.turns == 0


@pytest.mark.parametrize(
    "message",
    [("NewGame",), ("PlayTypedSeed", "typed"), ("Set", "chips", "2")],
    ids=lambda m: m[0],
)
def test_a_new_game_goes_back_to_the_starter_that_was_chosen(message):
    store = Store()
    tab = Tab(store, "lcr/?first=2&seed=1").finish().press("Play again", "dialog")
    tab = tab.finish().press("Play again", "dialog").play(3)
    Tab(store, "lcr/?seed=between").play(1)
    tab = tab.reload().press("Same dice again", "panels").reload()
    assert tab.match.seat == 4
    tab.play(3).send(*message)
    assert tab.match.seat == tab.reload().menu("New game").match.seat == 2


@pytest.mark.parametrize("mode", ["cpu", "device"])
@pytest.mark.parametrize(
    "message", [("Set", "manual", "1"), ("Set", "extra", "1"), ("CountSeats", 1)], ids=str
)
def test_play_agains_starter_outlasts_setting_the_table_up(mode, message):
    tab = Tab(Store(), f"centennial/?mode={mode}&seed=1").finish().press("Play again", "dialog")
    tab.send(*message)
    assert tab.match.settings["first"] == 2
    assert tab.reload().menu("New game").match.settings["first"] == 1


@pytest.mark.parametrize("seat", [2, 3])
def test_a_starter_chosen_in_settings_stays(seat):
    tab = Tab(Store(), "lcr/?seed=1").finish().press("Play again", "dialog")
    tab.send("Set", "first", str(seat))
    assert tab.match.seat == tab.reload().menu("New game").match.seat == seat


@pytest.mark.parametrize(("players", "starter"), [(5, 5), (4, 1)])
def test_a_starter_whose_seat_has_gone_gives_way_to_seat_one(players, starter):
    tab = Tab(Store(), "lcr/?players=6&first=5&seed=1")
    tab.send("Set", "players", str(players))
    assert tab.match.players == players
    assert tab.match.seat == starter
    assert tab.notices == []
    assert tab.menu("New game").match.seat == starter


@pytest.mark.parametrize(
    ("mode", "winner", "sound"), [("cpu", 1, WIN), ("cpu", 2, LOSE), ("device", 2, WIN)]
)
def test_the_last_sound_is_for_whoever_won(mode, winner, sound):
    seed = seed_where("lcr", lambda match: match.winner == winner)
    tab = Tab(Store(), f"lcr/?mode={mode}&seed={seed}").play(start("lcr", seed).finish().turns - 1)
    effects = tab.tick() if tab.timer else tab.send("Roll")
    assert dict(e for e in effects if e[0] == "Play")["Play"][-1][0] == json.loads(
        json.dumps(sound)
    )


def test_each_turn_is_announced_once():
    tab = Tab(Store(), "lcr/?seed=123").finish()
    assert len(tab.said) == tab.match.turns
    assert sum("is skipped" in said for said in tab.said) > 0
    assert tab.said[-1].endswith(("win!", "wins!"))


def test_a_wrong_pick_costs_nothing():
    tab = Tab(Store(), "centennial/?manual=1&seed=123").play(1)
    before, stored = tab.match, dict(tab.store)
    tab.send("Choose", "ab")
    assert "2 + 3 makes 5, but 1 is needed." in tab.text("table")
    assert tab.match == before
    assert tab.store == stored
    assert tab.notices == []


def test_a_computers_throw_stops_to_ask_the_person():
    tab = Tab(Store(), "centennial/?manual=1&first=2&seed=15")
    tab.tick()
    assert tab.match.position["steps"][0] == 0
    assert tab.timer is None
    assert "Can you steal 1? Tap the dice." in tab.text("table")
    tab.send("Roll")
    assert tab.match.position["steps"][0] == 0
    assert tab.match.turns == 2
    assert "You missed 1." in tab.text("table")


def test_mute_is_silent():
    tab = Tab(Store(), "lcr/?mode=device&seed=123")
    assert "Play" in [effect[0] for effect in tab.send("Roll")]
    tab.send("Prefer", "mute", "1")
    assert "Play" not in [effect[0] for effect in tab.reload().send("Roll")]
