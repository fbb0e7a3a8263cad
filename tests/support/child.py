"""A child at Learn to add, who goes by what is on screen."""

import re
from itertools import combinations

from support.tab import Store, Tab

LEARN = "centennial/learn/"
HILL = f"{LEARN}?hill=1&seed=99"  # the child throws 2-1-5, and the computer 1-6-1


class Child(Tab):
    def __init__(self, store=None, address=HILL, **more):
        super().__init__(Store() if store is None else store, address, **more)

    def reload(self):
        return Child(self.store, f"{LEARN}?{self.query}")

    def watch(self):
        """Returns all that passed by itself, as it was worded."""
        seen = []
        while self.timer:
            seen.append(self.asked)
            self.tick()
        return seen

    @property
    def asked(self):
        return self.values("table", "h2")[0]

    @property
    def is_asked(self):
        return bool(self.find("controls", "#not-there"))

    @property
    def number(self):
        return int(re.search(r"\d+", self.asked)[0])

    @property
    def ways(self):
        """Without regard to what has been used."""
        buttons = self.find("table", "[id^=die-]")
        faces = [(die.id[-1], die.css_first(".die").attributes["aria-label"]) for die in buttons]
        picks = (dice for size in (1, 2, 3) for dice in combinations(faces, size))
        right = (dice for dice in picks if sum(int(face) for _, face in dice) == self.number)
        return ["".join(letter for letter, _ in dice) for dice in right]

    def tap(self, taps):
        """Letters are dice, r is Roll, and - says that it is not there."""
        for tap in taps:
            self.wait().send(*{"r": ["Roll"], "-": ["NotThere"]}.get(tap, ["PickDie", tap]))
        return self

    def climb(self, misses=lambda number: False, answers=999):
        """To the end, or for so many answers. A miss is to overlook a number that is there."""
        goal = self.model.climb.answered + answers
        while self.wait().dialog != "end" and self.model.climb.answered < goal:
            if not self.is_asked:
                self.tap("r")
                continue
            ways, before = self.ways, self.model.climb.answered
            self.tap("-" * bool(ways and misses(self.number)))
            for way in ways or "-":
                if self.model.climb.answered == before:
                    self.tap(way)
        return self

    def name(self, name, new=True):
        """If it is known, it is that child's."""
        for message in ("Open", "players"), ("AskForName", new), ("NameChild", name):
            self.send(*message)
        if "It is the same" in self.text("dialog"):
            self.press("It is the same", "dialog")
        self.send("Close")
        return self

    def choose(self, name, seat=1):
        self.send("Open", "players")
        self.press(name, "dialog") if seat == 1 else self.send("ChooseChild", 2, name)
        self.send("Close")
        return self

    @property
    def stars(self):
        """Everyone's, as Who's climbing lists them."""
        other = Tab(Store(self.store), LEARN)
        other.send("Open", "players")
        names = other.values("dialog", "[id^=seat1-] > .pawn + *")
        stars = other.values("dialog", "[id^=seat1-] > [aria-label*=' star']", "aria-label")
        counts = (int(label.split()[0].replace(",", "")) for label in stars)
        return dict(zip(names, counts, strict=True))

    def export(self):
        return Tab(self.store, "lcr/").export()

    def import_file(self, data):
        self.notices += Tab(self.store, "lcr/").import_file(data).notices
        self.send("Sync")
        return self
