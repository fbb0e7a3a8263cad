"""Tables that the tests of several features start from."""

from app.daily.document import Solved
from support.tab import Store, Tab

ALONE = "centennial/?players=1&manual=1&seed=123"
DAILY = "centennial/#daily"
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
    tab = Tab(store, DAILY)
    return tab.follow() if tab.going_to else tab


def done_on(day, store=None, zone=0):
    tab = on(day, store, zone)
    return tab.read() if tab.page == "centennial" else tab.solve()


def results(tab):
    """The turns of a game alone, or the tries at a puzzle."""
    stored = tab.dailies.results.items()
    return {str(day): r.tries if isinstance(r, Solved) else r.throws for day, r in stored}
