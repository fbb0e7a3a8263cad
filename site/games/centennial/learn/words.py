"""What the coach says: a few large words, and one line under the dice."""

from games.centennial.learn.beats import Beat
from games.centennial.learn.coach import NUDGE, SHOW, Question
from games.centennial.learn.model import LearnTable
from threedice.dice import Faces
from threedice.games.centennial.rules import DICE
from threedice.text import N_, _, listed, ngettext

_PRAISE = N_("Yes!"), N_("Well done!"), N_("That’s it!"), N_("Great!")


def sum_of(faces: Faces) -> str:
    added = " + ".join(map(str, faces))
    return f"{added} = {sum(faces)}" if len(faces) > 1 else added


def stars(n: int) -> str:
    return ngettext("{n} star", "{n} stars", n)


def hill_number(number: int) -> str:
    return _("Hill {number}", number=number)


def headline(model: LearnTable) -> tuple[int, str, int]:
    """Whose it is, the words with places for a {name} and a {number}, and that number."""
    match = model.match
    if beat := model.beat:
        return beat.seat, _of_beat(model, beat), beat.number
    if question := model.question:
        steal = question.seat != question.thrower
        text = N_("Can you steal {number}?") if steal else N_("Can you make {number}?")
        return question.seat, text, question.number
    if match.winner:
        return match.winner, _of(model, match.winner, N_("You win!"), N_("{name} wins!")), 0
    return match.seat, _whose_turn(model, match.seat), 0


def _of(model: LearnTable, seat: int, you: str, another: str) -> str:
    return you if model.player(seat).is_you else another


def _whose_turn(model: LearnTable, seat: int) -> str:
    return _of(model, seat, N_("Your turn"), N_("{name}’s turn"))


def _of_beat(model: LearnTable, beat: Beat) -> str:
    is_child = beat.seat in model.seats_of_children
    match beat.kind:
        case "throw":
            return _whose_turn(model, beat.seat)
        case "step" | "not there" if beat.star:
            return _PRAISE[model.climb.answered % len(_PRAISE)]
        case "step" | "not there" if is_child:
            return N_("Now you’ve got it!")
        case "step" if beat.seat != beat.thrower:
            return N_("{name} steals {number}")
        case "step":
            return N_("{name} makes {number}")
        case "not there":
            return N_("{name} has no {number}")
        case "used up":
            return N_("You’ve had that {number}")
        case "taken":
            return N_("Good sum!")
        case "too many":
            return N_("Too many for {number}")
    return N_("Look again for {number}")


def coaching(model: LearnTable) -> str:
    if beat := model.beat:
        return _about(model, beat)
    if question := model.question:
        return _help(model, question)
    return "" if model.match.turns else _(model.hill.idea)


def _about(model: LearnTable, beat: Beat) -> str:
    if beat.kind == "not there" and beat.seat in model.seats_of_children:
        return _("Right, there is no {number} here.", number=beat.number)
    if beat.kind == "used up":
        return _("You used it on the way up. It counts only once.")
    if beat.kind == "taken":
        return _("But it has been used. Find another way.")
    if beat.took and beat.took.is_the_top and model.hill.and_back:
        return _("The top! Now count down.")
    return ""


def _help(model: LearnTable, question: Question) -> str:
    misses, number = model.climb.misses, question.number
    if misses >= SHOW and question.ways:
        return _("Count with me. Then tap the lit dice.")
    if misses >= SHOW:
        return _("These dice make only {numbers}.", numbers=listed(question.all_made))
    if len(model.picked) == DICE:
        return _("All three are not enough.")
    if misses == NUDGE:
        nudges = {
            0: _("Maybe there is no {number}?", number=number),
            1: _("One die is enough."),
            2: _("Try two dice."),
            3: _("Try all three dice."),
        }
        return nudges[len(question.way)]
    if model.picked:
        return _("Tap another die to add it.")
    if question.seat != question.thrower:
        name = model.player(question.thrower).name
        return _("Use the dice that {name} threw.", name=name)
    if not model.match.entries.endswith("r "):
        return _("Use the same dice again.")
    return _("Tap one die, or add some up.")


def spoken(model: LearnTable) -> str:
    """All that has just come on show, for a screen reader."""
    (seat, text, number), beat, question = headline(model), model.beat, model.question
    said = _(text, name=model.player(seat).name, number=number)
    if question:
        name = f"{model.player(seat).name}: " * model.match.seating.shared
        shown = sum_of(question.faces_of(question.way)) * (model.climb.misses >= SHOW)
        return " ".join(filter(None, (name + said, coaching(model), shown)))
    if not beat:
        return f"{said} {coaching(model)}".strip()
    if beat.kind == "throw":
        return f"{said}: {', '.join(map(str, beat.faces))}"
    more = sum_of(beat.picked), coaching(model), stars(1) * beat.star
    return " ".join(filter(None, (said, *more)))
