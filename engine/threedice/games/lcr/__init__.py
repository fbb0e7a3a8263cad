"""Left Right Center: pass chips as the dice say, and be the last to hold any."""

from __future__ import annotations

from typing import TYPE_CHECKING

from threedice.game import Game
from threedice.games.lcr.rules import USUAL_CHIPS, start
from threedice.games.lcr.words import tell
from threedice.settings import Setting, table_settings

if TYPE_CHECKING:
    from threedice.odds.shortcuts import Shortcuts


def _shortcuts() -> Shortcuts:
    from threedice.games.lcr.odds import SHORTCUTS

    return SHORTCUTS


LCR = Game(
    "lcr",
    "Left Right Center",
    (
        *table_settings(fewest=3, most=10, usual=4),
        Setting(
            "chips",
            "Starting chips",
            "Every seat starts with that many chips.",
            tuple(range(1, 11)),
            USUAL_CHIPS,
            house=True,
        ),
        Setting(
            "wild",
            "Wild",
            "One dot becomes a W, which takes a chip from an opponent of your choice. "
            "Three Ws take the centre.",
            house=True,
        ),
    ),
    start,
    tell,
    _shortcuts,
)
