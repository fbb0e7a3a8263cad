"""The overlay at the end of a game."""

from collections.abc import Callable, Mapping

from app.alone.view import end_alone
from app.challenge.table import more_of_the_race, your_race
from app.core.messages import Message, Open
from app.core.page import Next
from app.game.other_game import other_game_button
from app.game.ways import WAYS, WAYS_TO_PLAY, next_rival
from app.odds.chart import chart_positions, odds_chart
from app.odds.model import Position
from app.odds.update import ShowsOdds
from app.playing.page import EndOverlay
from app.playing.result import confetti, crowned, end_sheet
from app.seating.scoreboard import scoreboard
from app.table.game_table import GameTable
from app.table.game_view import Ending, GameView
from app.table.messages import NewGame, Rematch, SameDiceAgain, Undo, UnfoldResult
from app.ui.html import Child, Html, tag
from app.ui.widgets import button, icon, not_saved
from threedice.frozen import replace
from threedice.replays import write_replay
from threedice.text import _, ngettext


class End(EndOverlay[GameTable], ShowsOdds):
    game_view: GameView
    unfolded: bool = False
    chart: Mapping[int, Position] = {}  # by turn

    def opened(self, model: GameTable) -> Next[GameTable]:
        has_a_chart = model.is_over and not model.match.seating.alone
        chart = chart_positions(model.match) if has_a_chart else {}
        return EndOverlay.opened(replace(self, chart=chart), model)

    def update(self, model: GameTable, message: Message) -> Next[GameTable]:
        if not isinstance(message, UnfoldResult):
            return model, []
        return replace(model, dialog=replace(self, unfolded=not self.unfolded)), []

    def positions(self, model: GameTable) -> Mapping[int, Position]:
        return self.chart

    def view(self, model: GameTable) -> Html:
        ending = self.game_view.ending
        choices = _has_room_for_choices(model) and ending.choices(model)
        ways = bool(self.game_view.ways) and button(_(WAYS_TO_PLAY), Open(WAYS), id="other-ways")
        if model.match.seating.alone:
            fold = _fold(model, ending, self.unfolded, ways, lambda: more_of_the_race(model))
            return end_alone(model, choices, fold, your_race(model))
        chart, legend = odds_chart(model, self.unfolded)
        fold = _fold(model, ending, self.unfolded, ways, lambda: [legend, _length(model)])
        return _end(model, ending, chart, choices, fold)


def _has_room_for_choices(model: GameTable) -> bool:
    """Else they are folded away."""
    return not (model.match.seating.shared or model.other_racer)


def _end(model: GameTable, ending: Ending, chart: Child, choices: Child, fold: Child) -> Html:
    match = model.match
    winner, starter = match.state.winner, model.player(model.rematch_starter)
    starts = _("You start") if starter.is_you else _("{name} starts", name=starter.name)
    label = _("Play again"), " ", tag("small", starts)
    again = button(label, Rematch(), kind="primary", data_testid="play-again")
    undo = model.own_dice and button(_("Undo"), Undo())  # the last face may have been mistyped
    share = button(icon("share"), Open("share"), kind="plain.share", aria_label=_("Share"))
    in_step = _("Play again on every phone, and you all get the same next game.")
    return end_sheet(
        crowned(model, winner, model.player(winner)),
        [tag("p.story", ending.story(model)), ending.outcome(model)],
        share,
        chart,
        _well_played(model, ending),
        match.seating.is_here(winner) and confetti(),
        None if model.stored.all_saved else not_saved(),
        match.seating.shared and scoreboard(model, testid="tally"),
        bool(match.seating.friends) and tag("p.about", in_step),
        next_rival(model),
        choices,
        tag("div.row.last", again, other_game_button(model), undo),
        fold,
    )


def _well_played(model: GameTable, ending: Ending) -> Child:
    """For the one person here who has not won. Several are all on the scoreboard."""
    seating = model.match.seating
    if len(others := [seat for seat in seating.people if seat != model.match.winner]) != 1:
        return None
    seat = others[0]
    told = (
        _("Well played!")
        if seating.you
        else _("Well played, {name}!", name=model.player(seat).name)
    )
    words = tag("b", told), " ", ending.comfort(model, seat)
    return tag("p.well-played", model.pawn(seat), tag("span", words))


def _fold(
    model: GameTable, ending: Ending, unfolded: bool, ways: Child, more: Callable[[], Child]
) -> Child:
    line = button(
        _("More about this game"),
        UnfoldResult(),
        kind="fold",
        aria_expanded=unfolded,
        aria_controls="the-rest",
        id="unfold-result",
    )
    new_game = button(_("New game"), NewGame(), data_key="n")  # its key works while it is folded
    rest = _the_rest(model, ending, new_game, more()) if unfolded else new_game
    return [tag("div.further", ways, line), tag("div", rest, hidden=not unfolded, id="the-rest")]


def _the_rest(model: GameTable, ending: Ending, new_game: Html, more: Child) -> Child:
    watch = tag("a.button", _("Watch replay"), href=f"?replay={write_replay(model.match)}")
    again = not model.own_dice and button(_("Same dice again"), SameDiceAgain())
    choices = not _has_room_for_choices(model) and ending.choices(model)
    return tag("div.row", watch, again, new_game), more, choices, ending.review(model)


def _length(model: GameTable) -> Html:
    n = model.match.turns
    return tag("p", ngettext("The game took {n} turn.", "The game took {n} turns.", n))
