"""Rolling and answering. No miss costs a step: the question stays until it is answered."""

from app.core.effects import Effect, Play, Say, Schedule
from app.core.messages import Close, Message, Visible
from app.core.page import Next
from app.learn.climb import NOT_THERE, Answer
from app.table import pace
from app.table.messages import Roll, RollEarly, Tick
from app.ui.sounds import WIN
from games.centennial.learn import sounds, words
from games.centennial.learn.beats import Beat, Kind, played_on
from games.centennial.learn.coach import SHOW, Question
from games.centennial.learn.end import End
from games.centennial.learn.model import LearnTable, NotThere, PickDie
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
        case Tick(model.timer_token) if model.beats and not (model.dialog or model.device.hidden):
            return show(replace(model, beats=model.beats[1:]))
        case Close() | Visible() if model.beats:  # nothing passes while it cannot be seen
            return _timed(model)
    return model, []


def show(model: LearnTable) -> Next[LearnTable]:
    """The next beat, or else what is now asked."""
    if model.match.winner and not model.beats:
        model = replace(model, dialog=End())
    model, effects = _timed(model)
    return model, [*effects, Say(words.spoken(model)), *_sound(model)]


def _timed(model: LearnTable) -> Next[LearnTable]:
    token, wait = model.timer_token + 1, model.beat and pace.at_speed(model, model.beat.lasts)
    return replace(model, timer_token=token), [Schedule(token, wait)]


def _sound(model: LearnTable) -> list[Effect]:
    played = [(WIN, 0)] if model.match.winner and not model.beats else sounds.on_show(model)
    return [Play(played)] if played and not model.preferences["mute"] else []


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
    model, effects = show(replace(model, climb=climb, beats=(beat,), picked=""))
    return model, [KeepClimb(climb), *effects]


def _right(model: LearnTable, question: Question, choice: str) -> Next[LearnTable]:
    number = question.number if question.ways else NOT_THERE
    answer = Answer(question.seat, number, star=not model.climb.misses)
    climb = model.climb._replace(answers=model.climb.answers + answer.spelled(), misses=0)
    return _moved(replace(model, climb=climb), model.match.choose(choice), answer.star)


def _moved(model: LearnTable, moved: RaceMatch, star: bool = False) -> Next[LearnTable]:
    match, (first, *rest) = played_on(model.match, moved)
    first = first._replace(star=star, dice=first.dice and model.picked)
    climb = model.climb._replace(entries=match.entries, finished=bool(match.winner))
    model, effects = show(replace(model, match=match, climb=climb, beats=(first, *rest), picked=""))
    return model, [KeepClimb(climb), *effects]
