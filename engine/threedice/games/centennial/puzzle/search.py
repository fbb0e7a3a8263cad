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
    course = COURSE[:length]
    return tuple(len(longest_chains(faces, steps, course, False)[0][0]) for steps in range(length))


def _gains_by_steps(deal: Deal, length: int) -> list[tuple[int, ...]]:
    return list(zip(*(_gains(tuple(sorted(faces)), length) for faces in deal), strict=True))


@cache
def _sets_holding(throws: int) -> tuple[int, ...]:
    sets = range(1 << throws)
    return tuple(sum(1 << each for each in sets if each >> throw & 1) for throw in range(throws))


@lru_cache(maxsize=2)
def _hopeful(deal: Deal, length: int, eager: bool) -> list[int]:
    """For each place on the course, the sets of played throws that still leave a route."""
    holding, gains = _sets_holding(len(deal)), _gains_by_steps(deal, length)
    hopeful = [0] * length + [-1]  # at the end, any set will do
    for steps in reversed(range(length)):
        for throw, gain in enumerate(gains[steps]):
            if gain and (sets := (hopeful[steps + gain] & holding[throw]) >> (1 << throw)):
                for rival, more in enumerate(gains[steps] if eager else ()):
                    if more > gain:  # it must have been played already
                        sets &= holding[rival]
                hopeful[steps] |= sets
    return hopeful


def _as_set(played: Route) -> int:
    return sum(1 << place - 1 for place in played)


def has_route(
    deal: Deal, length: int, steps: int = 0, played: Route = (), eager: bool = False
) -> bool:
    """In an eager route, each throw gains as much as any that is left could."""
    return bool(_hopeful(deal, length, eager)[steps] >> _as_set(played) & 1)


@lru_cache(maxsize=8)
def best_route(deal: Deal, length: int, steps: int = 0, played: Route = ()) -> Route:
    """From there on: the shortest, and of those the first. Empty if there is none."""
    hopeful, gains = _hopeful(deal, length, False), _gains_by_steps(deal, length)
    routes: dict[tuple[int, int], Route] = {(steps, _as_set(played)): ()} if steps < length else {}
    while routes:
        shorter, routes = routes, {}
        for (at, used), route in shorter.items():
            for throw, gain in enumerate(gains[at]):
                after = used | 1 << throw
                if gain and after != used and hopeful[at + gain] >> after & 1:
                    if at + gain == length:
                        return *route, throw + 1
                    routes.setdefault((at + gain, after), (*route, throw + 1))
    return ()
