"""What Share can send at this moment: each link, with the message that goes with it."""

from typing import NamedTuple

from app.model import Model, Sharing
from app.seat_offer import is_under_way, seats_on_offer, with_seat
from threedice.links import same_dice, write_link
from threedice.match import Match
from threedice.replays import write_replay
from threedice.text import _, listed, ngettext

_MOST_PAGES = 4  # across the narrowest phone


class Letter(NamedTuple):
    message: str
    link: str
    about: str  # for the sender
    signed: bool = False  # a name can be typed for it


def on_offer(model: Model) -> list[Sharing]:
    """What fits the moment comes first."""
    match = model.whole
    if model.replay:
        return ["replay", "dice"]
    if scores := _scores_on_offer(model):
        others: list[Sharing] = ["dice", "replay"]  # links are pasted on the first
        return [*scores, *others][:_MOST_PAGES]
    if match.winner:
        return ["replay", "dice"]
    if not seats_on_offer(match):
        return ["dice", "replay"]
    return ["dice", "seat", "replay"] if is_under_way(model.match) else ["seat", "dice", "replay"]


def _scores_on_offer(model: Model) -> list[Sharing]:
    scored = model.scored and model.match.winner
    fits: dict[Sharing, object] = {
        "answer": scored and model.rival and not model.is_practice,
        "result": model.first_finish or (scored and model.daily),
        "challenge": scored and not model.is_second_try,
    }
    return [kind for kind, fit in fits.items() if fit]


def letter(model: Model, kind: Sharing) -> Letter:
    writers = {
        "seat": _seat,
        "answer": _answer,
        "result": _result,
        "challenge": _challenge,
        "replay": _replay,
        "dice": _same_dice,
    }
    return writers[kind](model)


def own_seat(match: Match) -> int:
    return match.seating.you or 1


def _seat(model: Model) -> Letter:
    from app.views.welcome import NOT_CONNECTED

    match = model.match
    seats, mine = seats_on_offer(match), own_seat(match)
    theirs = seats[mine % len(seats)]
    message = _(
        "Play {game} with me! You are seat {theirs}. I am seat {mine}.",
        game=match.game.title,
        theirs=theirs,
        mine=mine,
    )
    if len(seats) > 2:
        message += " " + _("If there are more of us, each picks a seat.")
    link = write_link(match.game, with_seat(match, match.settings_now, theirs), match.seed)
    about = _("Each phone rolls its own seat, and sees the others roll.")
    return Letter(message, f"{model.address}?{link}", f"{about} {_(NOT_CONNECTED)}")


def _result(model: Model) -> Letter:
    """The finish that counts, if that day has one."""
    from app.views.scores import day_in_words, in_one_line, own_finish, squares

    day = model.daily
    assert day
    counted = model.first_finish
    result, values = (
        counted or own_finish(model),
        {"game": model.match.game.title, "day": day_in_words(day)},
    )
    title = (
        _("{game} daily, {day}", **values)
        if counted
        else _("{game} daily, {day} (practice)", **values)
    )
    message = "\n".join((title, in_one_line(result), squares(result)))
    about = _("It gives no dice away. A yellow square is a throw with something overlooked.")
    return Letter(message, _daily_or_same_dice(model), about)


def _daily_or_same_dice(model: Model) -> str:
    if str(model.daily) == model.today.date:
        return f"{model.address}daily/"
    return f"{model.address}?{same_dice(model.whole)}"


def _challenge(model: Model) -> Letter:
    from app.views.scores import own_run, throws_taken, time_taken
    from threedice.challenges import write_challenge

    run = own_run(model)
    message = _(
        "I finished {game} in {throws} and {time}. Can you beat me with the same dice?",
        game=run.match.game.title,
        throws=throws_taken(run.match.turns),
        time=time_taken(run.seconds),
    )
    about = _("Your friend races your marker. With your name, they can keep a running score.")
    return Letter(message, f"{model.address}?challenge={write_challenge(run)}", about, signed=True)


def _answer(model: Model) -> Letter:
    from app.views.race import winner_of
    from app.views.scores import own_run, throws_taken, time_taken
    from threedice.challenges import write_challenge

    run, rival = own_run(model), model.rival
    assert rival
    message = (
        _("A dead heat in your {game} challenge: {throws} and {time}! See the race:"),
        _("I won your {game} challenge, with {throws} and {time}! See the race:"),
        _("You won your {game} challenge: I took {throws} and {time}. See the race:"),
    )[winner_of((run, rival))].format(
        game=_(run.match.game.title),
        throws=throws_taken(run.match.turns),
        time=time_taken(run.seconds),
    )
    link = f"{model.address}?answer={write_challenge(rival, run)}"
    return Letter(
        message,
        link,
        _("It shows both games. With your name, they can keep a running score."),
        True,
    )


def _replay(model: Model) -> Letter:
    match = model.whole
    values = {"game": _(match.game.title), "turns": ngettext("{n} turn", "{n} turns", match.turns)}
    if model.replay:
        message = _("Watch this game of {game}, turn by turn:", **values)
    elif not match.winner:
        message = _("Watch my game of {game} so far, turn by turn:", **values)
    elif match.seating.alone or not match.seating.you:
        message = _("This game of {game} took {turns}. Watch it:", **values)
    elif match.winner == match.seating.you:
        message = _("I won {game} in {turns}! Watch it:", **values)
    else:
        message = _("I lost {game} after {turns}. Watch it:", **values)
    name = model.replay.name if model.replay else model.stored.attempt.signed
    link = f"{model.address}?replay={write_replay(match, name)}"
    about = _("This link shows this very game, turn by turn.")
    return Letter(message, link, about, signed=not model.replay)


def _same_dice(model: Model) -> Letter:
    match = model.whole
    if model.daily:
        message = _(
            "Try the {game} daily: a two-minute puzzle with three dice.", game=match.game.title
        )
    elif match.seed:
        message = _("Play {game} with the same dice as mine.", game=match.game.title)
    else:
        message = _("Play {game} with the same rules as ours.", game=match.game.title)
    return Letter(message, f"{model.address}?{same_dice(match)}", _about_the_same(match))


def _about_the_same(match: Match) -> str:
    if not match.switched and match.seed:
        return _("This link starts a game with the same dice and rules.")
    if not match.switched:
        return _("This link starts a game with the same rules.")
    if match.seed:
        text = _(
            "This link starts a game with the same dice and the rules as they were at the start."
        )
    else:
        text = _("This link starts a game with the rules as they were at the start.")
    rules = listed(_(match.game.setting(name).label) for name in dict(match.switched))
    return f"{text} " + _("Your switch of {rules} in mid-game is only in the replay.", rules=rules)
