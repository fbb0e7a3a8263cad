"""In place of `pyodide.webloop`: there is no event loop."""

# A memory snapshot expects the same JavaScript objects as the real module takes hold of.
from pyodide_js._api import scheduleCallback  # noqa: F401


def _initialize_event_loop() -> None:
    pass
