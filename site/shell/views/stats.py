"""The Stats dialog: the record beside what the odds predicted, and the faces rolled."""

from collections.abc import Mapping

from shell.games import view_of
from shell.model import Model
from shell.views.html import Child, Html, aria, tag
from shell.views.parts import button, dialog, die, figures
from shell.views.view import Chances
from threedice.dice import FACES
from threedice.keeping.record import Tally
from threedice.odds import luck
from threedice.settings import read_settings
from threedice.words import counted

_TOO_FEW = f"It takes {luck.FEWEST_GAMES} games to tell whether that is luck."


def stats(model: Model, page: Child) -> Html:
    tabs = (
        button(label, "open", name, aria_pressed=aria(model.dialog == name), id=f"tab-{name}")
        for label, name in (("Record", "stats"), ("Kept games", "kept"))
    )
    return dialog("stats", "Stats", tag("div.row.tabs", tabs), page)


def record_page(model: Model, tally: Tally, odds: Mapping[str, Chances | None]) -> Child:
    """`odds` has the tables of pure luck."""
    if not tally.games:
        return tag("p", "Finish a game against the computers, and your record starts here.")
    return [_record(model, tally), _predicted(tally, odds), _faces(model, tally)]


def verdict(chance: float) -> str:
    """`chance` is how often fair dice are at least this far from the expected, in one test."""
    share = luck.in_any_test(chance)
    if share >= luck.ORDINARY:
        return "That is ordinary luck."
    if share >= luck.UNUSUAL:
        return "That is a run of luck, as fair dice have now and then."
    return f"That is unusual: fair dice do this under 1 time in {1 / luck.UNUSUAL:,.0f}."


def _record(model: Model, tally: Tally) -> Child:
    rows: list[tuple[Child, ...]] = []
    for label, house in (("Standard rules", False), ("House rules", True)):
        won, lost = tally.score(model.match.game, house)
        rows.append((label, won + lost, won, lost))
    streaks = f"Wins in a row: {tally.streak} now, {tally.best_streak} at best."
    return [figures(("Against computers", "Games", "Won", "Lost"), rows), tag("p", streaks)]


def _predicted(tally: Tally, odds: Mapping[str, Chances | None]) -> Child:
    played = [
        luck.Played(sum(tally.tables[table]), chances.win[0], chances.margin)
        for table, chances in odds.items()
        if chances and chances.settled
    ]
    games, wins = sum(each.games for each in played), sum(tally.tables[t][0] for t in odds)
    text = "Working out the odds…" if odds else ""
    if odds and len(played) == len(odds):
        expected = sum(each.games * each.chance for each in played)
        about = "an estimated " if any(each.margin for each in played) else ""
        judged = verdict(luck.wins_luck(wins, played)) if games >= luck.FEWEST_GAMES else _TOO_FEW
        text = (
            f"You won {wins:,} of {counted(games, 'game')}; the odds predicted "
            f"{about}{expected:,.1f}. {judged}"
        )
    return [
        tag("h3", "Wins and the odds"),
        text and tag("p", text),
        len(odds) < len(tally.tables)
        and tag("p.small", "Games with choices in them are left out, as they are not all luck."),
    ]


def _faces(model: Model, tally: Tally) -> Child:
    game = model.match.game
    symbol, usual = view_of(game).symbol, read_settings(game.settings, {})
    rows: list[tuple[Child, ...]] = [
        (
            [die(face, symbol(face, usual)), symbol(face, usual) and f" {face}"],
            f"{yours:,}",
            f"{theirs:,}",
        )
        for face, yours, theirs in zip(FACES, tally.yours, tally.computers, strict=True)
    ]
    rows.append(("Expected", f"{sum(tally.yours) / 6:,.1f}", f"{sum(tally.computers) / 6:,.1f}"))
    sides = (("Your dice", tally.yours), ("The computers’ dice", tally.computers))
    return [
        tag("h3", "Are the dice fair?"),
        figures(("Face", "You", "Computers"), rows),
        (tag("p", tag("b", f"{who}: "), _evenness(counts, tally.games)) for who, counts in sides),
        tag(
            "p.small",
            "The seed fixes every die before the first roll, whoever comes to throw it. To check, "
            "play a seed again in This device mode: the same faces come up in the same order.",
        ),
    ]


def _evenness(counts: tuple[int, ...], games: int) -> str:
    if games < luck.FEWEST_GAMES or sum(counts) < luck.FEWEST_DICE:
        return "too few have been rolled to tell."
    judged = verdict(luck.faces_luck(counts))
    return f"each face came up {min(counts):,} to {max(counts):,} times. {judged}"
