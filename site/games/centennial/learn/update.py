"""Rolling and answering. No miss costs a step: the question stays until it is answered."""

from app.core.effects import Say
from app.core.messages import Message, Tick
from app.core.page import Next
from app.learn.climb import NOT_THERE, Answer
from app.playing.messages import Roll, RollEarly
from games.centennial.learn import words
from games.centennial.learn.beats import Beat, Kind, played_on
from games.centennial.learn.coach import SHOW, Question
from games.centennial.learn.messages import NotThere, PickDie
from games.centennial.learn.model import LearnTable
from games.centennial.learn.tasks import KeepClimb
from games.centennial.model import RaceMatch
from threedice.frozen import replace
from threedice.games.centennial.rules import DONE


def update(model: LearnTable, message: Message) -> Next[LearnTable]:
    question, is_shown = model.question, model.climb.misses >= SHOW
    match message:
        case Roll() | RollEarly() if model.can_roll:
            return _moved(model, model.match.roll())
        case PickDie(letter) if question and (letter in question.way or not is_shown):
            return _picked(model, question, letter)
        case NotThere() if question and not question.ways:
            return _right(model, question, DONE)
        case NotThere() if question and not is_shown:
            return _caught(model, question, "look again", "")
        case Tick():
            return replace(model, beats=model.beats[1:]), []
    return model, []


def _picked(model: LearnTable, question: Question, letter: str) -> Next[LearnTable]:
    dice = model.picked.replace(letter, "") if letter in model.picked else model.picked + letter
    match verdict := question.verdict(dice):
        case "right":
            return _right(replace(model, picked=dice), question, question.way_like(dice))
        case "too few":
            said = words.sum_of(question.faces_of(dice))
            return replace(model, picked=dice), [Say(said)]
        case _:
            return _caught(model, question, verdict, dice)


def _caught(model: LearnTable, question: Question, kind: Kind, dice: str) -> Next[LearnTable]:
    """Dice that someone has used are a right sum, so they are no miss."""
    seat, thrower, number, faces, _ways = question
    beat = Beat(kind, seat, thrower, faces, model.match.state.steps, number, dice)
    climb = model.climb._replace(misses=model.climb.misses + (kind != "taken"))
    return replace(model, climb=climb, beats=(beat,), picked=""), [KeepClimb(climb)]


def _right(model: LearnTable, question: Question, choice: str) -> Next[LearnTable]:
    number = question.number if question.ways else NOT_THERE
    answer = Answer(question.seat, number, star=not model.climb.misses)
    climb = model.climb._replace(answers=model.climb.answers + answer.spelled(), misses=0)
    return _moved(replace(model, climb=climb), model.match.choose(choice), answer.star)


def _moved(model: LearnTable, moved: RaceMatch, star: bool = False) -> Next[LearnTable]:
    match, (first, *rest) = played_on(model.match, moved)
    first = first._replace(star=star, dice=first.dice and model.picked)
    climb = model.climb._replace(entries=match.entries, finished=bool(match.winner))
    after = replace(model, match=match, climb=climb, beats=(first, *rest), picked="")
    return after, [KeepClimb(climb)]
