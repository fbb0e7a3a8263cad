"""A device after 30,000 games and 5,000 climbs: a few real ones of each kind, under other seeds."""

from itertools import cycle
from random import Random

from app.learn.document import STARS
from app.learn.stars import Stars
from app.stats.document import RECORDS
from app.stats.record import Record, result_of
from support.child import LEARN, Child
from support.tab import Store, Tab
from threedice import start
from threedice.dice import spelled
from threedice.games.centennial.learn.hills import HILLS

LONG_AGO = 1_700_000_000_000


def after_years():
    store, random = Store(), Random(1)
    for game, document in RECORDS.items():
        played = [Tab(store, f"{game}/?seed={n}").finish().match for n in range(20)]
        results = cycle(
            result_of(match, 0) for match in (*played, start(game, 1, players=8).finish())
        )
        rows = {}
        for n, result in zip(range(15_000 - len(played)), results, strict=False):
            another = result._replace(at=LONG_AGO + n, fingerprint=random.randbytes(6).hex())
            rows.setdefault(result.setup, []).append(another.row)
        older = Record({setup: "".join(each) for setup, each in rows.items()})
        document.change(Tab(store, "").storage, older.merged_with)
    child, climbs = Child(store, LEARN).name("Mia"), {}
    real = [child.go(f"{LEARN}?hill={hill}&seed=1").climb().model.climb for hill in HILLS]
    for n, climb in zip(range(5_000), cycle(real)):
        climbs[climb.hill, spelled(random.getrandbits(64))] = climb.earned(1)._replace(
            at=LONG_AGO + n
        )
    STARS.change(child.storage, lambda _: Stars({"mia": climbs}))
    return store
