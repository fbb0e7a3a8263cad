"""The Stats dialog: the record beside what the odds predicted, and the faces rolled."""

from app.formats.record import Tally
from app.messages import Open
from app.model import Dialog, Model, Standings
from app.views.dice import die
from app.views.html import Child, Html, aria, fill, tag
from app.views.kept import kept_games
from app.views.widgets import button, dialog, figures
from threedice.dice import FACES
from threedice.odds import luck
from threedice.settings import read_settings
from threedice.text import _, figure, ngettext


def stats(model: Model) -> Html:
    # Translators: games won and lost.
    labels: dict[Dialog, str] = {"stats": _("Record"), "kept": _("Kept games")}
    if model.match.game.solo:
        labels |= {"calendar": _("Daily"), "friends": _("Friends")}
    tabs = (
        button(label, Open(name), aria_pressed=aria(model.dialog == name), id=f"tab-{name}")
        for name, label in labels.items()
    )
    tally = model.stored.record
    if model.dialog == "kept":
        page = kept_games(model)
    elif model.dialog != "stats":
        page = model.standings and _alone(model, model.standings)
    elif tally.games:
        page = [_record(model, tally), _predicted(model, tally), _faces(model, tally)]
    else:
        page = tag("p", _("Finish a game against the computers, and your record starts here."))
    return dialog("stats", _("Stats"), tag("div.row.tabs", tabs), page)


def _alone(model: Model, standings: Standings) -> Child:
    from app.views.calendar import calendar
    from app.views.scores import friend_named

    if model.dialog == "calendar":
        return calendar(model, standings.dailies)
    rows: list[tuple[Child, ...]] = [
        (tag("bdi", friend_named(name)), won, lost, drawn)
        for name, won, lost, drawn in standings.friends.scores().values()
    ]
    about = _(
        "Finish a game alone, and challenge a friend to the same dice. A race counts when you "
        "finish their challenge or open their answer. Friends are known by the name in their link."
    )
    heads = _("Against"), _("Won"), _("Lost"), _("Drawn")
    return [rows and figures(heads, rows, "friends"), tag("p.small" if rows else "p", about)]


def verdict(chance: float) -> str:
    """`chance` is how often fair dice are at least this far from the expected, in one test."""
    share = luck.in_any_test(chance)
    if share >= luck.ORDINARY:
        return _("That is ordinary luck.")
    if share >= luck.UNUSUAL:
        return _("That is a run of luck, as fair dice have now and then.")
    tries = figure(1 / luck.UNUSUAL)
    return _("That is unusual: fair dice do this under 1 time in {tries}.", tries=tries)


def _record(model: Model, tally: Tally) -> Child:
    scores = model.stored.scores
    won, lost = zip(*scores, strict=True)
    rows: list[tuple[Child, ...]] = [
        (_("Games"), *map(sum, scores)),
        (_("Won"), *won),
        (_("Lost"), *lost),
    ]
    streaks = _(
        "Wins in a row: {now} now, {best} at best.", now=tally.streak, best=tally.best_streak
    )
    heads = _("Against computers"), _("Standard rules"), _("House rules")
    return [figures(heads, rows), tag("p", streaks)]


def _predicted(model: Model, tally: Tally) -> Child:
    odds = model.odds.setups
    played = [
        luck.Played(sum(tally.setups[setup]), chances.win[0], chances.margin)
        for setup, chances in odds.items()
        if chances and chances.settled
    ]
    text = _("Working out the odds…") if odds else ""
    if odds and len(played) == len(odds):
        text = _against_the_odds(sum(tally.setups[setup][0] for setup in odds), played)
    left_out = _("Games with choices in them are left out, as they are not all luck.")
    return [
        tag("h3", _("Wins and the odds")),
        text and tag("p", text),
        len(odds) < len(tally.setups) and tag("p.small", left_out),
    ]


def _against_the_odds(wins: int, played: list[luck.Played]) -> str:
    n, expected = sum(each.games for each in played), sum(e.games * e.chance for e in played)
    if any(each.margin for each in played):
        won = ngettext(
            "You won {wins} of {n} game; the odds predicted an estimated {expected}.",
            "You won {wins} of {n} games; the odds predicted an estimated {expected}.",
            n,
        )
    else:
        won = ngettext(
            "You won {wins} of {n} game; the odds predicted {expected}.",
            "You won {wins} of {n} games; the odds predicted {expected}.",
            n,
        )
    judged = _("It takes {fewest} games to tell whether that is luck.", fewest=luck.FEWEST_GAMES)
    if n >= luck.FEWEST_GAMES:
        judged = verdict(luck.wins_luck(wins, played))
    return f"{won.format(wins=figure(wins), expected=figure(expected, 1))} {judged}"


def _faces(model: Model, tally: Tally) -> Child:
    symbol, usual = model.view.symbol, read_settings(model.match.game.settings, {})
    rows: list[tuple[Child, ...]] = [
        (
            [die(face, symbol(face, usual)), symbol(face, usual) and f" {face}"],
            figure(yours),
            figure(theirs),
        )
        for face, yours, theirs in zip(FACES, tally.yours, tally.computers, strict=True)
    ]
    sides = {_("Your dice"): tally.yours, _("The computers’ dice"): tally.computers}
    rows.append((_("Expected"), *(figure(sum(counts) / 6, 1) for counts in sides.values())))
    check = _(
        "The seed fixes every die before the first roll, whoever comes to throw it. To check, "
        "play a seed again with people in every seat: the same faces come up in the same order."
    )
    return [
        tag("h3", _("Are the dice fair?")),
        figures((_("Face"), _("You"), _("Computers")), rows),
        (tag("p", _evenness(whose, counts, tally.games)) for whose, counts in sides.items()),
        tag("p.small", check),
    ]


def _evenness(whose: str, counts: tuple[int, ...], games: int) -> Child:
    dice = tag("b", whose)
    if games < luck.FEWEST_GAMES or sum(counts) < luck.FEWEST_DICE:
        return fill(_("{dice}: too few have been rolled to tell."), dice=dice)
    spread = _("{dice}: each face came up {fewest} to {most} times.")
    told = fill(spread, dice=dice, fewest=figure(min(counts)), most=figure(max(counts)))
    return [told, " ", verdict(luck.faces_luck(counts))]
