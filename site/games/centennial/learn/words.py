"""What the coach says: a few large words, one line under the dice, and both aloud."""

import re

from games.centennial.learn.beats import Beat
from games.centennial.learn.hills import IDEAS
from games.centennial.learn.model import NUDGE, SHOW, LearnTable
from games.centennial.picks import faces_of
from threedice.dice import Faces
from threedice.games.centennial.learn.questions import Question
from threedice.games.centennial.learn.race import ROBOT
from threedice.games.centennial.reading import makers
from threedice.games.centennial.rules import DICE
from threedice.text import N_, _, listed, ngettext

FINALE = N_("The whole mountain!")
_PRAISE = N_("Yes!"), N_("Well done!"), N_("That’s it!"), N_("Great!")


def sum_of(faces: Faces) -> str:
    added = " + ".join(map(str, faces))
    return f"{added} = {sum(faces)}" if len(faces) > 1 else added


def sum_aloud(faces: Faces) -> str:
    """In words, as voices differ on how to read the signs."""
    match faces:
        case a, b:
            return _("{a} plus {b} makes {sum}", a=a, b=b, sum=a + b)
        case a, b, c:
            return _("{a} plus {b} plus {c} makes {sum}", a=a, b=b, c=c, sum=a + b + c)
    return sum_of(faces)


def stars(n: int) -> str:
    return ngettext("{n} star", "{n} stars", n)


def headline(model: LearnTable) -> tuple[int, str, int]:
    """Whose it is, the words with places for a {name} and a {number}, and that number."""
    race, beat = model.shown, model.beat
    seat, number = race.seat, race.question.number
    if beat and beat.kind == "throw" and race.thrower != seat:
        return race.thrower, N_("{name}’s dice"), 0
    if beat and beat.kind != "throw":
        return seat, _of_beat(model, beat), number
    if model.question and race.thrower != seat:
        return seat, N_("Can you steal {number}?"), number
    if model.question:
        return (
            seat,
            N_("Can you find {number}?") if model.is_matching else N_("Can you make {number}?"),
            number,
        )
    if race.winners:
        return seat, N_("Good climbing!"), 0
    return seat, N_("Your turn") if model.player(seat).is_you else N_("{name}’s turn"), 0


def _of_beat(model: LearnTable, beat: Beat) -> str:
    if beat.prize:
        return beat.prize.won
    match beat.kind:
        case "step" | "not there" if beat.star:
            return _PRAISE[model.climb.answered % len(_PRAISE)]
        case "step" | "not there":
            return N_("Now you’ve got it!")
        case "too many":
            return N_("Too many for {number}")
        case "finale":
            return FINALE
    return N_("Look again for {number}")


def coaching(model: LearnTable) -> str:
    if beat := model.beat:
        return _about(model, beat)
    if question := model.question:
        return _help(model, question) or _how_to_begin(model, question)
    return _before_a_roll(model) if model.can_roll else ""


def _before_a_roll(model: LearnTable) -> str:
    steps, lap = model.race.steps, len(model.hill.lap)
    if not model.is_shared and steps[ROBOT - 1] == lap * model.hill.laps:
        return _("{name} is waiting for you. Keep climbing!", name=model.player(ROBOT).name)
    if steps[model.race.seat - 1] % lap or (model.climb.plain_dice and model.under_way):
        return ""
    if model.climb.practice:
        return _("A short climb, to practice {numbers}.", numbers=listed(model.climb.practice))
    if not model.lap:
        return _(IDEAS[model.climb.hill], name=model.player(3 - model.race.seat).name)
    return _("One more time!") if model.lap + 1 == model.hill.laps else _("Climb again, and add!")


def _about(model: LearnTable, beat: Beat) -> str:
    if beat.kind == "not there":
        return _("There is no {number} here.", number=beat.about.question.number)
    if beat.is_the_top:
        return _("The top! Now count down.") if model.hill.and_back else _("The top!")
    return ""


def _help(model: LearnTable, question: Question) -> str:
    misses, number = model.climb.misses, question.number
    if misses >= SHOW and question.way:
        return _("Count with me. Then tap the lit dice.")
    if misses >= SHOW:
        made = [each for each, ways in enumerate(makers(question.faces)) if ways]
        return _("These dice make only {numbers}.", numbers=listed(made))
    if len(model.picked) == DICE:
        return _("All three are not enough.")
    nudges = (
        _("Maybe there is no {number}?", number=number),
        _("One die is enough."),
        _("Try two dice."),
        _("Try all three dice."),
    )
    return nudges[len(question.way)] if misses == NUDGE or model.shows_how else ""


def _how_to_begin(model: LearnTable, question: Question) -> str:
    if model.picked:
        return _("Tap another die to add it.")
    if (thrower := model.race.thrower) != model.race.seat:
        return _("Use the dice that {name} threw.", name=model.player(thrower).name)
    if question.throw == "same":
        return _("Use the same dice again.")
    return (
        _("Count the dots, and tap the die.")
        if model.is_matching
        else _("Tap one die, or add some up.")
    )


def _asked(model: LearnTable) -> str:
    seat, text, number = headline(model)
    said = _(text, name=model.player(seat).name, number=number)
    return f"{model.player(seat).name}: {said}" if model.is_shared and model.question else said


def _sum_on_show(model: LearnTable) -> Faces:
    if question := model.question:
        return faces_of(question.faces, model.way) * (model.climb.misses >= SHOW)
    return model.beat.picked if model.beat else ()


def spoken(model: LearnTable) -> str:
    """All that has just come on show, for a screen reader."""
    said, beat = _asked(model), model.beat
    if beat and beat.kind == "throw":
        return f"{said}: {', '.join(map(str, beat.about.question.faces))}"
    more = sum_of(_sum_on_show(model)), coaching(model), stars(1) * bool(beat and beat.star)
    return " ".join(filter(None, (said, *more)))


def aloud(model: LearnTable, again: bool = False) -> str:
    """For a child who cannot read. Unless asked, it leaves out what is the same each time."""
    said, beat, question = _asked(model), model.beat, model.question
    added, line = sum_aloud(_sum_on_show(model)), coaching(model)
    parts = [said, line]
    if beat and beat.kind == "throw":
        parts = []
    elif beat:
        parts = [said, added, line] if beat.kind == "step" else [added, said, line]
    elif question and not again:
        parts = [said, _help(model, question), added * (len(question.way) > 1)]
    elif not (again or question):
        names_the_next = model.is_shared and model.climb.answers[-3:-2] != str(model.race.seat)
        parts = [said * names_the_next, line] if model.can_roll else []
    return as_speech(*parts)


def as_speech(*sentences: str) -> str:
    """With a pause after each. In German, a number and a full stop would be read as “third”."""
    text = " ".join(each if each[-1] in ".!?" else f"{each}." for each in sentences if each)
    return re.sub(r"(?<=\d)\.", "!", text)
