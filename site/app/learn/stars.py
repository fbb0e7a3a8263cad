"""What each child has earned, climb by climb. It is a set, so nothing in it can count twice."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from functools import cached_property

from app.learn.climb import HILLS, Climb, Dice, Earned
from app.storage.checked_json import Json, field, impossible, typed, versioned
from threedice.frozen import Frozen
from threedice.names import as_read
from threedice.versions import VERSION


class Stars(Frozen):
    # By the child's name as it is read. The empty one's wait until they are given to a name.
    by_child: Mapping[str, Mapping[Dice, Earned]] = {}

    @classmethod
    def read(cls, value: object) -> Stars:
        def dice(text: str) -> Dice:
            if text[:1] not in [*map(str, HILLS)] or text[1:2] != " ":
                raise impossible("stars", text)
            return int(text[0]), text[2:]

        def of_child(child: str, climbs: object) -> Stars:
            rows = typed(climbs, dict, "stars").items()
            return cls({as_read(child): {dice(key): Earned.read(row) for key, row in rows}})

        children = field(versioned(value), "children", dict).items()
        return cls().merged_with(*(of_child(*each) for each in children))

    def as_json(self) -> Json:
        children = {
            child: {f"{hill} {seed}": earned.spelled() for (hill, seed), earned in climbs.items()}
            for child, climbs in self.by_child.items()
        }
        return {"version": VERSION, "children": children}

    def __eq__(self, other: object) -> bool:
        """Whatever has been worked out so far."""
        return self is other or (isinstance(other, Stars) and self.by_child == other.by_child)

    @cached_property
    def totals(self) -> Mapping[str, int]:
        return {c: sum(e.stars for e in climbs.values()) for c, climbs in self.by_child.items()}

    def of(self, child: str) -> Mapping[Dice, Earned]:
        return self.by_child.get(as_read(child), {})

    def only(self, child: str) -> Stars:
        return Stars({as_read(child): self.of(child)} if self.of(child) else {})

    def without(self, child: str) -> Stars:
        return Stars({c: climbs for c, climbs in self.by_child.items() if c != as_read(child)})

    def renamed(self, old: str, new: str) -> Stars:
        return self.without(old).merged_with(Stars({as_read(new): self.of(old)}))

    def plus(self, climbs: Iterable[Climb]) -> Stars:
        return self.merged_with(
            *(
                Stars({as_read(child): {climb.dice: climb.earned(seat)}})
                for climb in climbs
                for seat, child in enumerate(climb.children, 1)
            )
        )

    def merged_with(self, *others: Stars) -> Stars:
        by_child = {child: dict(climbs) for child, climbs in self.by_child.items()}
        for child, climbs in (each for other in others for each in other.by_child.items()):
            for dice, earned in climbs.items():
                mine = by_child.setdefault(child, {})
                mine[dice] = earned.merged_with(mine[dice]) if dice in mine else earned
        return Stars(by_child)
