"""The overlay at the end of a game alone: against par, or against a friend."""

from app.formats.saves import run_id
from app.messages import AutoRoll, Open, Rematch, SameDiceAgain, Undo
from app.model import Model
from app.views.end import confetti, crowned, fold
from app.views.html import Child, Html, fill, tag
from app.views.race import comparison, winner_of
from app.views.scores import (
    day_in_words,
    hints_taken,
    over_par,
    own_finish,
    own_run,
    running_score,
    streak_in_words,
    throws_taken,
    time_taken,
)
from app.views.welcome import todays_daily
from app.views.widgets import button, dialog, not_saved
from threedice.challenges import Run
from threedice.links import write_link
from threedice.names import as_read
from threedice.solo import misses, par
from threedice.text import _, ngettext


def end_alone(model: Model) -> Html:
    if not model.scored:
        title, body, buttons = _no_score(model)
    elif rival := model.rival:
        title, body, buttons = _race(model, rival)
    else:
        title, body, buttons = _against_par(model)
    return dialog(
        "end",
        title,
        tag("div.outcome", body),
        None if model.stored.all_saved else not_saved(),
        tag("div.row.last.alone", buttons, data_at_the_foot=bool(model.replay)),
        None if model.replay else fold(model),
    )


def _headline(words: str, under: str = "") -> Html:
    return tag("span.winner", tag("b", words), under, style=f"--letters:{len(words)}", data_seat=1)


def _again(label: str, kind: str = "") -> Html:
    return button(label, Rematch(), kind=kind, data_testid="play-again")


def _no_score(model: Model) -> tuple[Html, Child, Child]:
    title = _headline(throws_taken(model.match.turns))
    if model.own_dice:
        told = _("With our own dice there is no par.")
        return (
            title,
            tag("p.lead", told),
            [_again(_("Play again"), "primary"), button(_("Undo"), Undo())],
        )
    told = _("Auto-roll gives no score, and so no challenge. Par is {par}.", par=par(model.match))
    by_hand = button(_("Practise these dice"), SameDiceAgain(), kind="primary")
    return title, tag("p.lead", told), [by_hand, _again(_("Play again"))]


def _against_par(model: Model) -> tuple[Html, Child, Child]:
    result, again = own_finish(model), model.is_second_try
    missed = sum(misses(model.match))  # the squares stop short of a long game
    about = ngettext(
        "{n} throw had something overlooked", "{n} throws had something overlooked", missed
    )
    row = (tag("i", data_missed=each == "1") for each in result.missed)
    line = _(
        "Par {par} · {time} · {hints}",
        par=result.par,
        time=time_taken(result.seconds),
        hints=hints_taken(result.hints),
    )
    body = [
        result.throws == result.par and confetti(),
        tag("p.lead", line),
        tag("div.squares-row", row, aria_hidden="true"),
        tag("p.small", about if missed else _("Nothing was overlooked.")),
        _of_the_daily(model) or (again and tag("p", _("Practice. Only a first try counts."))),
    ]
    buttons = [
        not again and button(_("Challenge a friend"), Open("challenge"), kind="primary"),
        bool(model.daily) and button(_("Share"), Open("result")),
        _again(_("Play again"), "primary" if again else ""),
    ]
    return _headline(throws_taken(result.throws), over_par(result)), body, buttons


def _of_the_daily(model: Model) -> Child:
    if not (model.daily and model.standings):
        return None
    dailies, counted = model.standings.dailies, model.first_finish
    if counted and counted.game != run_id(model.stored.id):
        told = _("Practice. Your first try counts: {throws}.", throws=throws_taken(counted.throws))
    elif model.is_second_try:
        told = _("Practice. Only a first try counts.")
    elif not counted:
        told = _("Practice. A daily counts only on its own day.")
    elif str(model.daily) != model.today.date:
        told = _("This was the daily for {day}.", day=day_in_words(model.daily))
    else:
        told = _("This game is your daily too.") if model.rival else _("The daily is done.")
    streak = streak_in_words(dailies.streak(model.today))
    return tag(
        "div.of-the-daily",
        tag("p", told),
        tag("div.row", button(streak, Open("calendar"), id="streak"), todays_daily(model)),
    )


def _race(model: Model, rival: Run) -> tuple[Html, Child, Child]:
    runs = own_run(model), rival
    seat = winner_of(runs)
    winner = model.racers[seat - 1]
    body = [
        bool(seat) and (winner.is_you or (seat == 1 and not model.replay)) and confetti(),
        comparison(model, runs, par(runs[0].match)),
        _running_score(model, runs),
        None if model.replay or model.is_practice else _of_the_daily(model),
    ]
    title = crowned(winner, seat, crowded=True) if seat else _headline(_("A dead heat!"))
    if model.replay:
        fresh = f"?{write_link(rival.match.game, rival.match.settings)}#again"
        new = tag("a.button.primary", _("New challenge"), href=fresh)
        return title, body, [new, button(_("Watch the race"), AutoRoll())]
    if model.is_practice:
        return title, body, _again(_("New challenge"), "primary")
    answer = button(_("Send the answer"), Open("answer"), kind="primary")
    return title, body, [answer, _again(_("New challenge"))]


def _running_score(model: Model, runs: tuple[Run, Run]) -> Child:
    """Not under a race between two other people."""
    if not model.standings:
        return None
    friends = model.standings.friends
    found = (
        friends.races.get(theirs.id)
        for mine, theirs in (runs, runs[::-1])
        if mine.id in friends.own
    )
    if (race := next(filter(None, found), None)) is None:
        return None
    score = running_score(friends.scores()[as_read(race.name)])
    practice = ""
    if not model.replay and model.is_practice:
        practice, first = _("This try was practice."), friends.first_try(model.match.seed)
        if first and first.throws:
            throws = throws_taken(first.throws)
            practice = _("Practice. Your first try counts: {throws}.", throws=throws)
    return tag(
        "p.running-score",
        fill(_("Running score: {score}"), score=tag("span", score)),
        practice and [" ", tag("small", practice)],
    )
