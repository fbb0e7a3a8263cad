"""What lets the shared solver and simulator work quickly on Centennial."""

from collections.abc import Iterator
from functools import cache
from itertools import product
from math import floor

from threedice.dice import Faces, all_throws
from threedice.game import BREATHER, Playout, Playouts, Random, Shortcuts
from threedice.games.centennial import reading
from threedice.games.centennial.reading import Course
from threedice.games.centennial.rules import DICE, Race, next_thrower
from threedice.seats import opponents
from threedice.text import N_

# What is left of a throw. By an opponent's steps: what their steal leaves, or None with no steal.
_Left = list["_Left | None"]
# The steps that a throw takes, and what it leaves; None if that hangs on what the others need.
_Read = tuple[int, _Left | None]


@cache
def _left(faces: Faces, free: int, course: Course, strict: bool) -> _Left:
    def after_a_steal(steps: int) -> _Left | None:
        for _, taken in reading.steals_from(faces, free, (steps,), (1,), course, strict):
            return _left(faces, free & reading.LEAVES[strict][taken], course, strict)
        return None

    return list(map(after_a_steal, range(len(course))))


def _read(faces: Faces, steps: int, course: Course, strict: bool, is_gentle: bool) -> _Read:
    """Unless each die counts once, neither their order nor the choice of chain matters."""
    if not strict:
        faces = tuple(sorted(faces))
    within_reach = course[: steps + 1] if is_gentle else course
    (chain, free), *others = reading.longest_chains(faces, steps, within_reach, strict)
    left = _left(faces, free, course, strict)
    chooses = strict and not is_gentle
    if chooses and any(_left(faces, other, course, strict) != left for _, other in others):
        return len(chain), None
    return len(chain), left


@cache
def _reads(course: Course, strict: bool, is_gentle: bool) -> list[list[_Read | None]]:
    """By steps and throw. It is filled in as they come up, as a phone has no time for all."""
    return [[None] * len(all_throws(DICE)) for _ in course]


def _left_by_choice(race: Race, faces: Faces, steps: list[int], seat: int) -> _Left:
    course, strict = race.rules.course, race.strict
    chain, _ = reading.read_throw(faces, steps, seat, course, strict, race.rules.stealing)
    free = dict(reading.longest_chains(faces, steps[seat - 1], course, strict))[chain]
    return _left(faces, free, course, strict)


def _playouts(race: Race, random: Random) -> Playouts:
    """Here seats count from 0, as every turn looks at each of them."""
    rules, strict, players = race.rules, race.strict, len(race.steps)
    course, home, throws = rules.course, len(rules.course), all_throws(DICE)
    seats = [
        (
            _reads(course, strict, seat in rules.gentle),
            [t - 1 for t in opponents(seat, players) if t not in rules.gentle] * rules.stealing,
            [next_thrower(seat, players, rules, gained > 0) - 1 for gained in range(home + 1)],
        )
        for seat in range(1, players + 1)
    ]
    while True:
        steps, seat, turns, winner = list(race.steps), race.seat - 1, 0, 0
        while not winner:
            reads, thieves, following = seats[seat]
            done, throw = steps[seat], floor(random() * 216)
            if not (read := reads[done][throw]):
                read = _read(throws[throw], done, course, strict, seat + 1 in rules.gentle)
                reads[done][throw] = read
                yield None
            gained, left = read
            if done + gained == home:
                winner = seat + 1
            elif thieves:
                left = left or _left_by_choice(race, throws[throw], steps, seat + 1)
                for thief in thieves:
                    if after := left[steps[thief]]:
                        left = after
                        steps[thief] += 1
                        if steps[thief] == home:
                            winner = thief + 1
                            break
            steps[seat] += gained
            seat = following[gained]
            turns += 1
            if not turns % BREATHER:
                yield None
        yield Playout(winner, turns)


def _solution(race: Race) -> str:
    rules, length = race.rules, len(race.rules.course)  # no two courses are equally long
    if len(race.steps) > 2 or rules.gentle:
        return ""
    if len(race.steps) == 1:  # only the library asks for this one
        return f"centennial-{length}-{race.strict:d}-alone"
    return f"centennial-{length}-{race.strict:d}{rules.stealing:d}{rules.extra:d}"


def _turned(race: Race) -> bytes:
    return bytes(race.steps[race.seat - 1 :] + race.steps[: race.seat - 1])


def _layers(race: Race) -> Iterator[list[Race]]:
    """Nobody moves back, so only a position and its mirror image can lead to each other."""
    race = race._replace(rules=race.rules._replace(manual=False), seat=1)
    for ahead in reversed(range(max(race.steps), len(race.rules.course))):
        if len(race.steps) == 1:
            yield [race._replace(steps=(ahead,))]
            continue
        for behind in reversed(range(min(race.steps), ahead + 1)):
            pair = sorted({(ahead, behind), (behind, ahead)})
            yield [race._replace(steps=steps) for steps in pair]


SHORTCUTS = Shortcuts(
    _playouts,
    _solution,
    _turned,
    _layers,
    solved=tuple(
        dict(zip(("strict", "extra", "steal", "oneway", "top"), mix, strict=True))
        for mix in product(*[(0, 1)] * 4, reading.TOPS)
    ),
    assumes={"manual": N_("The odds assume that nobody misses a step or a steal.")},
)
