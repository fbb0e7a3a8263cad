"""A chime for a star, a soft hum for a miss, a note for each pip that is counted, and fanfares."""

from app.ui.sounds import ROLL, STEAL, WIN, Note, Sound, pitch
from games.centennial.learn.model import SHOW, LearnTable
from games.centennial.learn.pictures import PIP
from games.centennial.sounds import FANFARE, note_of

_STAR = Sound([Note(0, 0.12, pitch(19)), Note(0.09, 0.3, pitch(24))], (15,))
_HUM = Sound([Note(0, 0.2, pitch(-5)), Note(0.14, 0.25, pitch(-3))])  # it rises, as a question does


def on_show(model: LearnTable) -> list[tuple[Sound, int]]:
    """Each with its delay."""
    beat, question = model.beat, model.question
    if question and question.way and model.climb.misses >= SHOW:
        pip = model.at_speed(PIP)
        return [(note_of(count), count * pip) for count in range(1, question.number + 1)]
    if not beat:
        return [(WIN, 0)] if model.is_over else []
    race, star = beat.about, [(_STAR, 200)] * beat.star
    match beat.kind:
        case "throw":
            return [(ROLL, 0)]
        case "step":
            step = STEAL if race.thrower != race.seat else note_of(race.question.number)
            return [(FANFARE if beat.is_the_top else step, 0), *star]
        case "not there":
            return star
        case "prize":
            return [(FANFARE, 0), (_STAR, 450)]
        case "finale":
            return [(FANFARE, model.at_speed(delay)) for delay in (0, 1000, 2000)]
    return [(_HUM, 0)]
