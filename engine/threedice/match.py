"""One game being played: its history, which is the truth, and the table that follows from it."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from typing import Any, Generic, NamedTuple, Protocol

from threedice.dice import Faces, as_they_lie, checked_faces, clean_seed, dice_from, key_of
from threedice.errors import ThreeDiceError, quoted, wrong_type
from threedice.game import E, Game, S, Switch, Turn
from threedice.seats import Seating, seating_of
from threedice.settings import Settings, Value, read_settings
from threedice.text import N_, either

LOG_LENGTH = 40
LONGEST_HISTORY = 60_000  # characters: 30,000 rolls, and a bound on the work that a file can ask


class History(Protocol):
    """All that it takes to play a game again. A match has it, and so has a save."""

    @property
    def game(self) -> Game: ...
    @property
    def seed(self) -> str: ...
    @property
    def settings(self) -> Settings: ...
    @property
    def entries(self) -> str: ...


class Match(NamedTuple, Generic[S, E]):
    """Frozen: every move returns a new match, and an illegal one raises `ThreeDiceError`."""

    game: Game[S, E]
    seed: str  # empty with our own dice
    settings: Settings  # as the game started
    key: int
    seating: Seating
    state: S
    entries: str = ""  # each followed by a space; docs/formats.md lists the kinds
    turns: int = 0
    dice_used: int = 0
    typed: Faces = ()  # our own dice, while a throw is being tapped in
    last: Turn[S, E] | None = None
    log: tuple[Turn[S, E] | Switch, ...] = ()  # only the latest, so that a turn's cost stays flat
    switched: tuple[tuple[str, Value], ...] = ()
    throws: Mapping[int, Turn[S, E]] = {}  # each seat's latest, however long it has been skipped
    origin: S | None = None  # where the library began it, if not at the start; no save holds one

    @classmethod
    def begin(
        cls, game: Game[S, E], settings: Mapping[str, object], seed: str, spare_seed: str = ""
    ) -> Match[S, E]:
        checked = read_settings(game.settings, settings)
        if checked["dice"] == "own":
            seed = ""
        elif not (seed := clean_seed(seed) or spare_seed):
            raise ThreeDiceError(N_("the game has no seed"))
        seating = seating_of(checked, game.rivals)
        return cls(game, seed, checked, key_of(seed), seating, game.start(checked))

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
    def events(self) -> list[dict[str, Any]]:
        """What has come of the last turn, as plain data."""
        return self.game.events_of(self.last) if self.last else []

    @property
    def players(self) -> int:
        return int(self.settings["players"])

    @property
    def settings_now(self) -> Settings:
        return {**self.settings, **dict(self.switched)}

    @property
    def latest_throw(self) -> Turn[S, E] | None:
        """The last turn that was no skip."""
        if self.last is None or self.last.faces:
            return self.last
        return max(self.throws.values(), key=lambda turn: turn.number, default=None)

    @property
    def roll_choice(self) -> str:
        """The choice that a roll would make on its way, if one is open."""
        return self.game.choosing.by_rolling(self.state) if self.choosing else ""

    @property
    def choices(self) -> tuple[str, ...]:
        return self.game.choosing.legal(self.state) if self.choosing else ()

    def roll(self) -> Match[S, E]:
        """Throw the seed's next dice, or skip a seat that has none to throw."""
        if choice := self.roll_choice:
            match = self.choose(choice)
            ready = not (match.choosing or match.winner) and match.seed
            return match._roll() if ready else match
        return self._roll()

    def tap(self, face: int) -> Match[S, E]:
        """Enter one of our own dice. The last one of a throw plays it."""
        self._expect_throw()
        if self.seed:
            raise ThreeDiceError(
                N_("this game rolls its own dice; faces are typed in with dice=own")
            )
        if not self.state.dice:
            raise ThreeDiceError(N_("this seat has no dice to throw"))
        typed = self.typed + checked_faces([face], 1)
        if len(typed) < self.state.dice:
            return self._replace(entries=self._with(f"d{face}"), typed=typed)
        return self._throw(f"d{face}", typed)

    def choose(self, choice: str | int) -> Match[S, E]:
        self._expect_play()
        if not self.choosing or self.last is None:
            raise ThreeDiceError(N_("there is nothing to choose now"))
        choosing, choice = self.game.choosing, str(choice)
        if choice not in self.choices:
            if choosing.why_not:
                raise ThreeDiceError(choosing.why_not(self.state, choice))
            text = N_("choose {legal}, not {given}")
            raise ThreeDiceError(N_(text, legal=either(self.choices), given=quoted(choice)))
        chosen = _continued(self.last, choosing.choose(self.state, choice))
        turn, used = self._played_out(chosen, self.dice_used)
        log = tuple(turn if item is self.last else item for item in self.log)
        throws = {**self.throws, turn.seat: turn}
        entries = self._with(f"c{choice}")
        return self._replace(
            entries=entries, state=turn.after, dice_used=used, last=turn, log=log, throws=throws
        )

    def switch(self, name: str, value: Value) -> Match[S, E]:
        """Change a live setting. Before the first throw this changes how the game starts."""
        self._expect_play()
        setting = self.game.setting(name)
        if not setting.live:
            raise ThreeDiceError(N_("{name} cannot change during a game", name=name))
        if self.seating.friends:
            raise ThreeDiceError(N_("no rule can be switched, as the other phones would not know"))
        value = setting.read(value)
        if value == self.settings_now[name]:
            return self
        if not self.turns:
            begun = Match.begin(self.game, {**self.settings, name: value}, self.seed)
            origin = self.origin and self.game.switch(self.origin, name, value)
            return begun.starting_from(origin)._replace(entries=self.entries, typed=self.typed)
        return self._replace(
            entries=self._with(f"s{name}={value}"),
            state=self.game.switch(self.state, name, value),
            log=(*self.log[1 - LOG_LENGTH :], Switch(setting, value)),
            switched=tuple({**dict(self.switched), name: value}.items()),
        )

    def advance(self) -> Match[S, E]:
        """Play on as a computer would, to the end of a turn."""
        match = self if self.choosing else self._roll()
        while match.choosing:
            match = match.choose(self.game.choosing.automatic(match.state))
        return match

    def finish(self) -> Match[S, E]:
        match = self
        while not match.winner:
            match = match.advance()
        return match

    def undo(self) -> Match[S, E]:
        """Take back the last face, choice or switch, with any skips that followed it."""
        if self.seed:
            raise ThreeDiceError(N_("only a game with our own dice has Undo"))
        entries = self.entries.split()
        while entries and entries[-1] == "r":
            entries.pop()
        if not entries:
            raise ThreeDiceError(N_("there is nothing to undo"))
        return self.restart().follow(" ".join(entries[:-1]))

    def restart(self) -> Match[S, E]:
        return Match.begin(self.game, self.settings, self.seed).starting_from(self.origin)

    def starting_from(self, origin: S | None) -> Match[S, E]:
        """A match that has just begun, moved to another start if there is one."""
        return self._replace(state=origin, origin=origin) if origin else self

    def follow(self, entries: str) -> Match[S, E]:
        match = self
        for entry in entries.split():
            match = match._enter(entry)
        return match

    def moments(self) -> Iterator[Match[S, E]]:
        """The match at its start, and after each entry of its history."""
        match = self.restart()
        yield match
        for entry in self.entries.split():
            match = match._enter(entry)
            yield match

    def all_turns(self) -> list[Turn[S, E]]:
        return list({m.turns: m.last for m in self.moments() if m.last}.values())

    def result(self) -> dict[str, object]:
        """The game so far as plain data. `threedice play --json` adds the seed and the events."""
        log = list(map(_plain, self.all_turns()))
        return {"winner": self.winner, "turns": self.turns, **self.position, "log": log}

    def _enter(self, entry: str) -> Match[S, E]:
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
        raise ThreeDiceError(N_("{entry} is no move", entry=quoted(entry)))

    def _roll(self) -> Match[S, E]:
        self._expect_throw()
        dice = self.state.dice
        if dice and not self.seed:
            raise ThreeDiceError(N_("this game uses our own dice: tap in the faces"))
        return self._throw("r", dice_from(self.key, self.dice_used, dice))

    def _throw(self, entry: str, faces: Faces) -> Match[S, E]:
        state, events = self.state.throw(faces)
        turn = Turn(self.turns + 1, self.state.seat, faces, events, self.state, state)
        turn, used = self._played_out(turn, self.dice_used + len(faces))
        # Spelled out, not `_replace`: opening a long game spends its time here.
        return Match(
            self.game,
            self.seed,
            self.settings,
            self.key,
            self.seating,
            turn.after,
            self._with(entry),
            turn.number,
            used,
            (),
            turn,
            (*self.log[1 - LOG_LENGTH :], turn),
            self.switched,
            {**self.throws, turn.seat: turn} if faces else self.throws,
            self.origin,
        )

    def _played_out(self, turn: Turn[S, E], used: int) -> tuple[Turn[S, E], int]:
        """With all that needs no entry: a computer's choices, and a second throw's faces.

        Those are drawn only now, so no state ever holds them early. `used` counts the seed's dice.
        """
        choosing = self.game.choosing
        while True:
            state = turn.after
            if state.chooser and self.seating.is_computer(state.chooser):
                turn = _continued(turn, choosing.choose(state, choosing.automatic(state)))
            elif kept := choosing.kept(state):
                faces = as_they_lie(kept, dice_from(self.key, used, len(kept)))
                turn = turn._replace(faces=faces, first=turn.faces, kept=kept)
                turn, used = _continued(turn, state.throw(faces)), used + len(kept)
            else:
                return turn, used

    def _with(self, entry: str) -> str:
        if len(self.entries) + len(entry) >= LONGEST_HISTORY:
            raise ThreeDiceError(N_("this game is too long to go on with; start a new one"))
        return f"{self.entries}{entry} "

    def _expect_play(self) -> None:
        if self.state.winner:
            raise ThreeDiceError(N_("the game is over"))

    def _expect_throw(self) -> None:
        self._expect_play()
        if self.state.chooser:
            raise ThreeDiceError(N_("seat {seat} has to choose first", seat=self.state.chooser))


def _continued(turn: Turn[S, E], step: tuple[S, tuple[E, ...]]) -> Turn[S, E]:
    state, events = step
    return turn._replace(events=turn.events + events, after=state)


def _plain(turn: Turn) -> dict[str, object]:
    letters = "".join(chr(ord("a") + place) for place in turn.again)
    again = {"first": list(turn.first), "again": letters} if turn.first else {}
    return {"seat": turn.seat, **again, "faces": list(turn.faces), **turn.after.position()}


def check_match(match: object) -> None:
    if not isinstance(match, Match):
        raise wrong_type("match", "a Match from threedice.start", match)
