"""Imported before Python's memory is copied (snapshot-worker.js).

All that a start needs is loaded here, but nothing that holds on to the page or a random source.
"""

import gc

import app.core.loop  # noqa: F401
import runtime.parts  # noqa: F401
from games import VIEWS

list(VIEWS.values())
gc.collect()
gc.freeze()
