"""The three big dice, and the sum under them."""

from app.playing.messages import Roll
from app.table import pace
from app.ui.dice import die
from app.ui.html import Child, Html, tag
from app.ui.widgets import button
from games.centennial.learn import words
from games.centennial.learn.messages import PickDie
from games.centennial.learn.model import NUDGE, SHOW, LearnTable
from games.centennial.learn.pictures import HAND, PIP, counted_pips, crossed
from games.centennial.picks import faces_of
from threedice.dice import FACES, Faces
from threedice.games.centennial.learn.questions import Question
from threedice.games.centennial.reading import PICKS
from threedice.games.centennial.rules import DICE
from threedice.text import _

_LETTERS = PICKS[:DICE]


def unthrown(safe: bool = False) -> Html:
    """A tap on them rolls."""
    blanks = (button(die(0), Roll(), id=f"die-{letter}", data_safe=safe) for letter in _LETTERS)
    return tag("div.big-dice", blanks)


def dice(model: LearnTable) -> Html:
    if model.can_roll:
        return unthrown(model.under_way)
    faces = zip(_LETTERS, model.shown.question.faces, strict=True)
    return tag(
        "div.big-dice",
        (_thrown(model, letter, face) for letter, face in faces),
        role="group",
        aria_label=_("Dice"),
        data_testid="throw",
        data_seat=model.shown.thrower,
        data_beat=model.beat and model.beat.kind,
        data_focus=bool(model.question),
        tabindex=-1,
    )


def _thrown(model: LearnTable, letter: str, face: int) -> Html:
    beat, question, way = model.beat, model.question, model.way
    is_shown = bool(question) and model.climb.misses >= SHOW
    marks: Child = None
    if question and is_shown and letter in way:
        before = sum(faces_of(question.faces, way.partition(letter)[0]))
        marks = counted_pips(face, before, model.at_speed(PIP))
    is_next = [each for each in way if each not in model.picked][:1] == [letter]
    picture = tag("span.thrown", die(face), marks, is_next and model.shows_a_hand and HAND)
    if beat and beat.kind == "throw":
        style = f"animation-duration:{model.at_speed(pace.TUMBLE)}ms"
        picture = tag("span.thrown.tumble", die(face), style=style, data_back=letter == "b")
    passed_over = is_shown and letter not in way
    return button(
        picture,
        PickDie(letter),
        off=passed_over or not question,
        id=f"die-{letter}",
        data_testid="pick",
        data_key=letter,
        aria_pressed=letter in (beat.dice if beat else model.picked),
        data_seat=model.shown.seat,
        data_dim=passed_over or bool(beat and beat.kind == "step" and letter not in beat.dice),
        data_once=True,
    )


def working(model: LearnTable, seat: int) -> Html:
    beat, question, number = model.beat, model.question, model.shown.question.number
    large: Child = None
    if beat and beat.kind == "not there":
        large = crossed(number)
    elif beat and (beat.dice or beat.kind == "look again"):
        large = _sum(beat.picked), _dots(model, number, sum(beat.picked))
    elif question:
        so_far = sum(faces_of(question.faces, model.picked))
        large = _so_far(model, question), _dots(model, number, so_far)
    robbed = question and model.race.thrower != seat and [model.pawn(model.race.thrower), " "]
    lines = tag("p", large), tag("p", robbed, words.coaching(model))
    return tag("div.working", lines, data_seat=seat, data_beat=beat and beat.kind)


def _sum(faces: Faces) -> Child:
    added = len(faces) > 1 and " + ".join(map(str, faces)) + " = "
    return bool(faces) and [added, tag("b", sum(faces))]


def _so_far(model: LearnTable, question: Question) -> Child:
    """The running sum. Until there is one, the help that follows a miss."""
    misses, blank, picked = model.climb.misses, tag("i.blank"), model.picked
    if misses >= SHOW and not picked:
        return _sum(faces_of(question.faces, model.way))
    if picked:
        return _sum(faces_of(question.faces, picked)), len(picked) == 1 and [" + ", blank]
    if question.way and (misses == NUDGE or model.shows_how):
        blanks = [(" + " * bool(place), blank) for place in range(len(question.way))]
        return blanks, " = ", tag("b", question.number)
    return None


def _dots(model: LearnTable, wanted: int, picked: int) -> Child:
    """On the low hills, a ring for each pip that is wanted. The picked dice fill them."""
    kinds = (
        "i.over" if n >= wanted else "i.full" if n < picked else "i"
        for n in range(max(wanted, picked))
    )
    return max(model.climb.practice or model.hill.lap) in FACES and tag(
        "span.dots", map(tag, kinds)
    )
