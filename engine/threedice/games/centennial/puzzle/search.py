"""Which orders of a deal reach the end of the course.

A set of played throws is a bit mask, and a family of such sets is one large number with a bit for
each set. One shift then plays a throw in all of them, so a phone can pass over hundreds of deals.
"""

from functools import cache, lru_cache

from threedice.dice import Faces
from threedice.games.centennial.reading import COURSE, longest_chains

Deal = tuple[Faces, ...]
Route = tuple[int, ...]  # places in the deal, from 1


@cache
def _gains(faces: Faces, length: int) -> tuple[int, ...]:
    """The steps that a throw takes, from each place on the course."""
    if (in_order := tuple(sorted(faces))) != faces:
        return _gains(in_order, length)
    course = COURSE[:length]
    return tuple(len(longest_chains(faces, steps, course, False)[0][0]) for steps in range(length))


@cache
def _sets_lacking(throws: int) -> tuple[int, ...]:
    sets = range(1 << throws)
    return tuple(sum(1 << each for each in sets if ~each >> throw & 1) for throw in range(throws))


def _as_set(played: Route) -> int:
    return sum(1 << place - 1 for place in played)


def has_route(
    deal: Deal, length: int, steps: int = 0, played: Route = (), eager: bool = False
) -> bool:
    """In an eager route, each throw gains as much as any that is left could."""
    throws = [
        (_gains(faces, length), lacking, 1 << throw)
        for throw, (faces, lacking) in enumerate(zip(deal, _sets_lacking(len(deal)), strict=True))
    ]
    reached = [0] * (length + 1)  # for each place, the sets of throws that lead there
    reached[steps] = 1 << _as_set(played)
    for at in range(steps, length):
        for gains, lacking, shift in throws if reached[at] else ():
            if (gain := gains[at]) and (sets := reached[at] & lacking):
                for rival, lacking_it, _ in throws if eager else ():
                    if rival[at] > gain:
                        sets &= ~lacking_it
                reached[at + gain] |= sets << shift
    return bool(reached[length])


@lru_cache(maxsize=8)
def best_route(deal: Deal, length: int, steps: int = 0, played: Route = ()) -> Route:
    """From there on: the shortest, and of those the first. Empty if there is none."""
    throws = [_gains(faces, length) for faces in deal]
    routes: dict[tuple[int, int], Route] = {(steps, _as_set(played)): ()} if steps < length else {}
    while routes:
        shorter, routes = routes, {}
        for (at, used), route in shorter.items():
            for throw, gains in enumerate(throws):
                if gains[at] and (after := used | 1 << throw) != used:
                    if at + gains[at] == length:
                        return *route, throw + 1
                    routes.setdefault((at + gains[at], after), (*route, throw + 1))
    return ()
