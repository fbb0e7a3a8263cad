"""A browser tab without the browser: the page's Python, a dict for storage, and the screen."""

import base64
import json
import re
from functools import cache
from itertools import count

from app.daily.document import DAILIES
from app.players.document import PEOPLE
from app.saves.evening import EVENING
from app.saves.friends import FRIENDS
from app.saves.save import Save
from app.saves.store import saves_of
from app.seating.messages import SeatChange
from app.shell.loop import Loop
from app.stats.document import RECORDS
from app.storage.safe_storage import PREFIX, RefusedError
from builder.languages import editions
from games import VIEWS
from support import page_html

SITE = "https://example.test/"
OF_WHO_IS_PLAYING = {
    "Rename",
    "SamePerson",
    *(kind.__name__ for kind in SeatChange.__subclasses__()),
}


@cache
def edition(code):
    return next(each for each in editions() if each.code == code)


class Store(dict):
    """`localStorage`, with one clock for all its tabs."""

    full = False
    writes = 0
    today = "2026-12-25", 0
    seconds = 0  # of the monotonic clock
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
    return Store({f"{PREFIX}game:{s.game.name}:{s.id}": json.dumps(s.as_json()) for s in saves})


class Tab:
    def __init__(self, store, address, bookmark="", still=True, language="en"):
        """`still` is a device that asks for no motion: a turn is then shown all at once."""
        self.store, self.screen, self.timer = store, {}, None
        self.notices, self.said, self.toasts, self.downloads, self.fetching = [], [], [], [], []
        self.sounds, self.aloud, self.going_to = [], [], []
        self.standing = []  # the notices that have not been withdrawn: text, topic and offer
        self.loop = Loop(VIEWS, store, store.clock, lambda: store.seconds)
        if language != "en":
            self.speak(language)
        self.send("Today", *store.today)
        self.send("Motion", still)
        self.go(address, bookmark)

    def go(self, address, bookmark="", left_with=None):
        """To another page, with the same Python."""
        page, query = re.fullmatch(r"([^?#]*)\??(.*)", address.removeprefix(SITE), re.S).groups()
        self.page, self.screen, self.standing = page.rstrip("/"), {}, []
        self.timer = self.clock = None
        self.send("Arrive", self.page, f"{SITE}{self.page}/", query, bookmark, left_with)
        return self

    def follow(self):
        """To the page that Python has asked for."""
        return self.go(self.going_to.pop())

    def speak(self, code):
        self.send("Translate", edition(code).for_python)
        self.send("Language", code, {})
        return self

    def send(self, *message):
        """Who's playing is opened for a message that only it knows, and closed again."""
        if message[0] not in OF_WHO_IS_PLAYING or self.dialog == "players":
            return self._send(*message)
        self._send("Open", "players")
        return self._send(*message) + self._send("Close")

    def _send(self, *message):
        effects = json.loads(self.loop.handle(json.dumps(message)))
        lists = {
            "Notice": self.notices,
            "Say": self.said,
            "Toast": self.toasts,
            "Fetch": self.fetching,
            "Play": self.sounds,
            "Speak": self.aloud,
            "GoTo": self.going_to,
        }
        assert [kind for kind, *_ in effects].count("Draw") <= 1
        for kind, *values in effects:
            assert kind != "Fault", values[1]
            if kind == "Draw":
                self.screen |= values[0]
            elif kind == "Schedule":
                self.timer = None if values[1] is None else values
            elif kind == "ShowClock":
                self.clock = tuple(values)
            elif kind == "Download":
                self.downloads.append(values[1])
            elif kind == "Withdraw":
                self.standing = [line for line in self.standing if line[1:2] != values]
            elif kind == "Reword":
                old, new, label = values
                self.standing = [
                    [new, topic, offer and [label, offer[1]]]
                    if text == old
                    else [text, topic, offer]
                    for text, topic, offer in self.standing
                ]
            elif kind in lists:
                self.standing += [values] * (kind == "Notice")
                lists[kind].append(values[0])
        return effects

    @property
    def model(self):
        return self.loop.model

    @property
    def match(self):
        return self.model.match

    @property
    def names(self):
        return tuple(player.name for player in self.model.players)

    @property
    def query(self):
        return self.screen["address"][0]

    @property
    def dialog(self):
        """The name of the sheet that is open, if any."""
        sheets = self.find("dialog", "[id^=sheet-]") if self.screen.get("dialog") else ()
        return "".join(sheet.id.removeprefix("sheet-") for sheet in sheets)

    @property
    def storage(self):
        return self.loop.storage

    @property
    def saves(self):
        return saves_of(self.storage, self.match.game)

    @property
    def record(self):
        return RECORDS[self.match.game.name].get(self.storage).total

    @property
    def people(self):
        return PEOPLE.get(self.storage)

    @property
    def evening(self):
        return EVENING.get(self.storage)

    @property
    def dailies(self):
        return DAILIES.get(self.storage)

    @property
    def friends(self):
        return FRIENDS.get(self.storage)

    @property
    def kept(self):
        return sorted((save.seed, save.turns) for save in self.saves if save.begun)

    def find(self, part, selector):
        """The elements in that part of the screen that match a CSS selector."""
        return page_html.parsed(self.screen[part]).css(selector)

    def values(self, part, selector, attribute=None):
        """Of each of those elements: that attribute, or else its text."""
        return page_html.values(page_html.parsed(self.screen[part]), selector, attribute)

    def press(self, label, part):
        """The first button with this label."""
        buttons = self.find(part, "button")
        found = (b for b in buttons if label in b.text() or label == b.attributes.get("aria-label"))
        self.send(*json.loads(next(found).attributes["data-do"]))
        return self

    def menu(self, label):
        self.send("Open", "menu")
        return self.press(label, "dialog")

    def rename(self, names):
        self.send("Open", "players")
        for seat, name in enumerate(names, 1):
            self.send("Rename", seat, name)
        self.send("Close")
        return self

    def _card_of(self, name):
        self.send("Open", "names")
        self.send("ShowPerson", name)
        return self

    def correct(self, old, new):
        """In the list of names. If it asks whether they are one person, they are."""
        self._card_of(old).send("Respell", new)
        if self.find("dialog", "#join"):
            self.press("are one person", "dialog")
        self.send("Close")
        return self

    def remove(self, name):
        self._card_of(name).press("Remove", "dialog").press("Remove", "dialog").send("Close")
        return self

    def put_back(self, name):
        self.send("Open", "names")
        self.press(f"Put {name} back", "dialog").send("Close")
        return self

    @property
    def scoreboard(self):
        """The rows of the evening's, on the end overlay."""
        self.send("Open", "end")
        names = self.values("dialog", ".tally li")
        return [name.replace("\u2068", "").replace("\u2069", "") for name in names]

    @property
    def winners(self):
        return [row for row in self.scoreboard if not row.endswith(": 0 wins")]

    def unfold(self):
        return self.press("More about this game", "dialog")

    def text(self, part):
        return page_html.words(page_html.parsed(self.screen[part]))

    def tick(self):
        (token, _), self.timer = self.timer, None
        return self.send("Tick", token)

    def wait(self):
        """Until nothing more comes by itself."""
        while self.timer:
            self.tick()
        return self

    def play(self, turns):
        goal = self.match.turns + turns
        while self.match.turns < goal:
            self.tick() if self.timer else self.send("Roll")
        return self

    def read(self, overlook=(), seconds=2, throws=None):
        """Plays alone by hand, overlooking all in the throws of those numbers."""
        while not (self.match.winner or self.match.turns == throws):
            self.send("Roll")
            self.rest().store.seconds += seconds
            while self.match.choosing and self.match.turns not in overlook:
                if (choice := self.match.state.automatic()) == "done":
                    break
                self.send("Choose", choice)
        while self.timer and self.match.winner:
            self.tick()
        return self

    def throws(self, *places):
        """Of a puzzle."""
        for place in places:
            self.send("PlayThrow", place)
        return self

    def solve(self):
        self.send("StartAgain")
        return self.throws(*self.model.puzzle.route).wait()

    def link(self, kind, name=None):
        """From that page of Share."""
        self.send("Open", kind)
        if "Start a game for several phones" in self.text("dialog"):
            self.press("Start a game for several phones", "dialog")
        if name is not None:
            self.send("Sign", name)
        return self.values("dialog", "input.link", "value")[0]

    @property
    def message(self):
        return self.values("dialog", "#message")[0]

    def rest(self):
        """Until the turn has been shown."""
        while self.model.animating:
            self.tick()
        return self

    def finish(self):
        self.send("PlayOrPause" if self.screen["watching"] else "AutoRoll")
        return self.wait()

    def work(self, solutions=None):
        """Let the odds settle. Without `solutions`, those that the page fetches never come."""
        effects = self.send("Sync") + self.send("Idle")
        while self.fetching:
            name = self.fetching.pop()
            data = base64.b64encode((solutions or {}).get(name, b"")).decode()
            effects = self.send("Fetched", name, data)
        while ["AwaitIdle"] in effects:
            effects = self.send("Idle")
        return self

    def reload(self):
        return Tab(self.store, f"{self.page}/?{self.query}", self.screen["address"][1])

    def to_the_end(self, *message):
        """Of work that shows its progress. Returns what that was."""
        shown, effects = [], self.send(*message)
        while done := [effect[2] for effect in effects if effect[0] == "ShowProgress"]:
            shown, effects = shown + done, self.send("GoOn")
        return shown

    def export(self):
        self.to_the_end("Export")
        return self.downloads[-1].encode()

    def import_file(self, data):
        self.to_the_end("Import", len(data), base64.b64encode(data).decode())
        return self
