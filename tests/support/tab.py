"""A browser tab without the browser: the page's Python, a dict for storage, and the screen."""

import base64
import html
import json
import re
from itertools import count

from shell.runner import Runner
from shell.storage import PREFIX, RefusedError


class Store(dict):
    """`localStorage`, with one clock for all its tabs."""

    full = False

    def __init__(self, items=()):
        super().__init__(items)
        self.clock = count(1_800_000_000).__next__

    def set(self, key, text):
        if self.full:
            raise RefusedError(full=True)
        self[key] = text

    def remove(self, key):
        self.pop(key, None)

    def all_keys(self):
        return list(self)

    def under(self, start):
        return {key: text for key, text in self.items() if key.startswith(PREFIX + start)}


class Tab:
    def __init__(self, store, address, own=""):
        self.store, self.screen, self.timer = store, {}, None
        self.notices, self.said, self.toasts, self.downloads = [], [], [], []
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
            elif kind in lists:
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
