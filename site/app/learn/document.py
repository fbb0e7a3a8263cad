"""The children's climbs in storage.

Each device writes only in a book of its own, which only grows. So of two copies of a book Import
keeps the longer, and nothing counts twice. Old climbs are summed up, which changes no total.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from typing import NamedTuple

from app.learn.climb import Climb
from app.learn.progress import Progress
from app.players.people import People, Person, Persons, read_persons
from app.storage.checked_json import Json, count, field, identifier, impossible, typed, versioned
from app.storage.document import Document
from app.storage.safe_storage import SafeStorage
from threedice.fresh import fresh_id
from threedice.text import N_
from threedice.versions import VERSION

KEPT = 30  # climbs, one by one
MOST_CHILDREN = 60  # in a book: two classes


def ids_of(people: People, children: Iterable[Person]) -> tuple[str, ...]:
    """As they are known now. A second child needs a name, so all without one are the same."""
    return tuple(child.id if child.name else "" for child in people.today(children))


class Book(NamedTuple):
    climbs: tuple[Climb, ...] = ()  # the oldest first; only the last can still change
    summed: int = 0  # how many came before those
    sums: Mapping[Person, Progress] = {}  # of them

    @classmethod
    def read(cls, value: object) -> Book:
        document = typed(value, dict, "books")
        if not (climbs := tuple(map(Climb.read, field(document, "climbs", list)))):
            raise impossible("climbs", [])
        rows = (typed(each, dict, "sums") for each in field(document, "sums", list))
        sums = {Person.read(row.get("child"), "child"): Progress.read(row) for row in rows}
        return cls(climbs, count(document.get("summed"), "summed"), sums)

    def as_json(self) -> Json:
        sums = [{"child": child, **each.as_json()} for child, each in self.sums.items()]
        return {"climbs": [c.as_json() for c in self.climbs], "summed": self.summed, "sums": sums}

    @property
    def length(self) -> tuple[int, tuple[int, int]]:
        return self.summed + len(self.climbs), self.climbs[-1].how_far

    def with_first_summed(self) -> Book:
        sums, (first, *rest) = dict(self.sums), self.climbs
        for seat, child in enumerate(first.children, 1):
            sums[child] = sums.pop(child, Progress()).then(Progress.of(first, seat))
        return Book(tuple(rest), self.summed + 1, dict([*sums.items()][-MOST_CHILDREN:]))


class Learning(NamedTuple):
    device: str = ""  # this one; drawn anew if this document is lost, so that no book is reused
    chosen: Persons = ()  # who is climbing here, if anyone has said
    books: Mapping[str, Book] = {}  # by device

    @classmethod
    def read(cls, value: object) -> Learning:
        document = versioned(value)
        device, books = field(document, "device", str), field(document, "books", dict).items()
        return cls(
            device and identifier(device, "device"),
            read_persons(document.get("chosen"), "chosen")[:2],
            {identifier(id, "books"): Book.read(book) for id, book in books},
        )

    def as_json(self) -> Json:
        books = {device: book.as_json() for device, book in self.books.items()}
        return {"version": VERSION, **self._asdict(), "books": books}

    @property
    def climbs(self) -> list[Climb]:
        return [climb for book in self.books.values() for climb in book.climbs]

    def children(self, people: People) -> Persons:
        """Who is climbing: at first, whoever plays alone on this device."""
        chosen = people.today(self.chosen or [people.lone_player])
        return tuple(dict(zip(ids_of(people, chosen), chosen, strict=True)).values())

    def climbs_of(self, people: People, children: Persons) -> dict[tuple[str, int], Climb]:
        """By seed and hill, the copy that has come furthest. The one last played comes last."""
        ids, found = ids_of(people, children), dict[tuple[str, int], Climb]()
        for climb in sorted(self.climbs, key=lambda each: each.at):
            if ids_of(people, climb.children) == ids:
                other = found.pop(climb[:2], climb)
                found[climb[:2]] = max(climb, other, key=lambda each: each.how_far)
        return found

    def unfinished(self, people: People, hill: int = 0) -> Climb | None:
        """The last climb of those who are climbing, or their last on that hill."""
        theirs = self.climbs_of(people, self.children(people)).values()
        last = next((each for each in reversed(theirs) if hill in (0, each.hill)), None)
        return None if not last or last.finished else last

    def progress(self, people: People) -> dict[str, tuple[Person, Progress]]:
        """By `ids_of`, for all who have climbed."""
        found: dict[str, tuple[Person, Progress]] = {}
        for child, more in self._counting_once(people)._parts():
            (id,), (now,) = ids_of(people, [child]), people.today([child])
            found[id] = now, (found[id][1] if id in found else Progress()).then(more)
        return found

    def progress_of(self, people: People, children: Persons) -> list[Progress]:
        known = self.progress(people)
        return [known[id][1] if id in known else Progress() for id in ids_of(people, children)]

    def next_hill(self, people: People) -> int:
        """Two children go at the pace of the one who is behind."""
        return min(each.next_hill for each in self.progress_of(people, self.children(people)))

    def having(self, climb: Climb, people: People) -> Learning:
        """A climb that is taken up again after another, or elsewhere, goes on as a new copy."""
        book = self.books.get(self.device, Book())
        copies = (each for each in self.climbs if each.is_copy_of(climb))
        known = max(copies, key=lambda each: each.how_far, default=None)
        if known and known.how_far >= climb.how_far:
            return self
        if known and book.climbs and book.climbs[-1] is known:
            climbs = *book.climbs[:-1], climb._replace(counted=known.counted)
        else:
            climbs = *book.climbs, climb._replace(counted=known.answered if known else 0)
        books = {**self.books, self.device: book._replace(climbs=climbs)}
        return self._replace(books=books)._bounded(people)

    def joined(self, other: Learning) -> Learning:
        books = dict(self.books)
        for device, book in other.books.items():
            books[device] = max(books.get(device, book), book, key=lambda each: each.length)
        return self._replace(books=books, chosen=self.chosen or other.chosen)

    def _parts(self) -> Iterator[tuple[Person, Progress]]:
        """The oldest first."""
        for book in self.books.values():
            yield from book.sums.items()
        for climb in sorted(self.climbs, key=lambda each: each.at):
            for seat, child in enumerate(climb.children, 1):
                yield child, Progress.of(climb, seat)

    def _counting_once(self, people: People) -> Learning:
        """Where two devices have asked the same questions, the first answers count."""
        answered: dict[object, int] = {}
        climbs = {device: list(book.climbs) for device, book in self.books.items()}
        places = (
            (each.counted, each.at, device, place)
            for device in climbs
            for place, each in enumerate(climbs[device])
        )
        for counted, _at, device, place in sorted(places):
            climb = climbs[device][place]
            game = climb.seed, climb.hill, ids_of(people, climb.children)
            climbs[device][place] = climb._replace(counted=max(counted, answered.get(game, 0)))
            answered[game] = max(climb.answered, answered.get(game, 0))
        books = {d: book._replace(climbs=tuple(climbs[d])) for d, book in self.books.items()}
        return self._replace(books=books)

    def _bounded(self, people: People) -> Learning:
        """Each book keeps its last climb, as its device may be going on with that."""
        if (surplus := len(self.climbs) - max(KEPT, len(self.books))) <= 0:
            return self
        books = dict(self._counting_once(people).books)
        for _ in range(surplus):
            spare = ((b.climbs[0].at, device) for device, b in books.items() if len(b.climbs) > 1)
            _at, oldest = min(spare)
            books[oldest] = books[oldest].with_first_summed()
        return self._replace(books=books)


LEARNING: Document[Learning] = Document(
    key="learning",
    empty=Learning,
    read=Learning.read,
    write=Learning.as_json,
    merge=lambda mine, theirs, importing: mine.joined(theirs),
    games=lambda learning: {(*climb[:2], climb.entries) for climb in learning.climbs},
    choices=lambda learning: learning.chosen,
    title=N_("the stars"),
    if_unreadable=N_("The list of stars could not be opened: {reason}."),
    if_newer=N_(
        "The list of stars belongs to a newer version of Three Dice, so this page cannot save "
        "changes to it."
    ),
)


def keep_climb(storage: SafeStorage, climb: Climb, people: People) -> None:
    spare, dated = fresh_id(), climb._replace(at=storage.now())
    LEARNING.change(
        storage, lambda now: now._replace(device=now.device or spare).having(dated, people)
    )
