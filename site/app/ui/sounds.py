"""Sounds as data, for app/sound.js to synthesise, and those that any game may use."""

from typing import Literal, NamedTuple


class Note(NamedTuple):
    at: float  # seconds
    length: float
    hertz: float
    wave: Literal["triangle", "square", "sawtooth"] = "triangle"
    spread: float = 0  # up to this much higher, at random


class Sound(NamedTuple):
    notes: list[Note]
    buzz: tuple[int, ...] = ()  # milliseconds of vibration and of rest


def pitch(semitones: int) -> float:
    """Above the G in the middle of a piano."""
    return 392 * 2 ** (semitones / 12)


ROLL = Sound([Note(at, 0.035, 150, "square", 220) for at in (0, 0.05, 0.12, 0.2, 0.31)], (12,))
STEAL = Sound(
    [Note(0, 0.09, pitch(13), "sawtooth"), Note(0.09, 0.18, pitch(7), "sawtooth")], (25, 40, 25)
)
WIN = Sound(
    [Note(i * 0.11, 0.35, pitch(note)) for i, note in enumerate((0, 4, 7, 12, 16))],
    (60, 50, 60, 50, 140),
)
LOSE = Sound([Note(i * 0.16, 0.3, pitch(note)) for i, note in enumerate((2, -1, -5))])
