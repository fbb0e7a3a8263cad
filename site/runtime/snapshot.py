"""Imported before Python's memory is copied (snapshot-worker.js).

All that a start needs is loaded here, but nothing that holds on to the page or a random source.
"""

import gc

import app.shell.loop  # noqa: F401
import games  # noqa: F401

gc.collect()
gc.freeze()
