"""The engine's edge: new seeds and ids from the system's random source, and today's date."""

import os
import time

from threedice.dice import spelled


def fresh_seed() -> str:
    return spelled(int.from_bytes(os.urandom(16)))


def fresh_id() -> str:
    return spelled(int.from_bytes(os.urandom(16)), 12)


def today() -> str:
    return time.strftime("%Y-%m-%d")
