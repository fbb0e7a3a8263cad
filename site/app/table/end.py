"""The overlay at the end of a game."""

from collections.abc import Mapping

from app.alone.view import end_alone
from app.core.messages import DialogName, Message, Open
from app.core.page import Next
from app.odds.chart import chart_positions, odds_chart
from app.odds.model import Position
from app.odds.update import ShowsOdds
from app.players.scoreboard import scoreboard
from app.saves.tasks import ReadStored
from app.stats.record import counted_apart
from app.table.messages import NewGame, Rematch, SameDiceAgain, Undo
from app.table.page import GamePage
from app.table.winner import confetti, crowned
from app.ui.html import Child, Html, tag
from app.ui.widgets import button, not_saved, sheet
from threedice.frozen import replace
from threedice.replays import write_replay
from threedice.text import _

_FEW = 4  # seats; with more, a short screen needs the room for the scoreboard


class UnfoldChart(Message):
    """Opens the chart and what goes with it, or closes them."""


class End(ShowsOdds):
    unfolded: bool = False
    chart: Mapping[int, Position] = {}  # by turn; it is worked out only while it is unfolded

    @classmethod
    def opened(cls, model: GamePage, name: DialogName) -> Next[GamePage]:
        dialog = cls() if model.shown.winner else None
        return replace(model, dialog=dialog, result_due=False), [ReadStored()]

    def update(self, model: GamePage, message: Message) -> Next[GamePage]:
        if not isinstance(message, UnfoldChart):
            return model, []
        chart = {} if self.unfolded or model.match.seating.alone else chart_positions(model.match)
        return replace(model, dialog=End(not self.unfolded, chart)), []

    def positions(self, model: GamePage) -> Mapping[int, Position]:
        return self.chart

    def view(self, model: GamePage) -> Html:
        fold = _fold(model, self.unfolded)
        return end_alone(model, fold) if model.match.seating.alone else _end(model, fold)


def _end(model: GamePage, fold: Child) -> Html:
    match = model.match
    winner, starter = match.state.winner, model.player(model.rematch_starter)
    starts = _("You start") if starter.is_you else _("{name} starts", name=starter.name)
    label = _("Play again"), " ", tag("small", starts)
    again = button(label, Rematch(), kind="primary", data_testid="play-again")
    undo = model.own_dice and button(_("Undo"), Undo())  # the last face may have been mistyped
    return sheet(
        "end",
        crowned(model.player(winner), winner, match.players > _FEW),
        match.seating.is_here(winner) and confetti(),
        tag("div.outcome", model.view.ending.outcome(model)),
        None if model.stored.all_saved else not_saved(),
        scoreboard(model, testid="tally") if match.seating.shared else _record(model),
        tag("div.row.last", again, button(_("Share"), Open("replay")), undo),
        fold,
        unasked=True,
    )


def _fold(model: GamePage, unfolded: bool) -> Child:
    line = button(
        _("Replay and more") if model.match.seating.alone else _("Chart, replay and more"),
        UnfoldChart(),
        kind="plain.fold",
        aria_expanded=unfolded,
        aria_controls="the-rest",
        id="unfold-chart",
    )
    new_game = button(_("New game"), NewGame(), data_key="n")  # its key works while it is folded
    rest = _the_rest(model, new_game) if unfolded else new_game
    return [line, tag("div", rest, hidden=not unfolded, id="the-rest")]


def _the_rest(model: GamePage, new_game: Html) -> Child:
    watch = tag("a.button", _("Watch replay"), href=f"?replay={write_replay(model.match)}")
    again = not model.own_dice and button(_("Same dice again"), SameDiceAgain())
    chart = not model.match.seating.alone and odds_chart(model)
    return tag("div.row", watch, again, new_game), chart, model.view.ending.review(model)


def _record(model: GamePage) -> Child:
    """One person's scoreboard."""
    if model.match.seating.friends:
        return tag("p.in-step", _("Play again on every phone, and you all get the same next game."))
    house = bool(counted_apart(model.match.game, model.match.settings))
    won, lost = model.stored.won_and_lost[house]
    sides = (_("Won"), won), (_("Lost"), lost)
    return not model.own_dice and [
        tag("h3", _("Your record with house rules") if house else _("Your record")),
        tag("ul.tally", (tag("li", tag("span.name", side), " ", tag("b", n)) for side, n in sides)),
    ]
