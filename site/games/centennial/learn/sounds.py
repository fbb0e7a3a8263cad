"""A chime for a star, a soft hum for a miss, and a note for each pip that is counted."""

from app.ui.sounds import ROLL, WIN, Note, Sound, pitch
from games.centennial.learn.coach import SHOW
from games.centennial.learn.model import LearnTable
from games.centennial.learn.pictures import PIP
from games.centennial.sounds import note_of, sound_of_step

_STAR = Sound([Note(0, 0.12, pitch(19)), Note(0.09, 0.3, pitch(24))], (15,))
_HUM = Sound([Note(0, 0.2, pitch(-5)), Note(0.14, 0.25, pitch(-3))])  # it rises, as a question does


def on_show(model: LearnTable) -> list[tuple[Sound, int]]:
    """Each with its delay."""
    beat, question = model.beat, model.question
    if question and question.ways and model.climb.misses >= SHOW:
        pip = model.at_speed(PIP)
        return [(note_of(count), count * pip) for count in range(1, question.number + 1)]
    if not beat:
        return [(WIN, 0)] if model.match.winner else []
    if beat.kind == "throw":
        return [(ROLL, 0)]
    if beat.kind in ("too many", "look again"):
        return [(_HUM, 0)]
    return [*([(sound_of_step(beat.took), 0)] if beat.took else []), *[(_STAR, 200)] * beat.star]
