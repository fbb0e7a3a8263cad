"""Words that are spoken aloud, by app/voice.js. A screen reader is given its own, with `Say`."""

from app.core.effects import ForBrowser


class Speak(ForBrowser):
    text: str
    at_once: bool  # it cuts short what is being spoken, in place of waiting for it
