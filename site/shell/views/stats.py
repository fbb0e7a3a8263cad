"""The Stats dialog: the record beside what the odds predicted, the faces rolled, the kept games."""

from collections.abc import Mapping

from shell.games import view_of
from shell.model import Model
from shell.views.html import Child, Html, tag
from shell.views.parts import button, dialog, die, figures
from shell.views.view import Chances
from threedice.dice import FACES
from threedice.keeping.record import Tally
from threedice.keeping.replays import write_replay
from threedice.keeping.saves import Save
from threedice.odds.luck import FEWEST_DICE, faces_luck, wins_luck
from threedice.settings import house_rules, read_settings
from threedice.words import counted


def stats(model: Model, tally: Tally, odds: Mapping[str, Chances | None], kept: list[Save]) -> Html:
    if tally.games:
        record: Child = [_record(model, tally), _predicted(tally, odds), _faces(model, tally)]
    else:
        record = tag("p", "Finish a game against the computers, and your record starts here.")
    games = tag("ul.kept", map(_kept, kept)) if kept else tag("p.small", "None yet.")
    return dialog("stats", "Stats", record, tag("h3", "Kept games"), games)


def verdict(chance: float) -> str:
    """`chance` is how often fair dice are at least this far from the expected."""
    if chance >= 0.05:
        return "That is ordinary luck."
    odds = (
        f"about 1 player in {round(1 / chance):,}" if chance > 0.001 else "under 1 player in 1,000"
    )
    return f"That is {'unusual' if chance > 0.001 else 'rare'}: fair dice do this to {odds}."


def _record(model: Model, tally: Tally) -> Child:
    rows: list[tuple[Child, ...]] = []
    for label, house in (("Standard rules", False), ("House rules", True)):
        won, lost = tally.score(model.match.game, house)
        rows.append((label, won + lost, won, lost))
    streaks = f"Wins in a row: {tally.streak} now, {tally.best_streak} at best."
    return [figures(("Against computers", "Games", "Won", "Lost"), rows), tag("p", streaks)]


def _predicted(tally: Tally, odds: Mapping[str, Chances | None]) -> Child:
    known = [(sum(tally.tables[table]), chances) for table, chances in odds.items() if chances]
    text = "Working out the odds…"
    if len(known) == len(odds):
        played = [(games, chances.win[0]) for games, chances in known]
        expected = sum(games * chance for games, chance in played)
        about = "an estimated " if any(chances.margin for _, chances in known) else ""
        text = (
            f"You won {tally.wins:,} of {counted(tally.games, 'game')}; the odds predicted "
            f"{about}{expected:,.1f}. {verdict(wins_luck(tally.wins, played))}"
        )
    return [tag("h3", "Wins and the odds"), tag("p", text)]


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
        (tag("p", tag("b", f"{whose}: "), _evenness(counts)) for whose, counts in sides),
        tag(
            "p.small",
            "The seed fixes every die before the first roll, whoever comes to throw it. To check, "
            "play a seed again in This device mode: the same faces come up in the same order.",
        ),
    ]


def _evenness(counts: tuple[int, ...]) -> str:
    if sum(counts) < FEWEST_DICE:
        return "too few have been rolled to tell."
    return (
        f"each face came up {min(counts):,} to {max(counts):,} times. {verdict(faces_luck(counts))}"
    )


def _kept(save: Save) -> Html:
    if not save.winner:
        state = "Unfinished"
    elif save.settings["mode"] == "cpu":
        state = "Won" if save.winner == 1 else "Lost"
    else:
        state = f"Seat {save.winner} won"
    dice = ["seed ", tag("bdi", save.seed)] if save.seed else "our own dice"
    house = "".join(
        f", {s.shown(save.settings[s.name])}"
        for s in house_rules(save.game.settings, save.settings)
    )
    return tag(
        "li",
        tag(
            "span",
            tag("b", f"{state}, {counted(save.turns, 'turn')}"),
            tag("small", f"{save.settings['players']} players, ", dice, house),
        ),
        save.unfinished and button("Continue", "resume", save.id),
        tag("a.button", "Replay", href=f"?replay={write_replay(save)}"),
    )
