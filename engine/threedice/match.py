"""One game being played: its history, which is the truth, and the table that follows from it."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from typing import NamedTuple, cast

from threedice.dice import Faces, checked_faces, clean_seed, dice_from, key_of
from threedice.errors import ThreeDiceError, quoted
from threedice.game import Choosing, Events, Game, State, Switch, Switchable, Turn
from threedice.settings import Settings, Value, read_settings

LOG_LENGTH = 40
LONGEST_HISTORY = 60_000  # characters: 30,000 rolls, and a bound on the work that a file can ask


class Match(NamedTuple):
    """Frozen: every move returns a new match, and an illegal one raises `ThreeDiceError`."""

    game: Game
    seed: str  # empty with our own dice
    settings: Settings  # as the game started
    key: int
    state: State
    entries: str = ""  # each followed by a space; docs/formats.md lists the kinds
    turns: int = 0
    dice_used: int = 0
    typed: Faces = ()  # our own dice, while a throw is being tapped in
    last: Turn | None = None
    log: tuple[Turn | Switch, ...] = ()  # only the latest, so that a turn's cost stays flat
    switched: tuple[tuple[str, Value], ...] = ()

    @classmethod
    def begin(
        cls, game: Game, settings: Mapping[str, object], seed: str, spare_seed: str = ""
    ) -> Match:
        checked = read_settings(game.settings, settings)
        if checked["dice"] == "own":
            seed = ""
        elif not (seed := clean_seed(seed) or spare_seed):
            raise ThreeDiceError("the game has no seed")
        return cls(game, seed, checked, key_of(seed), game.start(checked))

    def __repr__(self) -> str:
        return f"<Match {self.game.name} seed={self.seed!r} turns={self.turns} {self.position}>"

    @property
    def winner(self) -> int | None:
        return self.state.winner or None

    @property
    def seat(self) -> int:
        """Who acts next, by throwing or by choosing."""
        return self.state.chooser or self.state.seat

    @property
    def choosing(self) -> bool:
        return bool(self.state.chooser)

    @property
    def position(self) -> dict[str, int | list[int]]:
        return self.state.position()

    @property
    def players(self) -> int:
        return int(self.settings["players"])

    @property
    def settings_now(self) -> Settings:
        return {**self.settings, **dict(self.switched)}

    @property
    def roll_choice(self) -> str:
        """The choice that a roll would make on its way, if one is open."""
        return cast(Choosing, self.state).by_rolling() if self.choosing else ""

    def is_computer(self, seat: int) -> bool:
        return seat != 1 and self.settings["mode"] == "cpu"

    def roll(self) -> Match:
        """Throw the seed's next dice, or skip a seat that has none to throw."""
        if choice := self.roll_choice:
            match = self.choose(choice)
            ready = not (match.choosing or match.winner) and match.seed
            return match._roll() if ready else match
        return self._roll()

    def tap(self, face: int) -> Match:
        """Enter one of our own dice. The last one of a throw plays it."""
        self._expect_throw()
        if self.seed:
            raise ThreeDiceError("this game rolls its own dice; faces are typed in with dice=own")
        if not self.state.dice:
            raise ThreeDiceError("this seat has no dice to throw")
        typed = self.typed + checked_faces([face], 1)
        if len(typed) < self.state.dice:
            return self._replace(entries=self._with(f"d{face}"), typed=typed)
        return self._throw(f"d{face}", typed)

    def choose(self, choice: str | int) -> Match:
        self._expect_play()
        if not self.choosing or self.last is None:
            raise ThreeDiceError("there is nothing to choose now")
        state, events = self._computers_answer(*cast(Choosing, self.state).choose(str(choice)))
        turn = self.last._replace(events=self.last.events + events, after=state)
        log = tuple(turn if item is self.last else item for item in self.log)
        return self._replace(entries=self._with(f"c{choice}"), state=state, last=turn, log=log)

    def switch(self, name: str, value: Value) -> Match:
        """Change a live setting. Before the first throw this changes how the game starts."""
        self._expect_play()
        setting = self.game.setting(name)
        if not setting.live:
            raise ThreeDiceError(f"{name} cannot change during a game")
        value = setting.read(value)
        if value == self.settings_now[name]:
            return self
        if not self.turns:
            begun = Match.begin(self.game, {**self.settings, name: value}, self.seed)
            return begun._replace(entries=self.entries, typed=self.typed)
        return self._replace(
            entries=self._with(f"s{name}={value}"),
            state=cast(Switchable, self.state).switch(name, value),
            log=(*self.log[1 - LOG_LENGTH :], Switch(setting, value)),
            switched=tuple({**dict(self.switched), name: value}.items()),
        )

    def advance(self) -> Match:
        """Play on as a computer would, to the end of a turn."""
        match = self if self.choosing else self._roll()
        while match.choosing:
            match = match.choose(cast(Choosing, match.state).automatic())
        return match

    def finish(self) -> Match:
        match = self
        while not match.winner:
            match = match.advance()
        return match

    def undo(self) -> Match:
        """Take back the last face, choice or switch, with any skips that followed it."""
        if self.seed:
            raise ThreeDiceError("only a game with our own dice has Undo")
        entries = self.entries.split()
        while entries and entries[-1] == "r":
            entries.pop()
        if not entries:
            raise ThreeDiceError("there is nothing to undo")
        return self.restart().follow(" ".join(entries[:-1]))

    def restart(self) -> Match:
        return Match.begin(self.game, self.settings, self.seed)

    def follow(self, entries: str) -> Match:
        match = self
        for entry in entries.split():
            match = match._enter(entry)
        return match

    def moments(self) -> Iterator[Match]:
        """The match at its start, and after each entry of its history."""
        match = self.restart()
        yield match
        for entry in self.entries.split():
            match = match._enter(entry)
            yield match

    def all_turns(self) -> list[Turn]:
        return list({m.turns: m.last for m in self.moments() if m.last}.values())

    def result(self) -> dict[str, object]:
        """The game so far as plain data, as `threedice play --json` prints it."""
        log = [
            {"seat": turn.seat, "faces": list(turn.faces), **turn.after.position()}
            for turn in self.all_turns()
        ]
        return {"winner": self.winner, "turns": self.turns, **self.position, "log": log}

    def _enter(self, entry: str) -> Match:
        if entry == "r":
            return self._roll()
        kind, rest = entry[0], entry[1:]
        if kind == "d" and rest in ("1", "2", "3", "4", "5", "6"):
            return self.tap(int(rest))
        if kind == "c":
            return self.choose(rest)
        if kind == "s":
            name, _, value = rest.partition("=")
            return self.switch(name, value)
        raise ThreeDiceError(f"{quoted(entry)} is no move")

    def _roll(self) -> Match:
        self._expect_throw()
        dice = self.state.dice
        if dice and not self.seed:
            raise ThreeDiceError("this game uses our own dice: tap in the faces")
        return self._throw("r", dice_from(self.key, self.dice_used, dice))

    def _throw(self, entry: str, faces: Faces) -> Match:
        state, events = self._computers_answer(*self.state.throw(faces))
        turn = Turn(self.turns + 1, self.state.seat, faces, events, self.state, state)
        # Spelled out, not `_replace`: opening a long game spends its time here.
        return Match(
            self.game,
            self.seed,
            self.settings,
            self.key,
            state,
            self._with(entry),
            turn.number,
            self.dice_used + len(faces),
            (),
            turn,
            (*self.log[1 - LOG_LENGTH :], turn),
            self.switched,
        )

    def _computers_answer(self, state: State, events: Events) -> tuple[State, Events]:
        """A computer's choices follow from the rules, so they need no entry."""
        while state.chooser and self.is_computer(state.chooser):
            asked = cast(Choosing, state)
            state, more = asked.choose(asked.automatic())
            events += more
        return state, events

    def _with(self, entry: str) -> str:
        if len(self.entries) + len(entry) >= LONGEST_HISTORY:
            raise ThreeDiceError("this game is too long to go on with; start a new one")
        return f"{self.entries}{entry} "

    def _expect_play(self) -> None:
        if self.state.winner:
            raise ThreeDiceError("the game is over")

    def _expect_throw(self) -> None:
        self._expect_play()
        if self.state.chooser:
            raise ThreeDiceError(f"seat {self.state.chooser} has to choose first")
