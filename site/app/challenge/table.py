"""A challenge at the table: its welcome, its end, its messages, and the tab in Stats."""

from app.alone.scores import is_practice, is_second_try, solo_result, time_taken, turns_taken
from app.challenge.race import friend_named, has_ended, last_sound, race_end, race_winner
from app.core.page import Next
from app.share.share_message import ShareMessage
from app.stats.dialog import StatsTab
from app.table.page import GamePage
from app.ui.html import Child, Html, fill, tag
from app.ui.widgets import figures
from threedice.challenges import SoloResult, write_challenge
from threedice.seats import sender
from threedice.text import N_, _


def challenge_welcome(model: GamePage) -> Child:
    if not (rival := model.rival):
        return None
    to_beat = fill(
        _("They took {turns} and {time}. Can you beat that with the same dice?"),
        turns=tag("b", turns_taken(rival.match.turns)),
        time=tag("b", time_taken(rival.seconds)),
    )
    remark = ""
    if rival.id in model.friends.played_here:
        remark = _("It was made on this device, so it does not count.")
    elif is_practice(model):
        remark = _("You have seen these dice, so this is practice.")
    elif rival.match.switched:
        remark = _("A rule will switch by itself, where they switched it.")
    name = tag("bdi", sender(rival.name).name)
    return [tag("h2", fill(_("{name} challenges you!"), name=name)), tag("p", to_beat, " ", remark)]


def your_race(model: GamePage, rival: SoloResult) -> tuple[Html, Child]:
    practice = ""
    if is_practice(model):
        practice, first = _("This try was practice."), model.friends.first_try(model.match.seed)
        if first and first.throws:
            turns = turns_taken(first.throws)
            practice = _("Practice. Your first try counts: {turns}.", turns=turns)
    return race_end(model, (solo_result(model), rival), model.friends, practice)


def challenge_message(model: GamePage) -> ShareMessage | None:
    if not (model.scored and model.match.winner) or is_second_try(model):
        return None
    result = solo_result(model)
    text = N_("I finished {game} in {turns} and {time}. Can you beat me with the same dice?")
    about = _("Your friend races your pawn, with the same dice.")
    link = f"{model.device.address}?challenge={write_challenge(result)}"
    return ShareMessage(_with_score(text, result), link, about, signed=True)


def answer_message(model: GamePage) -> ShareMessage | None:
    if not (model.scored and model.match.winner and (rival := model.rival)) or is_practice(model):
        return None
    result = solo_result(model)
    text = (
        N_("A draw in your {game} challenge: {turns} and {time}! See the race:"),
        N_("I won your {game} challenge, with {turns} and {time}! See the race:"),
        N_("You won your {game} challenge: I took {turns} and {time}. See the race:"),
    )[race_winner((result, rival))]
    about = _("It shows both games side by side.")
    link = f"{model.device.address}?answer={write_challenge(rival, result)}"
    return ShareMessage(_with_score(text, result), link, about, signed=True)


def _with_score(text: str, result: SoloResult) -> str:
    turns, time = turns_taken(result.match.turns), time_taken(result.seconds)
    return _(text, game=result.match.game.title, turns=turns, time=time)


class FriendsTab(StatsTab):
    name = "friends"

    def body(self, model: GamePage) -> Child:
        scores = model.friends.scores().values()
        rows: list[tuple[Child, ...]] = [(tag("bdi", friend_named(s.name)), *s[1:]) for s in scores]
        about = _(
            "Finish a game alone, and challenge a friend to the same dice. A race counts when you "
            "finish their challenge or open their answer. Friends are known by the name in their "
            "link."
        )
        heads = _("Against"), _("Won"), _("Lost"), _("Drawn")
        return [rows and figures(heads, rows, "friends"), tag("p.small" if rows else "p", about)]


def follow(model: GamePage, before: GamePage) -> Next[GamePage]:
    """A race's last sound waits for its save, as the clock may decide it."""
    if model.rival and _is_timed(model) and not _is_timed(before):
        return model, last_sound(model, model.stored.attempt.seconds, model.rival)
    return model, []


def _is_timed(model: GamePage) -> bool:
    stored = model.stored
    return has_ended(model) and any(save.id == stored.id and save.winner for save in stored.saves)
