"""What a game alone is for, and the overlay at its end: against par, or against a friend."""

from app.alone import scores
from app.challenge.table import your_race
from app.core.messages import Open
from app.daily.view import about_the_daily, daily_title
from app.table.messages import Rematch, SameDiceAgain, Undo
from app.table.page import GamePage
from app.table.winner import confetti, end_sheet, headline
from app.ui.html import Child, Html, tag
from app.ui.widgets import button, not_saved
from threedice.challenges import SoloResult
from threedice.dailies import day_of
from threedice.solo import misses, par
from threedice.text import _, ngettext


def occasion(model: GamePage) -> str:
    if scores.is_practice(model):
        return _("Practice")
    return _("Challenge") if model.rival else daily_title(model) or _("Playing alone")


def end_alone(model: GamePage, fold: Child) -> Html:
    if not model.scored:
        title, body, buttons = _no_score(model)
    elif rival := model.rival:
        title, body, buttons = _race(model, rival)
    else:
        title, body, buttons = _against_par(model)
    unsaved = not model.stored.all_saved and not_saved()
    return end_sheet(title, body, unsaved, tag("div.row.last.alone", buttons), fold)


def _again(label: str, kind: str = "") -> Html:
    return button(label, Rematch(), kind=kind, data_testid="play-again")


def _no_score(model: GamePage) -> tuple[Html, Child, Child]:
    title = headline(scores.throws_taken(model.match.turns))
    if model.own_dice:
        told = _("With our own dice there is no par.")
        buttons = _again(_("Play again"), "primary"), button(_("Undo"), Undo())
        return title, tag("p.lead", told), buttons
    told = _("Auto-roll gives no score, and so no challenge. Par is {par}.", par=par(model.match))
    by_hand = button(_("Practise these dice"), SameDiceAgain(), kind="primary")
    return title, tag("p.lead", told), [by_hand, _again(_("Play again"))]


def _against_par(model: GamePage) -> tuple[Html, Child, Child]:
    result, again = scores.finish_of(model), scores.is_second_try(model)
    missed = sum(misses(model.match))  # the squares stop short of a long game
    about = ngettext(
        "{n} throw had something overlooked", "{n} throws had something overlooked", missed
    )
    row = (tag("i", data_missed=each == "1") for each in result.missed)
    time, hints = scores.time_taken(result.seconds), scores.hints_taken(result.hints)
    line = _("Par {par} · {time} · {hints}", par=result.par, time=time, hints=hints)
    body = [
        result.throws == result.par and confetti(),
        tag("p.lead", line),
        tag("div.squares-row", row, aria_hidden=True),
        tag("p.small", about if missed else _("Nothing was overlooked.")),
        about_the_daily(model) or (again and tag("p", _("Practice. Only a first try counts."))),
    ]
    buttons = [
        not again and button(_("Challenge a friend"), Open("challenge"), kind="primary"),
        bool(day_of(model.match)) and button(_("Share"), Open("result")),
        _again(_("Play again"), "primary" if again else ""),
    ]
    return headline(scores.throws_taken(result.throws), scores.over_par(result)), body, buttons


def _race(model: GamePage, rival: SoloResult) -> tuple[Html, Child, Child]:
    title, body = your_race(model, rival)
    if scores.is_practice(model):
        return title, body, _again(_("New challenge"), "primary")
    answer = button(_("Send the answer"), Open("answer"), kind="primary")
    return title, [body, about_the_daily(model)], [answer, _again(_("New challenge"))]
