"""Imported before Python's memory is copied (static/js/snapshot-worker.js).

All that a start needs is loaded here, but nothing that holds on to the page or a random source.
"""

import base64  # noqa: F401 (PyScript's own package needs it)
import gc
import inspect  # noqa: F401 (the same)

import shell.runner  # noqa: F401
from shell.games import view_of
from threedice.games import GAMES

for game in GAMES.values():
    view_of(game)

gc.collect()
gc.freeze()
