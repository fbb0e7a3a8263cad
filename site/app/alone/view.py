"""What a game alone is for, and the overlay at its end: against par, or against a friend."""

from app.alone import scores
from app.challenge.race import comparison
from app.challenge.table import your_race
from app.core.messages import Open
from app.daily.view import about_the_daily, daily_title
from app.table.messages import Rematch, SameDiceAgain, Undo
from app.table.page import GamePage
from app.table.winner import confetti, end_sheet, headline
from app.ui.html import Child, Html, tag
from app.ui.widgets import button, not_saved
from threedice.challenges import SoloResult
from threedice.solo import misses, par
from threedice.text import _, ngettext


def occasion(model: GamePage) -> Child:
    if scores.is_practice(model):
        return bool(model.day) and [daily_title(model), " ", tag("br")], _("Practice")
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


def more_alone(model: GamePage) -> Child:
    """What is folded away."""
    if not (model.scored and (rival := model.rival)):
        return None
    daily = not scores.is_practice(model) and about_the_daily(model)
    return comparison(model, (scores.solo_result(model), rival)), daily


def _again(label: str, kind: str = "") -> Html:
    return button(label, Rematch(), kind=kind, data_testid="play-again")


def _no_score(model: GamePage) -> tuple[Html, Child, Child]:
    title = headline(model.looks[1], scores.turns_taken(model.match.turns))
    if model.own_dice:
        return title, None, [_again(_("Play again"), "primary"), button(_("Undo"), Undo())]
    told = _("Auto-roll gives no score. A perfect game takes {par} turns.", par=par(model.match))
    by_hand = button(_("Practise these dice"), SameDiceAgain(), kind="primary")
    return title, tag("p.lead", told), [by_hand, _again(_("Play again"))]


def _against_par(model: GamePage) -> tuple[Html, Child, Child]:
    result, again = scores.finish_of(model), scores.is_second_try(model)
    missed = sum(misses(model.match))  # the marks stop short of a long game
    about = ngettext("You missed a sum in {n} turn.", "You missed a sum in {n} turns.", missed)
    row = (tag("i", data_missed=each == "1") for each in result.missed)
    if (perfect := result.throws == result.par) and missed:
        about = _("What you missed cost you nothing.")
    body = [
        perfect and confetti(),
        tag("p.lead", scores.time_taken(result.seconds), " · ", scores.hints_taken(result.hints)),
        tag("div.squares-row", row, aria_hidden=True),
        tag("p.small", about if missed else _("You missed nothing.")),
        about_the_daily(model) or (again and tag("p", _("Practice. Only a first try counts."))),
    ]
    daily = bool(model.day)
    send = button(
        _("Share") if daily else _("Challenge a friend"),
        Open("share"),
        kind="" if again else "primary",
    )
    buttons = (daily or not again) and send, _again(_("Play again"), "primary" if again else "")
    turns, verdict = scores.turns_taken(result.throws), scores.over_par(result)
    return headline(model.looks[1], turns, verdict, crown=perfect), body, buttons


def _race(model: GamePage, rival: SoloResult) -> tuple[Html, Child, Child]:
    title, body = your_race(model, rival)
    if scores.is_practice(model):
        return title, body, _again(_("New challenge"), "primary")
    answer = button(_("Send the answer"), Open("answer"), kind="primary")
    return title, body, [answer, _again(_("New challenge"))]
