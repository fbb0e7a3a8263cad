"""The command line, and so the library, at its slowest."""

import subprocess
import sys
import time
from collections import defaultdict

from benchmarks.lab import against, print_table, spread

BARE = "--version"
COMMANDS = (
    "puzzle --level 4 --seed 2027-01-08",
    "play lcr --players 10 --chips 10 --wild 1 --seed 318",
    "odds lcr --chips 1,1,0,0,0",
    "odds lcr --players 5",
    "odds lcr --players 10 --chips 10 --wild 1",
    "odds centennial --players 8",
    "odds centennial --players 8 --strict 1",
    "odds centennial --reroll 1",
    "odds centennial --reroll 1 --players 8",
    "simulate lcr --players 10 --chips 10 --wild 1 --dotout 1",
)


def measure(lab, rounds):
    seen = defaultdict(list)
    for _ in range(rounds):
        for command in (BARE, *COMMANDS):
            words, began = [sys.executable, "-m", "threedice", *command.split()], time.monotonic()
            subprocess.run(words, capture_output=True, check=True)
            seen[command].append((time.monotonic() - began) * 1000)
    print_table(
        f"A command, in ms, and as a ratio to {BARE}, which took {spread(seen[BARE])}",
        ["Command", "Time"],
        [[f"`{each}`", against(seen[each], seen[BARE], 0, 0, 1)] for each in COMMANDS],
    )
