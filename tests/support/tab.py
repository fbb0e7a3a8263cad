"""A browser tab without the browser: the page's Python, a dict for storage, and the screen."""

import base64
import html
import json
import re
from itertools import count

from shell.runner import Runner
from shell.storage import PREFIX, RefusedError
from threedice.keeping.saves import Save


class Store(dict):
    """`localStorage`, with one clock for all its tabs."""

    full = False
    writes = 0
    refusing = ()  # writes by their number, from 0, or by the beginning of their key

    def __init__(self, items=()):
        super().__init__(items)
        self.clock = count(1_800_000_000).__next__

    def set(self, key, text):
        self.writes += 1
        if self.full or self.writes - 1 in self.refusing or key.split(":")[1] in self.refusing:
            raise RefusedError(full=True)
        self[key] = text

    def remove(self, key):
        self.pop(key, None)

    def all_keys(self):
        return list(self)

    def under(self, start):
        return {key: text for key, text in self.items() if key.startswith(PREFIX + start)}


def stocked(matches, at=0):
    """A store with these games, a millisecond apart."""
    saves = (Save.of(match, f"id{n}", 1, n) for n, match in enumerate(matches, at))
    return Store({f"{PREFIX}game:{s.game.name}:{s.id}": json.dumps(s.document()) for s in saves})


class Tab:
    def __init__(self, store, address, own=""):
        self.store, self.screen, self.timer = store, {}, None
        self.notices, self.said, self.toasts, self.downloads = [], [], [], []
        self.standing = []  # the notices that have not been withdrawn: text, topic and offer
        self.runner = Runner(store, store.clock)
        self.page, _, query = address.partition("/?")
        self.send("start", self.page, f"https://example.test/{self.page}/", query, own)

    def send(self, name, value="", *texts):
        commands = json.loads(self.runner.handle(json.dumps([name, str(value), texts])))
        lists = {"notice": self.notices, "say": self.said, "toast": self.toasts}
        for kind, *values in commands:
            assert kind != "fault", values[1]
            if kind == "show":
                self.screen |= values[0]
            elif kind == "schedule":
                self.timer = None if values[1] is None else values
            elif kind == "download":
                self.downloads.append(values[1])
            elif kind == "withdraw":
                self.standing = [line for line in self.standing if line[1:2] != values]
            elif kind in lists:
                self.standing += [values] * (kind == "notice")
                lists[kind].append(values[0])
        return commands

    @property
    def model(self):
        return self.runner.program.model

    @property
    def match(self):
        return self.model.match

    @property
    def query(self):
        return self.screen["address"][0]

    @property
    def keeper(self):
        return self.runner.keeper

    @property
    def record(self):
        return self.keeper.record(self.match.game).total()

    @property
    def kept(self):
        saves = self.keeper.saves(self.match.game)
        return sorted((save.seed, save.turns) for save in saves if save.unfinished or save.winner)

    def press(self, label, part):
        """The first button with this label."""
        buttons = re.findall(r"<button([^>]*)>(.*?)</button>", self.screen[part])
        marks = next(dict(re.findall(r'data-(\w+)="(.*?)"', a)) for a, b in buttons if label in b)
        self.send(marks["do"], marks.get("value", ""))
        return self

    def text(self, part):
        return " ".join(html.unescape(re.sub(r"<[^>]*>", " ", self.screen[part])).split())

    def tick(self):
        (token, _), self.timer = self.timer, None
        return self.send("tick", token)

    def play(self, turns):
        goal = self.match.turns + turns
        while self.match.turns < goal:
            self.tick() if self.timer else self.send("roll")
        return self

    def finish(self):
        self.send("auto")
        while self.timer:
            self.tick()
        return self

    def work(self, tables=None):
        """Let the odds settle. `tables` answers for the solved ones; without it they never come."""
        commands = self.send("sync")
        for name, table in self.runner.program.screen.forecast._tables.items():
            if table is None:
                data = base64.b64encode((tables or {}).get(name, b"")).decode()
                commands = self.send("fetched", name, data)
        while ["work"] in commands:
            commands = self.send("work")
        return self

    def reload(self):
        return Tab(self.store, f"{self.page}/?{self.query}", self.screen["address"][1])

    def export(self):
        self.send("export")
        return self.downloads[-1].encode()

    def import_file(self, data):
        self.send("import", len(data), base64.b64encode(data).decode())
        return self
