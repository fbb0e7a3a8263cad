"""What lets the shared solver and simulator work quickly on Centennial."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import product

from threedice.dice import Faces, all_throws
from threedice.game import BREATHER, Playouts, Random, Shortcuts
from threedice.games.centennial import reading
from threedice.games.centennial.rules import Race, next_thrower
from threedice.text import N_


def _read_gently(
    gentle: tuple[int, ...],
    faces: Faces,
    steps: Sequence[int],
    seat: int,
    course: reading.Course,
    strict: bool,
    stealing: bool,
) -> tuple[reading.Chain, reading.Steals]:
    done, free = steps[seat - 1], reading.ALL_FREE
    if seat in gentle:
        chain = reading.longest_chains(faces, done, course[: done + 1], strict)[0][0]
    else:
        chain = reading.read_throw(faces, steps, seat, course, strict, stealing)[0]
    if not stealing or done + len(chain) == len(course):
        return chain, ()
    for combination in chain:
        free &= reading.LEAVES[strict][combination]
    thieves = [thief for thief in reading.opponents(seat, len(steps)) if thief not in gentle]
    return chain, reading.steals_from(faces, free, steps, thieves, course, strict)


def _playouts(race: Race, random: Random) -> Playouts:
    rules, strict, players = race.rules, race.strict, len(race.steps)
    course, length = rules.course, len(rules.course)
    stealing, throws = rules.stealing, all_throws(3)
    read = partial(_read_gently, rules.gentle) if rules.gentle else reading.read_throw
    while True:
        steps, seat, turns = list(race.steps), race.seat, 0
        while length not in steps:
            faces = throws[int(random() * 216)]
            chain, steals = read(faces, steps, seat, course, strict, stealing)
            steps[seat - 1] += len(chain)
            for thief, _ in steals:
                steps[thief - 1] += 1
            seat = next_thrower(seat, players, rules, bool(chain))
            turns += 1
            if not turns % BREATHER:
                yield None
        yield steps.index(length) + 1, turns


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
    for ahead in reversed(range(len(race.rules.course))):
        if len(race.steps) == 1:
            yield [race._replace(steps=(ahead,))]
            continue
        for behind in reversed(range(ahead + 1)):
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
