"""Who is climbing, and the latest climbs. With `Stars` they make each child's total."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable
from functools import reduce
from typing import NamedTuple

from app.learn.climb import HILLS, Climb, Dice, Earned
from app.learn.old_sums import OldSum, read_old_climbs
from app.learn.progress import Progress
from app.learn.stars import Stars
from app.players.people import Names, read_names, respelled
from app.storage.checked_json import Json, field, versioned
from threedice.names import as_read
from threedice.versions import VERSION


class Learning(NamedTuple):
    chosen: Names = ("",)  # who is climbing here
    climbs: tuple[Climb, ...] = ()  # the one last played comes last
    old: tuple[OldSum, ...] = ()

    @classmethod
    def read(cls, value: object) -> Learning:
        document = versioned(value)
        chosen = read_names(document, "chosen")
        if field(document, "version", int) < 4:
            climbs, old = read_old_climbs(field(document, "books", dict))
            here = document.get("device")
            own = read_old_climbs(
                {k: v for k, v in field(document, "books", dict).items() if k == here}
            )
            chosen = chosen or next((c.children for c in own[0][::-1]), ())
        else:
            climbs = list(map(Climb.read, field(document, "climbs", list)))
            old = list(map(OldSum.read, field(document, "old", list)))
        return cls().merged_with(cls(chosen, tuple(climbs), tuple(old))).with_chosen(chosen)

    def as_json(self) -> Json:
        climbs, old = (
            [each.as_json() for each in self.climbs],
            [each.as_json() for each in self.old],
        )
        return {"version": VERSION, "chosen": self.chosen, "climbs": climbs, "old": old}

    def with_chosen(self, children: Names) -> Learning:
        return self._replace(chosen=(*{as_read(c): c for c in children}.values(),)[:2] or ("",))

    def furthest(self) -> dict[Dice, Climb]:
        """The climbs of those who are climbing. The one last played comes last."""
        found: dict[Dice, Climb] = {}
        for climb in (each for each in self.climbs if each.is_of(self.chosen)):
            found[climb.dice] = max(climb, found.pop(climb.dice, climb), key=lambda c: c.how_far)
        return found

    def unfinished(self, hill: int = 0) -> Climb | None:
        """Their last climb, or their last on that hill."""
        theirs = reversed(self.furthest().values())
        last = next((c for c in theirs if not hill or (c.hill == hill and not c.practice)), None)
        return None if not last or last.finished else last

    def climb_with(self, stars: Stars, dice: Dice) -> Climb:
        """Theirs where it stands, or else a new one."""
        if climb := self.furthest().get(dice):
            return climb
        latest, none = Stars().plus(c for c in self.climbs if c.dice == dice), Earned()
        before = [
            stars.of(c).get(dice, none).merged_with(latest.of(c).get(dice, none))
            for c in self.chosen
        ]
        is_new = not any(each.answers for each in before)
        return Climb(dice[1], dice[0], self.chosen, before=() if is_new else tuple(before))

    def totals(self, stars: Stars) -> Counter[str]:
        """By each name as it is read. It is quicker than `progress`, as every answer needs it."""
        totals = Counter(stars.totals)
        for child, climbs in Stars().plus(self.climbs).by_child.items():
            older = stars.by_child.get(child, {})
            both = ((each, older.get(dice, Earned())) for dice, each in climbs.items())
            totals[child] += sum(each.merged_with(was).stars - was.stars for each, was in both)
        for each in self.old:
            totals[each.child] += sum(each.progress.stars)
        return totals

    def progress(self, stars: Stars, child: str) -> Progress:
        theirs = self.only(child)
        known = Progress.of(stars.only(child).plus(theirs.climbs).of(child))
        return reduce(Progress.plus_later, (*(each.progress for each in theirs.old), known))

    def next_hill(self, stars: Stars) -> int:
        """Two children go at the pace of the one who is behind."""
        done = min(max(self.progress(stars, child).finished, default=0) for child in self.chosen)
        return min(done + 1, HILLS[-1])

    def only(self, child: str) -> Learning:
        key = as_read(child)
        climbs = tuple(each for each in self.climbs if key in map(as_read, each.children))
        return Learning(("",), climbs, tuple(each for each in self.old if each.child == key))

    def without(self, climbs: Iterable[Climb]) -> Learning:
        gone = set(climbs)
        return self._replace(climbs=tuple(each for each in self.climbs if each not in gone))

    def without_child(self, child: str) -> Learning:
        theirs = self.only(child)
        rest = tuple(name for name in self.chosen if as_read(name) != as_read(child))
        old = tuple(each for each in self.old if each not in theirs.old)
        return self.without(theirs.climbs).with_chosen(rest)._replace(old=old)

    def renamed(self, old: str, new: str) -> Learning:
        climbs = tuple(c._replace(children=respelled(c.children, old, new)) for c in self.climbs)
        sums = tuple(
            s._replace(child=as_read(new)) if s.child == as_read(old) else s for s in self.old
        )
        return (
            Learning()
            .merged_with(Learning((), climbs, sums))
            .with_chosen(respelled(self.chosen, old, new))
        )

    def with_latest(self, climb: Climb) -> Learning:
        """It is the latest, whatever any clock has said."""
        if any(each.goes_on_from(climb) for each in self.climbs):
            return self
        at = max((climb.at, *(each.at + 1 for each in self.climbs[-1:])))
        rest = (each for each in self.climbs if not climb.goes_on_from(each))
        return self._replace(climbs=(*rest, climb._replace(at=at)))

    def merged_with(self, other: Learning) -> Learning:
        """Copies of a climb that have gone different ways both stay."""
        copies: dict[Dice, list[Climb]] = {}
        for climb in sorted((*self.climbs, *other.climbs), key=lambda c: c.how_far, reverse=True):
            if not any(each.goes_on_from(climb) for each in copies.setdefault(climb.dice, [])):
                copies[climb.dice].append(climb)
        climbs = sorted((c for each in copies.values() for c in each), key=lambda c: (c.at, c))
        old: dict[tuple[str, str], OldSum] = {}
        for each in *self.old, *other.old:
            old[each[:2]] = old.get(each[:2], each).merged_with(each)
        return Learning(self.chosen, tuple(climbs), tuple(old.values()))
