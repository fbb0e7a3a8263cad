"""Who plays each seat. Nothing finds this out from a name."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cache
from typing import Literal, NamedTuple

from threedice.names import as_read, isolated
from threedice.settings import Settings, has_all, people_at
from threedice.text import N_, Phrase, _

Who = Literal["person", "friend", "computer"]  # a friend is a person on another device


class Player(NamedTuple):
    """A seat, as a sentence speaks of it."""

    name: str
    is_you: bool = False  # spoken to, not about: "You roll", but "Ann rolls"


Players = Sequence[Player]


class Rival(NamedTuple):
    """A computer with a name, and a way of choosing."""

    level: int  # from 1, the weakest
    name: Phrase
    about: Phrase
    settings: Settings  # that bring it to the table

    def __hash__(self) -> int:
        return self.level


class Seating(NamedTuple):
    played_by: tuple[Who, ...]
    rival: Rival | None = None  # the first of the computers

    @property
    def rivals_seat(self) -> int:
        return self.computers[0] if self.rival else 0

    def is_computer(self, seat: int) -> bool:
        return self.played_by[seat - 1] == "computer"

    def is_here(self, seat: int) -> bool:
        """Any other seat rolls by itself."""
        return self.played_by[seat - 1] == "person"

    @property
    def friends(self) -> list[int]:
        return [seat for seat, who in enumerate(self.played_by, 1) if who == "friend"]

    @property
    def people(self) -> list[int]:
        """Those at this device."""
        return [seat for seat, who in enumerate(self.played_by, 1) if who == "person"]

    @property
    def computers(self) -> tuple[int, ...]:
        return tuple(seat for seat, who in enumerate(self.played_by, 1) if who == "computer")

    @property
    def shared(self) -> bool:
        """Whether several people pass this device round."""
        return self.played_by.count("person") > 1

    @property
    def you(self) -> int:
        """The seat of the one person at this device, or 0."""
        return 0 if self.shared else self.played_by.index("person") + 1

    @property
    def alone(self) -> bool:
        return len(self.played_by) == 1

    @property
    def against_computers(self) -> bool:
        """One person, and otherwise only computers."""
        return 0 < len(self.computers) == len(self.played_by) - 1

    def default_name(self, seat: int) -> str:
        return _(self.unnamed(seat))

    def unnamed(self, seat: int) -> Phrase:
        """The default name, before it is translated."""
        if self.rival and seat == self.rivals_seat:
            return self.rival.name
        if self.is_computer(seat):
            # Translators: a computer's default name. A seat has room for about ten characters.
            return N_("CPU {number}", number=self.played_by[:seat].count("computer"))
        # Translators: the reader's default name, as the subject of a sentence would have it.
        return N_("You") if seat == self.you else N_("Player {seat}", seat=seat)

    def players(self, chosen: Sequence[str] = ()) -> tuple[Player, ...]:
        """With the names that were chosen. An empty one is the default, and no two are alike."""
        players: dict[str, Player] = {}
        for seat in range(1, len(self.played_by) + 1):
            name = isolated(chosen[seat - 1]) if seat <= len(chosen) else ""
            # Whoever types the pronoun as a name needs its grammar too, or would read “You rolls”.
            is_you = name == _("You") if name else seat == self.you
            name = name or self.default_name(seat)
            while as_read(name) in players:
                name, is_you = _("{name} ({seat})", name=name, seat=seat), False
            players[as_read(name)] = Player(name, is_you)
        return tuple(players.values())


def seating_of(settings: Settings, rivals: Sequence[Rival] = ()) -> Seating:
    seats, people, me = int(settings["players"]), people_at(settings), settings.get("me")

    def who(seat: int) -> Who:
        return "computer" if seat > people else "friend" if me and seat != me else "person"

    rival = (each for each in rivals if people < seats and has_all(settings, each.settings))
    return Seating(tuple(map(who, range(1, seats + 1))), next(rival, None))


def numbered(seat: int) -> str:
    return _("Player {seat}", seat=seat)


def sender(name: str) -> Player:
    """Whoever signed a link. They are never the reader, whatever they typed."""
    return Player(_("A friend") if as_read(name) in ("", as_read(_("You"))) else isolated(name))


@cache
def opponents(seat: int, players: int) -> tuple[int, ...]:
    """Clockwise from `seat`."""
    return (*range(seat + 1, players + 1), *range(1, seat))
