"""Tables that the tests of several features start from."""

import json

from app.daily.document import Solved
from support.tab import Store, Tab, stocked
from threedice import start

ALONE = "centennial/?players=1&manual=1&seed=123"
EARLY_DAILY = "centennial/?players=1&manual=1&seed=2026-12-25-2"  # now an ordinary game alone
PUZZLE = "centennial/puzzle/?level=2&seed=123"
DOT, C = 2, 5


def tapped_in(query, *faces):
    tab = Tab(Store(), f"lcr/?players=3&mode=device&dice=own&chips=1&{query}")
    tab.rename(["Ann", "Bo", "Cy"])
    for face in faces:
        tab.send("TapFace", face)
    return tab


def on(day, store=None, zone=0):
    store = Store() if store is None else store
    store.today = day, zone
    tab = Tab(store, "centennial/#daily")
    return tab.follow() if tab.going_to else tab


def done_on(day, store=None, zone=0):
    return on(day, store, zone).solve()


def with_games_alone(*days):
    """A store with the results of these days from when the daily was a game alone."""
    row = {"game": "id", "throws": 20, "par": 20, "seconds": 40, "hints": 0, "missed": "0" * 20}
    results = {day: {**row, "at": 0, "zone": 0, "streak": 1} for day in days}
    dailies = {"version": 3, "results": results, "best_streak": 0}
    return Store({"threedice:dailies": json.dumps(dailies)})


def results(tab):
    """The turns of a game alone, or the tries at a puzzle."""
    stored = tab.dailies.results.items()
    return {str(day): r.tries if isinstance(r, Solved) else r.throws for day, r in stored}


def with_long_games():
    """Enough moves that Export and Import take them in several slices."""
    matches = (start("lcr", seed, players=10, chips=10, wild=1).finish() for seed in range(16))
    return stocked(matches)
