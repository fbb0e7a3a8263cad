"""The overlay at the end of a game."""

from collections.abc import Mapping

from app.alone.view import end_alone
from app.challenge.table import more_of_the_race, your_race
from app.core.messages import Message, Open
from app.core.page import Next
from app.game.ways import WAYS, WAYS_TO_PLAY, next_rival
from app.odds.chart import chart_positions, odds_chart
from app.odds.model import Position
from app.odds.update import ShowsOdds
from app.playing.page import EndOverlay
from app.playing.result import confetti, crowned, end_sheet
from app.seating.scoreboard import scoreboard
from app.table.game_table import GameTable
from app.table.game_view import Ending, GameView
from app.table.messages import NewGame, Rematch, SameDiceAgain, Undo, UnfoldChart
from app.ui.html import Child, Html, tag
from app.ui.widgets import button, icon, not_saved
from threedice.frozen import replace
from threedice.replays import write_replay
from threedice.text import _, ngettext


class End(EndOverlay[GameTable], ShowsOdds):
    game_view: GameView
    unfolded: bool = False
    chart: Mapping[int, Position] = {}  # by turn; it is worked out only while it is unfolded

    def update(self, model: GameTable, message: Message) -> Next[GameTable]:
        if not isinstance(message, UnfoldChart):
            return model, []
        chart = {} if self.unfolded or model.match.seating.alone else chart_positions(model.match)
        return replace(model, dialog=End(self.game_view, not self.unfolded, chart)), []

    def positions(self, model: GameTable) -> Mapping[int, Position]:
        return self.chart

    def view(self, model: GameTable) -> Html:
        ending = self.game_view.ending
        choices = _has_room_for_choices(model) and ending.choices(model)
        fold = _fold(model, ending, self.unfolded)
        ways = bool(self.game_view.ways) and button(_(WAYS_TO_PLAY), Open(WAYS), id="other-ways")
        if not model.match.seating.alone:
            return _end(model, ending, choices, ways, fold)
        return end_alone(model, choices, ways, fold, your_race(model))


def _has_room_for_choices(model: GameTable) -> bool:
    """Else they are folded away."""
    return not (model.match.seating.shared or model.other_racer)


def _end(model: GameTable, ending: Ending, choices: Child, ways: Child, fold: Child) -> Html:
    match = model.match
    winner, starter = match.state.winner, model.player(model.rematch_starter)
    starts = _("You start") if starter.is_you else _("{name} starts", name=starter.name)
    label = _("Play again"), " ", tag("small", starts)
    again = button(label, Rematch(), kind="primary", data_testid="play-again")
    undo = model.own_dice and button(_("Undo"), Undo())  # the last face may have been mistyped
    share = button(icon("share"), Open("share"), kind="share", aria_label=_("Share"))
    in_step = _("Play again on every phone, and you all get the same next game.")
    return end_sheet(
        crowned(model.player(winner), model.looks[winner]),
        [ending.outcome(model), _well_played(model, ending)],
        match.seating.is_here(winner) and confetti(),
        None if model.stored.all_saved else not_saved(),
        match.seating.shared and scoreboard(model, testid="tally"),
        bool(match.seating.friends) and tag("p.about", in_step),
        choices,
        next_rival(model),
        tag("div.row.last", again, ways, share, undo),
        fold,
    )


def _well_played(model: GameTable, ending: Ending) -> Child:
    """For the people here who have not won."""
    seating = model.match.seating
    if not (others := [seat for seat in seating.people if seat != model.match.winner]):
        return None
    if len(others) > 1:
        told = _("Well played, everyone!")
    elif seating.you:
        told = _("Well played!")
    else:
        told = _("Well played, {name}!", name=model.player(others[0]).name)
    more = len(others) == 1 and ending.comfort(model, others[0])
    pawns = tag("span.few", map(model.pawn, others))
    return tag("p.well-played", pawns, tag("span", tag("b", told), " ", more))


def _fold(model: GameTable, ending: Ending, unfolded: bool) -> Child:
    line = button(
        _("More about this game"),
        UnfoldChart(),
        kind="fold",
        aria_expanded=unfolded,
        aria_controls="the-rest",
        id="unfold-chart",
    )
    new_game = button(_("New game"), NewGame(), data_key="n")  # its key works while it is folded
    rest = _the_rest(model, ending, new_game) if unfolded else new_game
    return [line, tag("div", rest, hidden=not unfolded, id="the-rest")]


def _the_rest(model: GameTable, ending: Ending, new_game: Html) -> Child:
    match = model.match
    watch = tag("a.button", _("Watch replay"), href=f"?replay={write_replay(match)}")
    again = not model.own_dice and button(_("Same dice again"), SameDiceAgain())
    took = tag("p", ngettext("The game took {n} turn.", "The game took {n} turns.", match.turns))
    story = more_of_the_race(model) if match.seating.alone else [odds_chart(model), took]
    choices = not _has_room_for_choices(model) and ending.choices(model)
    return tag("div.row", watch, again, new_game), story, choices, ending.review(model)
