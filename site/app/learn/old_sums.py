"""Version 3 kept a book of climbs for each device, and summed up the older ones. The sums stay."""

from __future__ import annotations

from collections.abc import Mapping
from typing import NamedTuple

from app.learn.climb import HILLS, Climb, Earned
from app.learn.progress import Progress
from app.players.people import read_name
from app.storage.checked_json import Json, count, field, typed
from threedice.names import as_read


class OldSum(NamedTuple):
    """A child's part of a book. An earlier copy of the book may list what a later has summed."""

    child: str  # as it is read
    part: str  # the device, and the id that the child had there
    whole: Progress  # its stars include those that are `listed`
    listed: Mapping[str, Earned] = {}  # the climbs that are known, by hill and seed

    @classmethod
    def read(cls, value: object) -> OldSum:
        row = typed(value, dict, "old")
        listed = {dice: Earned.read(each) for dice, each in field(row, "listed", dict).items()}
        child, part = as_read(field(row, "child", str)), field(row, "part", str)
        return cls(child, part, Progress.read(row), listed)

    def as_json(self) -> Json:
        whole, listed = self.whole.as_json(), {k: e.spelled() for k, e in self.listed.items()}
        return {"child": self.child, "part": self.part, **whole, "listed": listed}

    @property
    def progress(self) -> Progress:
        """From the climbs that are not known."""
        listed = (sum(e.stars for k, e in self.listed.items() if k[:1] == str(h)) for h in HILLS)
        stars = (max(0, n - known) for n, known in zip(self.whole.stars, listed, strict=True))
        return self.whole._replace(stars=tuple(stars))

    def merged_with(self, other: OldSum) -> OldSum:
        """A book only grew."""
        a, b = self.whole, other.whole
        latest = max(a, b, key=lambda each: (sum(each.stars), each.latest)).latest
        whole = Progress(tuple(map(max, a.stars, b.stars)), a.finished | b.finished, latest)
        return self._replace(whole=whole, listed=self.listed_with(other.listed))

    def listed_with(self, more: Mapping[str, Earned]) -> dict[str, Earned]:
        return {**self.listed, **{k: e.merged_with(self.listed.get(k, e)) for k, e in more.items()}}


def read_old_climbs(books: Json) -> tuple[list[Climb], list[OldSum]]:
    sums: dict[tuple[str, str], OldSum] = {}

    def add(device: str, child: object, more: Progress, listed: Mapping[str, Earned]) -> None:
        key = as_read(read_name(child, "child")), f"{device} {typed(child, list, 'child')[0]}"
        was = sums.get(key) or OldSum(*key, Progress())
        sums[key] = was._replace(whole=was.whole.plus_later(more), listed=was.listed_with(listed))

    rows = []
    for device, book in books.items():
        for row in field(typed(book, dict, "books"), "sums", list):
            add(device, typed(row, dict, "sums").get("child"), Progress.read(row), {})
        for row in field(typed(book, dict, "books"), "climbs", list):
            rows.append((Climb.read(row), count(row.get("counted"), "counted"), device, row))
    furthest = {}
    for climb, _counted, device, row in sorted(rows, key=lambda each: each[0].how_far):
        # A climb that was taken up again went on as a copy, and its beginning may be in a sum.
        copies = (each for each in rows if each[0].dice == climb.dice)
        summed = min(each[1] for each in copies if each[0].is_of(climb.children))
        seats = climb.answers[: 3 * summed : 3]
        before = tuple(Earned(".." * seats.count(n)) for n in "12"[: len(climb.children)])
        furthest[device, climb[:3]] = climb._replace(before=before * bool(summed)), row["children"]
    for (device, _which), (climb, children) in furthest.items():
        for seat, child in enumerate(children, 1):
            stars = Progress.of({climb.dice: (earned := climb.earned(seat))}).stars
            add(device, child, Progress(stars), {f"{climb.hill} {climb.seed}": earned})
    return [climb for climb, _children in furthest.values()], list(sums.values())
