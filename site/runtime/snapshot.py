"""Imported before Python's memory is copied (snapshot-worker.js).

All that a start needs is loaded here, but nothing that holds on to the page or a random source.
"""

import base64  # noqa: F401 (PyScript's own package needs it)
import gc
import inspect  # noqa: F401 (the same)

import app.run  # noqa: F401
import games  # noqa: F401

gc.collect()
gc.freeze()
