"""What every page knows of the device that it runs on."""

from typing import NamedTuple

from app.core.messages import Hidden, Language, Message, Motion, Today, Visible
from app.core.preferences import USUAL_PREFERENCES, PreferencesRead
from threedice.settings import Settings


class Day(NamedTuple):
    """By the player's own calendar."""

    date: str = ""  # YYYY-MM-DD
    zone: int = 0  # minutes east of Greenwich


class Device(NamedTuple):
    address: str = ""  # of the page, for links to share; the build does not know it
    today: Day = Day()
    language: Language = Language("en", {"en": "English"})
    preferences: Settings = USUAL_PREFERENCES
    reduced_motion: bool = False
    hidden: bool = False
    cannot_save: bool = False

    def after(self, message: Message) -> "Device":
        match message:
            case Hidden() | Visible():
                return self._replace(hidden=isinstance(message, Hidden))
            case Today(date, zone):
                return self._replace(today=Day(date, zone))
            case Motion(reduced):
                return self._replace(reduced_motion=reduced)
            case Language():
                return self._replace(language=message)
            case PreferencesRead(preferences):
                return self._replace(preferences=preferences)
        return self
