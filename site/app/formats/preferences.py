"""What belongs to the device and never to a link: names, speed, theme, sound, odds, lessons."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence
from itertools import zip_longest
from typing import NamedTuple

from app.formats.checked_json import Document, field, typed, versioned
from threedice.names import clean_name
from threedice.seats import Seating, numbered
from threedice.settings import Setting, Settings
from threedice.text import N_
from threedice.versions import VERSION

SPEED = Setting(
    "speed",
    N_("Speed"),
    None,
    ("slow", "normal", "fast"),
    "normal",
    (N_("Slow"), N_("Normal"), N_("Fast")),
)
THEME = Setting(
    "theme",
    N_("Theme"),
    None,
    ("system", "light", "dark"),
    "system",
    (N_("System"), N_("Light"), N_("Dark")),
)
MUTE = Setting("mute", N_("Mute"))
ODDS = Setting("odds", N_("Show the odds"))
PREFERENCES = {setting.name: setting for setting in (SPEED, THEME, MUTE, ODDS)}
USUAL: Settings = {name: setting.default for name, setting in PREFERENCES.items()}
TAUGHT = "taught:"  # with the name of a lesson or a tip, a preference that is 1 once it was shown

_MODES = ("cpu", "device")
_MOST_SEATS = 20
_MOST_TAUGHT = 50


def read_preferences(value: object) -> Settings:
    document = versioned(value)
    chosen = {name: s.read(document.get(name, s.default)) for name, s in PREFERENCES.items()}
    taught = [name for name in document if re.fullmatch(TAUGHT + "[a-z0-9_]{1,30}", name)]
    return chosen | dict.fromkeys(taught[:_MOST_TAUGHT], 1)


def preferences_document(preferences: Settings) -> Document:
    return {"version": VERSION, **preferences}


def merged_preferences(mine: Settings, theirs: Settings) -> Settings:
    """Theirs, wherever this device has made no choice."""
    return {**theirs, **{name: value for name, value in mine.items() if value != USUAL.get(name)}}


def _list_for(seating: Seating) -> str:
    return "device" if seating.shared else "cpu"


class ChosenNames(NamedTuple):
    by_mode: Mapping[str, tuple[str, ...]] = dict.fromkeys(_MODES, ())  # empty: the default name

    @classmethod
    def read(cls, value: object) -> ChosenNames:
        document = versioned(value)
        lists = {mode: field(document, mode, list)[:_MOST_SEATS] for mode in _MODES}
        return cls({m: tuple(clean_name(typed(n, str, m)) for n in lists[m]) for m in _MODES})

    def document(self) -> Document:
        return {"version": VERSION, **self.by_mode}

    def chosen(self, seating: Seating) -> tuple[str, ...]:
        return self.by_mode[_list_for(seating)]

    def of_people(self) -> list[str]:
        """A name for every seat that there can be when the device is passed round."""
        seats = zip_longest(range(1, _MOST_SEATS + 1), self.by_mode["device"])
        return [name or numbered(seat) for seat, name in seats]

    def by_seat(self) -> dict[tuple[str, int], str]:
        return {(m, i): name for m in _MODES for i, name in enumerate(self.by_mode[m]) if name}

    def holding(self, by_seat: Mapping[tuple[str, int], str]) -> ChosenNames:
        """Those names instead, at no fewer seats."""
        seats = {mode: len(self.by_mode[mode]) for mode in _MODES}
        for mode, seat in by_seat:
            seats[mode] = max(seats[mode], seat + 1)
        lists = {m: tuple(by_seat.get((m, i), "") for i in range(seats[m])) for m in _MODES}
        return ChosenNames(lists)

    def renamed(self, seating: Seating, typed_in: Sequence[str]) -> ChosenNames:
        """Seats beyond today's table keep their names."""
        names = (*map(clean_name, typed_in), *self.chosen(seating)[len(typed_in) :])
        return ChosenNames({**self.by_mode, _list_for(seating): names})

    def merged(self, other: ChosenNames) -> ChosenNames:
        pairs = {m: zip_longest(self.by_mode[m], other.by_mode[m], fillvalue="") for m in _MODES}
        return ChosenNames({m: tuple(mine or theirs for mine, theirs in pairs[m]) for m in _MODES})
