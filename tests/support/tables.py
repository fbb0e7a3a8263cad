"""Tables that the tests of several features start from."""

from support.tab import Store, Tab

ALONE = "centennial/?players=1&manual=1&seed=123"
DAILY = "centennial/#daily"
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
    return Tab(store, DAILY)


def results(tab):
    return {str(day): r.throws for day, r in tab.dailies.results.items()}
