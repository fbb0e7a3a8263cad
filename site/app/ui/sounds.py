"""Sounds as data, for app/sound.js to synthesise, and those that any game may use."""

from typing import Literal, NamedTuple

from app.core.effects import ForBrowser


class Note(NamedTuple):
    at: float  # seconds
    length: float
    hertz: float
    wave: Literal["triangle", "sawtooth", "knock"] = "triangle"  # a knock is noise near `hertz`
    spread: float = 0  # up to this much higher, at random


class Sound(NamedTuple):
    notes: list[Note]
    buzz: tuple[int, ...] = ()  # milliseconds of vibration and of rest


def pitch(semitones: int) -> float:
    """Above the G in the middle of a piano."""
    return 392 * 2 ** (semitones / 12)


# Three dice hit the table, and each bounces sooner than the time before.
_BOUNCES = (0, 0.03, 0.07, 0.14, 0.18, 0.23, 0.26, 0.29, 0.31)
_THUDS = [Note(at, 0.08, 260, "knock", 120) for at in _BOUNCES[:3]]
ROLL = Sound([*_THUDS, *(Note(at, 0.05 - at / 12, 1700, "knock", 1800) for at in _BOUNCES)], (12,))
STEAL = Sound(
    [Note(0, 0.09, pitch(13), "sawtooth"), Note(0.09, 0.18, pitch(7), "sawtooth")], (25, 40, 25)
)
WIN = Sound(
    [Note(i * 0.11, 0.35, pitch(note)) for i, note in enumerate((0, 4, 7, 12, 16))],
    (60, 50, 60, 50, 140),
)
LOSE = Sound([Note(i * 0.16, 0.3, pitch(note)) for i, note in enumerate((2, -1, -5))])


class Play(ForBrowser):
    sounds: list[tuple[Sound, int]]  # each with its delay
