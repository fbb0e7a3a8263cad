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
from threedice.games.centennial.second_chance import SKILLS, Landed, choice_at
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


@cache
def _second_throws(kept: Faces) -> list[int]:
    """By the throw of second faces, the throw that then lies there."""
    places = ([face - 1] * 6 if face else range(6) for face in kept)
    return [a * 36 + b * 6 + c for a, b, c in product(*places)]


@cache
def _choices(course: Course, strict: bool, skill: int) -> list[list[list[int] | None]]:
    """By steps and first throw, filled in as `_reads` is."""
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
            rules.skills and _choices(course, strict, rules.skills[seat - 1]),
            [t - 1 for t in opponents(seat, players) if t not in rules.gentle] * rules.stealing,
            [next_thrower(seat, players, rules, gained > 0) - 1 for gained in range(home + 1)],
        )
        for seat in range(1, players + 1)
    ]
    while True:
        steps, seat, turns, winner = list(race.steps), race.seat - 1, 0, 0
        while not winner:
            reads, choices, thieves, following = seats[seat]
            done, throw = steps[seat], floor(random() * 216)
            if choices:
                if not (second := choices[done][throw]):
                    landed = Landed(throws[throw], done, course, strict)
                    second = _second_throws(landed.kept(choice_at(rules.skills[seat], landed)))
                    choices[done][throw] = second
                    yield None
                throw = second[floor(random() * 216)]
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
    skills = "".join(f"-{skill}" for skill in sorted(rules.skills))
    if len(race.steps) == 1:  # only the library asks for this one
        return f"centennial-{length}-{race.strict:d}-alone{skills}"
    return f"centennial-{length}-{race.strict:d}{rules.stealing:d}{rules.extra:d}{skills}"


def _turned(race: Race) -> bytes:
    steps, before = race.steps, race.seat - 1
    return bytes(steps[before:] + steps[:before] + race.rules.skills[before : race.seat])


def _layers(race: Race) -> Iterator[list[Race]]:
    """Nobody moves back, so only a position and its mirror image can lead to each other."""
    skills = sorted({race.rules.skills, race.rules.skills[::-1]})
    either_way = [race.rules._replace(manual=False, skills=each) for each in skills]
    race = race._replace(rules=either_way[0], seat=1)
    for ahead in reversed(range(max(race.steps), len(race.rules.course))):
        if len(race.steps) == 1:
            yield [race._replace(steps=(ahead,))]
            continue
        for behind in reversed(range(min(race.steps), ahead + 1)):
            pair = sorted({(ahead, behind), (behind, ahead)})
            yield [race._replace(rules=r, steps=steps) for r, steps in product(either_way, pair)]


SHORTCUTS = Shortcuts(
    _playouts,
    _solution,
    _turned,
    _layers,
    solved=(
        *(
            dict(zip(("strict", "extra", "steal", "oneway", "top"), mix, strict=True))
            for mix in product(*[(0, 1)] * 4, reading.TOPS)
        ),
        *({"reroll": 1, "skill": skill} for skill in SKILLS),
    ),
    assumes={
        "manual": N_("The odds assume that nobody misses a step or a steal."),
        "reroll": N_("The odds assume that people throw again for the most steps on average."),
    },
)
