"""A child at Learn to add, who goes by what is on screen."""

from itertools import combinations

from support.tab import Store, Tab

LEARN = "centennial/learn/"
HILL = f"{LEARN}?hill=1&seed=99"  # 2-1-5 makes 1 and 2, and then come 6-3-1 and 5-4-6


def taps_for(number, faces):
    """The right answer to a question as the page spells it."""
    dice = list(zip("abc", map(int, faces.split()), strict=True))
    picks = (each for size in (1, 2, 3) for each in combinations(dice, size))
    right = (each for each in picks if sum(face for _, face in each) == number)
    return next(("".join(letter for letter, _ in each) for each in right), "-")


class Child(Tab):
    def __init__(self, store=None, address=HILL, **more):
        super().__init__(Store() if store is None else store, address, **more)

    def reload(self):
        return Child(self.store, f"{LEARN}?{self.query}", bookmark=self.screen["address"][1])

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
    def question(self):
        """Its number and faces, while it waits for an answer."""
        found = (each.attributes for each in self.find("table", "[data-testid=question]"))
        return next(((int(each["data-number"]), each["data-faces"]) for each in found), None)

    @property
    def turns(self):
        return int(self.values("table", "[data-turns]", "data-turns")[0])

    def tap(self, taps):
        """Letters are dice, r is Roll, and - says that it is not there."""
        for tap in taps:
            self.wait().send(*{"r": ["Roll"], "-": ["NotThere"]}.get(tap, ["PickDie", tap]))
        return self

    def climb(self, misses=lambda number: False, answers=999):
        """To the end, or for so many answers. A miss is to overlook a number that is there."""
        goal = self.model.climb.answered + answers
        while self.wait().dialog != "end" and self.model.climb.answered < goal:
            if not (question := self.question):
                self.tap("r")
                continue
            taps = taps_for(*question)
            self.tap("-" * (taps != "-" and misses(question[0])) + taps)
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
