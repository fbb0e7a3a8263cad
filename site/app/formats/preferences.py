"""What belongs to the device and never to a link: speed, theme, sound, odds, lessons."""

import re

from app.formats.checked_json import Document, versioned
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
OUTWARD = Setting("outward", N_("Seats face out"))
NO_CLOCK = Setting("no_clock", N_("Hide the clock"))
PREFERENCES = {setting.name: setting for setting in (SPEED, THEME, MUTE, ODDS, OUTWARD, NO_CLOCK)}
USUAL: Settings = {name: setting.default for name, setting in PREFERENCES.items()}
TAUGHT = "taught:"  # with the name of a lesson or a tip, a preference that is 1 once it was shown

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
