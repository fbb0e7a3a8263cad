"""A challenge at the table: its welcome, its end and its messages."""

from app.alone.scores import is_practice, solo_result
from app.alone.view import EndParts, play_again
from app.challenge.race import comparison, has_ended, last_sound, race_end, race_winner
from app.core.messages import Open
from app.core.page import Next
from app.share.share_message import Offers, ShareMessage
from app.table.game_table import GameTable
from app.ui.amounts import time_taken, turns_taken
from app.ui.html import Child, fill, tag
from app.ui.widgets import button
from threedice.challenges import SoloResult, write_challenge
from threedice.seats import sender
from threedice.text import N_, _


def challenge_welcome(model: GameTable) -> Child:
    if not (other_racer := model.other_racer):
        return None
    to_beat = fill(
        _("They took {turns} and {time}. Can you beat that with the same dice?"),
        turns=tag("b", turns_taken(other_racer.match.turns)),
        time=tag("b", time_taken(other_racer.seconds)),
    )
    remark = ""
    if other_racer.id in model.friends.played_here:
        remark = _("It was made on this device, so it does not count.")
    elif is_practice(model):
        remark = _("You have seen these dice, so this is practice.")
    elif other_racer.match.switched:
        remark = _("A rule will switch by itself, where they switched it.")
    name = tag("bdi", sender(other_racer.name).name)
    return [tag("h2", fill(_("{name} challenges you!"), name=name)), tag("p", to_beat, " ", remark)]


def your_race(model: GameTable) -> EndParts | None:
    if not (model.scored and (other_racer := model.other_racer)):
        return None
    practice, first = "", model.friends.first_try(model.match.seed)
    again = play_again(_("New challenge"), "primary" if is_practice(model) else "")
    answer = not is_practice(model) and button(_("Send the answer"), Open("answer"), kind="primary")
    if is_practice(model) and first and first.throws:
        practice = _("Practice. Your first try counts: {turns}.", turns=turns_taken(first.throws))
    elif is_practice(model):
        practice = _("This try was practice.")
    return *race_end(model, (solo_result(model), other_racer), model.friends, practice), [
        answer,
        again,
    ]


def more_of_the_race(model: GameTable) -> Child:
    """What is folded away."""
    return (
        model.scored
        and model.other_racer
        and comparison(model, (solo_result(model), model.other_racer))
    )


def race_messages(model: GameTable) -> Offers:
    if not (model.scored and model.match.winner) or is_practice(model):
        return {}
    result = solo_result(model)
    answer = model.other_racer and _answer(model, result, model.other_racer)
    return {"answer": answer, "challenge": _challenge(model, result)}


def _challenge(model: GameTable, result: SoloResult) -> ShareMessage:
    text = N_("I finished {game} in {turns} and {time}. Can you beat me with the same dice?")
    about = _("Your friend races your pawn, with the same dice.")
    link = f"{model.device.address}?challenge={write_challenge(result)}"
    return ShareMessage(_with_score(text, result), link, about, signed=True)


def _answer(model: GameTable, result: SoloResult, other_racer: SoloResult) -> ShareMessage:
    text = (
        N_("A draw in your {game} challenge: {turns} and {time}! See the race:"),
        N_("I won your {game} challenge, with {turns} and {time}! See the race:"),
        N_("You won your {game} challenge: I took {turns} and {time}. See the race:"),
    )[race_winner((result, other_racer))]
    about = _("It shows both games side by side.")
    link = f"{model.device.address}?answer={write_challenge(other_racer, result)}"
    return ShareMessage(_with_score(text, result), link, about, signed=True)


def _with_score(text: str, result: SoloResult) -> str:
    turns, time = turns_taken(result.match.turns), time_taken(result.seconds)
    return _(text, game=result.match.game.title, turns=turns, time=time)


def sound_the_race(model: GameTable, before: GameTable) -> Next[GameTable]:
    """A race's last sound waits for its save, as the clock may decide it."""
    if model.other_racer and _is_timed(model) and not _is_timed(before):
        return model, last_sound(model, model.save.attempt.seconds, model.other_racer)
    return model, []


def _is_timed(model: GameTable) -> bool:
    return has_ended(model) and bool(model.save.winner)
