"""All that was done at a puzzle, as one text that only grows, and the tries that it comes to.

A digit plays the throw at that place. `2h14bb6` plays three throws and takes a hint, takes two
throws back, and plays throw 6 as the second of try 2.
"""

import re
from functools import lru_cache

from threedice.games.centennial.puzzle.rules import Puzzle

HINT, TAKE_BACK, START_AGAIN = "h", "b", " "


def is_history(text: str) -> bool:
    return bool(re.fullmatch(f"[1-9{HINT}{TAKE_BACK}{START_AGAIN}]*", text))


@lru_cache(maxsize=8)
def tries_in(history: str) -> tuple[str, ...]:
    """Each with its throws from the start, and its hints. The last is the one under way."""
    tries, has_thrown = [""], False
    for entry in history:
        if entry not in (TAKE_BACK, START_AGAIN):
            tries[-1] += entry
            has_thrown |= entry != HINT
            continue
        if has_thrown:
            tries.append(tries[-1])
            has_thrown = False
        # A hint stays, as the mistake that it showed may lie further back.
        kept = tries[-1].rstrip(HINT)[:-1] + HINT * tries[-1].endswith(HINT)
        tries[-1] = kept if entry == TAKE_BACK else ""
    return tuple(tries)


def played_through(puzzle: Puzzle, entries: str) -> Puzzle:
    """Of one try. Import deals nothing, so an edited file can hold a throw that is not playable."""
    puzzle = puzzle.restart()
    for place in map(int, entries.replace(HINT, "")):
        if place in puzzle.playable:
            puzzle = puzzle.play(place)
    return puzzle
