"""A note for each number, so that a chain plays a scale."""

from app.ui.sounds import STEAL, Note, Sound, pitch
from threedice.games.centennial.rules import Event, Took

_SCALE = (0, 2, 4, 5, 7, 9, 11, 12, 14, 16, 17, 19)
FANFARE = Sound(
    [Note(i * 0.08, 0.3, pitch(note)) for i, note in enumerate((12, 16, 19, 24))], (60,)
)


def sound_of(event: Event) -> Sound | None:
    return sound_of_step(event) if isinstance(event, Took) else None


def sound_of_step(took: Took) -> Sound:
    if took.is_the_top:
        return FANFARE
    return STEAL if took.steal else note_of(took.number)


def note_of(number: int) -> Sound:
    return Sound([Note(0, 0.18, pitch(_SCALE[number - 1]))])
