"""Centennial: count from 1 up to 12 and back with three dice."""

from __future__ import annotations

from typing import TYPE_CHECKING

from threedice.game import Game
from threedice.games.centennial.rules import start
from threedice.games.centennial.words import tell
from threedice.settings import Setting, table_settings

if TYPE_CHECKING:
    from threedice.odds.shortcuts import Shortcuts


def _shortcuts() -> Shortcuts:
    from threedice.games.centennial.odds import SHORTCUTS

    return SHORTCUTS


CENTENNIAL = Game(
    "centennial",
    "Centennial",
    (
        *table_settings(fewest=2, most=8, usual=2),
        Setting(
            "strict",
            "Each die once",
            "A die that has counted in a throw cannot count again, alone or in a sum.",
            live=True,
        ),
        Setting("extra", "Extra throw", "A thrower who gains a step throws again.", house=True),
        Setting("steal", "No stealing", "Only the thrower can use a throw.", default=1, house=True),
        Setting("oneway", "One way", "The course ends at 12.", house=True),
        Setting(
            "manual",
            "Read it yourself",
            "People pick the dice for each number and claim their own steals. "
            "What they overlook is free to steal.",
            house=True,
        ),
    ),
    start,
    tell,
    _shortcuts,
)
