"""Rolling and answering. No miss costs a step: the question stays until it is answered."""

from app.core.effects import Say
from app.core.messages import Message, Tick
from app.core.page import Next
from app.learn.climb import NOT_THERE, Answer, Climb
from app.playing.messages import Roll, RollEarly
from app.ui.prizes import PRIZES
from app.ui.voice import Speak
from games.centennial.learn import words
from games.centennial.learn.beats import Beat, Kind
from games.centennial.learn.hills import standing_of
from games.centennial.learn.messages import HearAgain, NotThere, PickDie
from games.centennial.learn.model import SHOW, LearnTable
from games.centennial.learn.tasks import KeepClimb
from games.centennial.picks import faces_of
from threedice.frozen import replace
from threedice.games.centennial.learn.questions import Question
from threedice.games.centennial.learn.race import ROBOT


def update(model: LearnTable, message: Message) -> Next[LearnTable]:
    question, is_shown = model.question, model.climb.misses >= SHOW
    match message:
        case Roll() | RollEarly() if model.can_roll:
            return _kept(_thrown(model))
        case PickDie(letter) if question and (letter in model.way or not is_shown):
            return _picked(model, question, letter)
        case NotThere() if question and not question.way:
            return _right(model, "not there", "")
        case NotThere() if question and not is_shown:
            return _caught(model, "look again", "")
        case HearAgain():
            return model, [Speak(words.aloud(model, again=True), at_once=True)]
        case Tick():
            return replace(model, beats=model.beats[1:]), []
    return model, []


def _kept(model: LearnTable) -> Next[LearnTable]:
    return model, [KeepClimb(model.climb)]


def _thrown(model: LearnTable) -> LearnTable:
    climb = model.climb._replace(turns=model.race.turn)
    return replace(model, climb=climb, beats=(*model.beats, Beat("throw", model.race)))


def _picked(model: LearnTable, question: Question, letter: str) -> Next[LearnTable]:
    """Too few is no miss, as adding all three is how one makes sure that it is not there."""
    dice = model.picked.replace(letter, "") if letter in model.picked else model.picked + letter
    faces = faces_of(question.faces, dice)
    if sum(faces) == question.number:
        return _right(model, "step", dice)
    if sum(faces) > question.number:
        return _caught(model, "too many", dice)
    if model.is_matching and faces and not question.can_begin_with(faces):
        return _caught(model, "look again", dice)
    said = [Say(words.sum_of(faces)), Speak(words.sum_aloud(faces), at_once=True)]
    return replace(model, picked=dice), [*said]


def _caught(model: LearnTable, kind: Kind, dice: str) -> Next[LearnTable]:
    climb = model.climb._replace(misses=model.climb.misses + 1)
    return _kept(replace(model, climb=climb, beats=(Beat(kind, model.race, dice),), picked=""))


def _right(model: LearnTable, kind: Kind, dice: str) -> Next[LearnTable]:
    was, lap = model.race, model.hill.lap
    answer = Answer(was.seat, was.question.number if dice else NOT_THERE, not model.climb.misses)
    climb = model.climb._replace(answers=model.climb.answers + answer.spelled(), misses=0)
    race = standing_of(climb)
    climb = climb._replace(finished=bool(race.winners))
    is_the_top = bool(dice) and lap[was.steps[was.seat - 1] % len(lap)] == model.hill.top
    beats = Beat(kind, was, dice, answer.star, is_the_top), *_prize(model, climb)
    if climb.finished and model.is_the_last_hill:
        beats += (Beat("finale", was),)
    hops = 0 if model.is_shared else race.steps[ROBOT - 1] - was.steps[ROBOT - 1]
    after = replace(model, climb=climb, race=race, beats=beats, picked="", robots_hops=hops)
    rival_throws = race.thrower != race.seat and climb.turns < race.turn
    return _kept(_thrown(after) if rival_throws else after)


def _prize(model: LearnTable, climb: Climb) -> list[Beat]:
    """If this answer's star has earned one."""
    seat = model.race.seat
    before = model.earned[seat - 1]
    now = before + climb.earned(seat).stars - model.climb.earned(seat).stars
    return [Beat("prize", model.race, prize=each) for each in PRIZES if before < each.stars <= now]
