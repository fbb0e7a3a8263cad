"""What a game alone is for, and the overlay at its end."""

from app.alone.scores import is_practice
from app.core.messages import Open
from app.playing.result import confetti, end_sheet, headline
from app.table.game_table import GameTable
from app.table.messages import Rematch, SameDiceAgain, Undo
from app.ui.amounts import hints_taken, time_taken, turns_taken
from app.ui.html import Child, Html, tag
from app.ui.widgets import button, not_saved
from threedice.match import Match
from threedice.solo import misses, par, par_is_perfect
from threedice.text import N_, _, ngettext

_MOST_SQUARES = 60
EndParts = tuple[Html, Child, Child]  # a title, a body and buttons


def occasion(model: GameTable) -> str:
    if is_practice(model):
        return _("Practice")
    return _("Challenge") if model.other_racer else _("Playing alone")


def end_alone(model: GameTable, choices: Child, fold: Child, race: EndParts | None) -> Html:
    title, body, buttons = race or (_against_par if model.scored else _no_score)(model)
    unsaved = not model.stored.all_saved and not_saved()
    return end_sheet(title, body, choices, unsaved, tag("div.row.last.alone", buttons), fold)


def play_again(label: str, kind: str = "") -> Html:
    return button(label, Rematch(), kind=kind, data_testid="play-again")


def _no_score(model: GameTable) -> EndParts:
    title = headline(model, turns_taken(model.match.turns))
    if model.own_dice:
        return title, None, [play_again(_("Play again"), "primary"), button(_("Undo"), Undo())]
    told = _("Auto-roll gives no score. A perfect game takes {par} turns.", par=par(model.match))
    if not par_is_perfect(model.match):
        told = _("Auto-roll gives no score.")
    by_hand = button(_("Practise these dice"), SameDiceAgain(), kind="primary")
    return title, tag("p.lead", told), [by_hand, play_again(_("Play again"))]


def _against_par(model: GameTable) -> EndParts:
    match, attempt, practice = model.match, model.save.attempt, is_practice(model)
    verdict, about = (_against_perfect if par_is_perfect(match) else _against_the_hint)(match)
    good = match.turns <= par(match)
    body = [
        good and confetti(),
        tag("p.lead", time_taken(attempt.seconds), " · ", hints_taken(attempt.hints)),
        about,
        practice and tag("p", _("Practice. Only a first try counts.")),
    ]
    send = not practice and button(_("Challenge a friend"), Open("share"), kind="primary")
    buttons = send, play_again(_("Play again"), "primary" if practice else "")
    return headline(model, turns_taken(match.turns), verdict, crown=good), body, buttons


def _against_perfect(match: Match) -> tuple[str, Child]:
    missed, perfect = misses(match), match.turns == par(match)
    about = ngettext("You missed a sum in {n} turn.", "You missed a sum in {n} turns.", sum(missed))
    if perfect:
        about = _("What you missed cost you nothing.")
    row = (tag("i", data_missed=each) for each in missed[:_MOST_SQUARES])
    verdict = _("A perfect game!") if perfect else _("A perfect game takes {par}.", par=par(match))
    return verdict, [
        tag("div.squares-row", row, aria_hidden=True),
        tag("p.small", about if any(missed) else _("You missed nothing.")),
    ]


def _against_the_hint(match: Match) -> tuple[str, Child]:
    n = par(match) - match.turns
    if n > 0:
        verdict = ngettext("{n} under par!", "{n} under par!", n)
    else:
        verdict = ngettext("{n} over par", "{n} over par", -n) if n else _("Level with par!")
    text = N_("The hint’s choices take {turns}.")
    about = _(text, turns=turns_taken(par(match)))
    return verdict, tag("p.small", about)
