"""The three big dice, and the sum under them."""

from app.playing.messages import Roll
from app.table import pace
from app.ui.dice import die
from app.ui.html import Child, Html, tag
from app.ui.widgets import button
from games.centennial.learn import words
from games.centennial.learn.coach import NUDGE, SHOW, Question
from games.centennial.learn.messages import PickDie
from games.centennial.learn.model import LearnTable
from games.centennial.learn.pictures import HAND, PIP, counted_pips, crossed
from games.centennial.model import takes
from games.centennial.sums import sum_chip
from threedice.dice import FACES, Faces
from threedice.games.centennial.reading import PICKS
from threedice.games.centennial.rules import DICE
from threedice.text import _

_LETTERS = PICKS[:DICE]


def unthrown(safe: bool = False) -> Html:
    """A tap on them rolls."""
    blanks = (button(die(0), Roll(), id=f"die-{letter}", data_safe=safe) for letter in _LETTERS)
    return tag("div.big-dice", blanks)


def dice(model: LearnTable) -> Html:
    now = model.beat or model.question
    if not (now or (model.match.winner and model.match.last)):
        return unthrown(model.under_way)
    faces = now.faces if now else model.match.all_turns()[-1].faces
    return tag(
        "div.big-dice",
        (_thrown(model, letter, face) for letter, face in zip(_LETTERS, faces, strict=True)),
        role="group",
        aria_label=_("Dice"),
        data_testid="throw",
        data_seat=now.thrower if now else None,
        data_beat=model.beat and model.beat.kind,
        data_focus=bool(model.question),
        tabindex=-1,
    )


def _thrown(model: LearnTable, letter: str, face: int) -> Html:
    beat, question = model.beat, model.question
    shown = question.way if question and model.climb.misses >= SHOW else None
    marks: Child = None
    if question and shown and letter in shown:
        before = sum(question.faces_of(shown.partition(letter)[0]))
        marks = counted_pips(face, before, model.at_speed(PIP))
    to_tap = [each for each in question.way if each not in model.picked] if question else []
    picture = tag(
        "span.thrown", die(face), marks, to_tap[:1] == [letter] and model.shows_a_hand and HAND
    )
    if beat and beat.kind == "throw":
        style = f"animation-duration:{model.at_speed(pace.TUMBLE)}ms"
        picture = tag("span.thrown.tumble", die(face), style=style, data_back=letter == "b")
    passed_over = shown is not None and letter not in shown
    return button(
        picture,
        PickDie(letter),
        off=passed_over or not question,
        id=f"die-{letter}",
        data_key=letter,
        aria_pressed=letter in (beat.dice if beat else model.picked),
        data_seat=(now := beat or question) and now.seat,
        data_dim=passed_over or bool(beat and beat.took and letter not in beat.dice),
        data_once=True,
    )


def working(model: LearnTable, seat: int) -> Html:
    beat, question = model.beat, model.question
    large: Child = None
    if beat and beat.kind == "not there":
        large = crossed(beat.number)
    elif beat and beat.kind not in ("throw", "used up"):
        large = _sum(beat.picked), _dots(model, beat.number, sum(beat.picked))
    elif question:
        so_far = sum(question.faces_of(model.picked))
        large = _so_far(model, question), _dots(model, question.number, so_far)
    small = words.coaching(model) or (model.can_roll and _last_throw(model))
    kind = beat and beat.kind
    return tag("div.working", tag("p", large), tag("p", small), data_seat=seat, data_beat=kind)


def _sum(faces: Faces) -> Child:
    added = len(faces) > 1 and " + ".join(map(str, faces)) + " = "
    return bool(faces) and [added, tag("b", sum(faces))]


def _so_far(model: LearnTable, question: Question) -> Child:
    """The running sum. Until there is one, the help that follows a miss."""
    misses, blank = model.climb.misses, tag("i.blank")
    if misses >= SHOW and not model.picked:
        return _sum(question.faces_of(question.way))
    if len(model.picked) == 1:
        return _sum(question.faces_of(model.picked)), " + ", blank
    if model.picked:
        return _sum(question.faces_of(model.picked))
    if misses == NUDGE and question.ways:
        blanks = [(" + " * bool(place), blank) for place in range(len(question.way))]
        return blanks, " = ", tag("b", question.number)
    return None


def _dots(model: LearnTable, wanted: int, picked: int) -> Child:
    """On the low hills, a ring for each pip that is wanted. The picked dice fill them."""
    kinds = (
        "i.over" if n >= wanted else "i.full" if n < picked else "i"
        for n in range(max(wanted, picked))
    )
    return model.hill.top in FACES and tag("span.dots", map(tag, kinds))


def _last_throw(model: LearnTable) -> Child:
    """The computer's passes by itself, so it stays here for a slow reader."""
    turn = model.match.last
    if not turn or turn.seat in model.seats_of_children:
        return None
    own = [sum_chip(took, turn.faces) for took in takes(turn) if not took.steal]
    none = _("No {number} there.", number=turn.before.needs(turn.seat))
    name = tag("span.unseen", model.player(turn.seat).name)
    threw = tag("span.throw", map(die, turn.faces), data_testid="throw", data_seat=turn.seat)
    return tag("span.sums", model.pawn(turn.seat), name, threw, own or none)
