"""What belongs to the device and never to a link: speed, theme, sound, odds, lessons.

A new one needs its `Setting` in `DECLARED`, and a control in Settings or in a menu.
"""

from app.core.messages import Report
from threedice.settings import Setting, Settings
from threedice.text import N_

_SPEEDS = {"slow": N_("Slow"), "normal": N_("Normal"), "fast": N_("Fast")}
_THEMES = {"system": N_("Automatic"), "light": N_("Light"), "dark": N_("Dark")}
SPEED = Setting("speed", N_("Speed"), None, (*_SPEEDS,), "normal", (*_SPEEDS.values(),))
THEME = Setting("theme", N_("Light or dark"), None, (*_THEMES,), "system", (*_THEMES.values(),))
MUTE = Setting("mute", N_("Sound"))  # 1 is off
ODDS = Setting("odds", N_("Show the odds"))
OUTWARD = Setting("outward", N_("Seats face out"))
NO_CLOCK = Setting("no_clock", N_("Hide the clock"))
DECLARED = {setting.name: setting for setting in (SPEED, THEME, MUTE, ODDS, OUTWARD, NO_CLOCK)}
USUAL_PREFERENCES: Settings = {name: setting.default for name, setting in DECLARED.items()}
TAUGHT = "taught:"  # with the name of a lesson or a tip, a preference that is 1 once it was shown


class PreferencesRead(Report):
    preferences: Settings
