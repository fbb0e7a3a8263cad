"""A turn of Left Right Center.

`piles[0]` is the centre and `piles[seat]` a seat's chips, so that a chip always moves from one
pile to another.
"""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from threedice.dice import Faces, checked_faces
from threedice.errors import quoted
from threedice.seats import opponents
from threedice.settings import Settings
from threedice.text import N_, Phrase

CENTRE = 0
MOST_DICE = 3
MOST_CHIPS = 10  # to start with
USUAL_CHIPS = 3
NEW_CHIPS = 3  # with Dot out, whatever the game began with
DOT = "•"


class Moved(NamedTuple):
    """Chips that went from one pile to another, and the face that sent them."""

    symbol: str
    source: int
    target: int
    chips: int = 1


class Lapsed(NamedTuple):
    """Ws that found no opponent with a chip."""

    wilds: int


class DottedOut(NamedTuple):
    """The winning roll of the last seat with chips."""

    seat: int


class NewChips(NamedTuple):
    """No seat had a chip left."""

    each: int


Event = Moved | Lapsed | DottedOut | NewChips


def symbols(faces: Faces, wild: bool) -> str:
    shown = f"{'W' if wild else DOT}{DOT}{DOT}LCR"
    return "".join([shown[face - 1] for face in faces])


def left_of(seat: int, players: int) -> int:
    return seat % players + 1


def passes(rolled: str, seat: int, players: int) -> list[Moved]:
    targets = {"L": left_of(seat, players), "C": CENTRE, "R": (seat - 2) % players + 1}
    return [Moved(symbol, seat, targets[symbol]) for symbol in rolled if symbol in targets]


def takes_centre(rolled: str) -> bool:
    return rolled == "WWW"


def keeps_all(rolled: str) -> bool:
    return not any(symbol in rolled for symbol in "LCR")


def richest(piles: Sequence[int], seat: int) -> int:
    """The opponent with the most chips, the nearest clockwise on a tie; 0 if none has any."""
    found = most = 0
    for opponent in opponents(seat, len(piles) - 1):
        if piles[opponent] > most:
            found, most = opponent, piles[opponent]
    return found


def last_holder(piles: Sequence[int]) -> int:
    """The only seat with chips, or 0."""
    seats = piles[1:]
    return seats.index(max(seats)) + 1 if seats.count(0) == len(seats) - 1 else 0


class Circle(NamedTuple):
    wild: bool
    starting_chips: int
    piles: tuple[int, ...]
    seat: int
    winner: int = 0
    wilds: int = 0  # Ws still to be used in this turn
    dot_out: bool = False

    @property
    def players(self) -> int:
        return len(self.piles) - 1

    @property
    def dice(self) -> int:
        return min(self.piles[self.seat], MOST_DICE)

    @property
    def chooser(self) -> int:
        return self.seat if self.wilds else 0

    @property
    def holders(self) -> list[int]:
        return [seat for seat, chips in enumerate(self.piles) if seat and chips]

    @property
    def can_dot_out(self) -> bool:
        """Whether the seat to roll wins by keeping all its chips."""
        return self.dot_out and last_holder(self.piles) == self.seat

    def position(self) -> dict[str, int | list[int]]:
        return {"chips": list(self.piles[1:]), "centre": self.piles[CENTRE]}

    def throw(self, faces: Faces) -> tuple[Circle, tuple[Event, ...]]:
        rolled = symbols(checked_faces(faces, self.dice), self.wild)
        if self.can_dot_out and keeps_all(rolled):
            return self._replace(winner=self.seat), (DottedOut(self.seat),)
        if takes_centre(rolled):
            return self._after([Moved("W", CENTRE, self.seat, self.piles[CENTRE])], 0)
        return self._after(passes(rolled, self.seat, self.players), rolled.count("W"))

    def choices(self) -> tuple[str, ...]:
        """The seats that a W may take from."""
        seats = range(1, len(self.piles))
        return tuple(str(seat) for seat in seats if seat != self.seat and self.piles[seat])

    def choose(self, choice: str) -> tuple[Circle, tuple[Event, ...]]:
        return self._after([Moved("W", int(choice), self.seat)], self.wilds - 1)

    def automatic(self) -> str:
        return str(richest(self.piles, self.seat))

    def why_not(self, choice: str) -> Phrase:
        if choice == str(self.seat):
            return N_("a W takes from an opponent, not from the roller")
        if choice in map(str, range(1, len(self.piles))):
            return N_("that seat has no chip to take")
        return N_(
            "choose a seat from 1 to {last}, not {given}", last=self.players, given=quoted(choice)
        )

    def _after(self, moves: list[Moved], wilds: int) -> tuple[Circle, tuple[Event, ...]]:
        piles = list(self.piles)
        for _, source, target, chips in moves:
            piles[source] -= chips
            piles[target] += chips
        events: tuple[Event, ...] = tuple(moves)
        if wilds and richest(piles, self.seat):
            return self._replace(piles=tuple(piles), wilds=wilds), events
        if wilds:
            events += (Lapsed(wilds),)
        if not any(piles[1:]):
            piles[1:] = [NEW_CHIPS] * self.players
            events += (NewChips(NEW_CHIPS),)
        winner = 0 if self.dot_out else last_holder(piles)
        seat = self.seat if winner else left_of(self.seat, self.players)
        after = Circle(self.wild, self.starting_chips, tuple(piles), seat, winner, 0, self.dot_out)
        return after, events


def start(settings: Settings) -> Circle:
    chips = int(settings["chips"])
    piles = (0, *[chips] * int(settings["players"]))
    wild, dot_out = bool(settings["wild"]), bool(settings["dotout"])
    return Circle(wild, chips, piles, int(settings["first"]), dot_out=dot_out)
