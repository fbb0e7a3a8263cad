"""The first tab of Stats: the wins and, for the curious, whether the dice are fair."""

from collections.abc import Mapping

from app.odds.model import Position
from app.odds.update import ShowsOdds
from app.players.looks import look_of_rival
from app.seating.scoreboard import scoreboard
from app.stats import luck
from app.stats.dialog import stats_sheet
from app.stats.document import RECORDS
from app.stats.record import Record
from app.stats.tally import Score, Tally, settings_of
from app.storage.dialog import ShowsStored
from app.storage.safe_storage import SafeStorage
from app.table.game_table import GameTable
from app.ui.dice import die
from app.ui.html import Child, Html, fill, tag
from app.ui.pawn import pawn
from app.ui.widgets import figures, fold
from threedice.dice import FACES
from threedice.settings import read_settings
from threedice.text import _, figure, ngettext


class RecordTab(ShowsStored[GameTable, Record], ShowsOdds):
    found: Record = Record()

    name = "stats"

    def find(self, model: GameTable, storage: SafeStorage) -> Record:
        return RECORDS[model.match.game.name].get(storage)

    def positions(self, model: GameTable) -> Mapping[str, Position]:
        """The opening of each setup of pure luck in the record."""
        game = model.match.game
        played = {setup: settings_of(game, setup) for setup in self.found.setups}
        return {
            setup: Position(game.start(settings), int(settings["players"]))
            for setup, settings in played.items()
            if not game.assumptions(settings)
        }

    def view(self, model: GameTable) -> Html:
        return stats_sheet(model, self.name, self._body(model))

    def _body(self, model: GameTable) -> Child:
        evening = scoreboard(model)
        if not (tally := self.found.total).games:
            none = _("Finish a game against the computers, and your wins are counted here.")
            return evening, tag("p.no-games", model.pawn(1), none)
        fair = fold(_("Are the dice fair?"), _predicted(model, tally), _faces(model, tally))
        record = _record(model, tally, *self.found.won_and_lost(model.match.game))
        return evening, record, _rivals(model, self.found), fair


def verdict(chance: float) -> str:
    """`chance` is how often fair dice are at least this far from the expected, in one test."""
    share = luck.in_any_test(chance)
    if share >= luck.ORDINARY:
        return _("That is ordinary luck.")
    if share >= luck.UNUSUAL:
        return _("That is a run of luck, as fair dice have now and then.")
    tries = figure(1 / luck.UNUSUAL)
    return _("That is unusual: fair dice do this under 1 time in {tries}.", tries=tries)


def _record(model: GameTable, tally: Tally, usual: Score, house: Score) -> Child:

    def score(title: str, games: Score, picture: Child) -> Child:
        won, lost = games
        sides = (
            tag("span", tag("b", n), " ", side) for side, n in ((_("Won"), won), (_("Lost"), lost))
        )
        return bool(won or lost) and [tag("h3", title), tag("p.score", picture, sides)]

    you = model.pawn(model.match.seating.you or 1, "glad")
    streaks = _(
        "Wins in a row: {now} now, {best} at best.", now=tally.streak, best=tally.best_streak
    )
    return [
        score(_("Against computers"), usual, you),
        score(_("Against computers, with house rules"), house, not any(usual) and you),
        bool(tally.best_streak) and tag("p.in-a-row", streaks),
    ]


def _rivals(model: GameTable, record: Record) -> Child:
    game = model.match.game
    if not (scores := record.against_rivals(game)):
        return None
    rows: list[tuple[Child, ...]] = [
        ([pawn(look_of_rival(rival)), " ", _(rival.name)], *scores.get(rival, (0, 0)))
        for rival in game.rivals
    ]
    return figures((_("Rival"), _("Won"), _("Lost")), rows, "rivals")


def _predicted(model: GameTable, tally: Tally) -> Child:
    odds = model.odds.in_dialog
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


def _faces(model: GameTable, tally: Tally) -> Child:
    symbol, usual = model.view.symbol, read_settings(model.match.game.settings, {})

    def pictured(face: int) -> Child:
        return die(face, symbol(face, usual)), symbol(face, usual) and f" {face}"

    columns = map(pictured, FACES), map(figure, tally.yours), map(figure, tally.computers)
    rows: list[tuple[Child, ...]] = [*zip(*columns, strict=True)]
    sides = {_("Your dice"): tally.yours, _("The computers’ dice"): tally.computers}
    rows.append((_("Expected"), *(figure(sum(counts) / 6, 1) for counts in sides.values())))
    check = _(
        "The seed fixes every die before the first roll, whoever comes to throw it. To check, "
        "play a seed again with people in every seat: the same faces come up in the same order."
    )
    return [
        tag("h3", _("The faces that came up")),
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
