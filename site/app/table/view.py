"""The table as it is drawn: the status bar, a game's board, and the dice tray under it."""

from collections.abc import Callable

from app.alone.clock import clock
from app.alone.scores import against_par
from app.alone.view import occasion
from app.challenge.table import challenge_welcome
from app.core.effects import Screen
from app.core.messages import DialogName, Open
from app.daily.view import daily_welcome
from app.settings.preferences import OUTWARD
from app.share.seats import seat_welcome
from app.stats.record import counted_apart
from app.table.controls import controls_view
from app.table.dice_tray import dice_tray
from app.table.model import AnyTable, Table
from app.table.page import GamePage
from app.table.panels import panels_view
from app.table.party import roll_at_the_seat
from app.table.teaching import first_card, lesson
from app.ui.html import NOTHING, Child, Html, fill, tag
from app.ui.widgets import button, icon, short_name, token
from threedice.dailies import day_of
from threedice.links import write_link
from threedice.text import _, cached_in_each_language, ngettext
from threedice.words import wins_unfilled


def game_screen(model: GamePage) -> Screen:
    match = model.match
    on_the_board = roll_at_the_seat(model), clock(model), _first_card(model)
    paused = model.scored and bool(model.dialog) and match.choosing
    table = table_view(model, _status_bar(model), on_the_board, dice_tray(model), paused)
    address = [write_link(match.game, match.settings, match.seed), model.stored.bookmark]
    parts = table_screen(model, table, controls_view(model), panels_view)
    return {**parts, "watching": False, "address": address}


def table_screen(
    model: AnyTable, table: Html, controls: Html, panels: Callable[[AnyTable], Html]
) -> Screen:
    parts: Screen = {
        "table": table,
        "controls": controls,
        "dialog": model.dialog.view(model) if model.dialog else NOTHING,
        "theme": model.preferences["theme"],
        "party": model.party,
        "playing": bool(model.match.turns and not model.match.winner),
    }
    # The panels stay as they are until the turn has been shown.
    return parts if model.animating else {**parts, "panels": panels(model)}


def table_view(
    model: Table, bar: Html, on_the_board: Child, tray: Html, paused: bool = False
) -> Html:
    match = model.match
    shared = {f"data_{k}": v for k, v in match.position.items() if isinstance(v, int)}
    sides = model.view.sides(match.players) if model.view.sides else (0, 0)
    return tag(
        f"div.table.{match.game.name}",
        bar,
        tag("div.board", model.view.board(model), on_the_board),
        tray,
        data_testid="table",
        data_seed=match.seed,
        data_turns=match.turns,
        data_winner=match.winner or "",
        data_row=max(sides[::2]),
        data_column=max(sides[1::2]),
        data_outward=bool(model.preferences[OUTWARD.name]),
        data_own_dice=model.own_dice,
        data_busy=bool(model.animating) or model.plays_itself,
        data_paused=paused,
        **shared,
    )


def _first_card(model: GamePage) -> Child:
    if model.under_way:
        return None
    welcome = challenge_welcome(model) or daily_welcome(model) or seat_welcome(model)
    return first_card(welcome, lesson(model))


def _status_bar(model: GamePage) -> Html:
    match = model.shown
    if not match.seating.alone:
        named = match.entries or any(person.name for person in model.persons)
        beside = _who_is_playing(inviting=match.seating.shared and not named)
        return status_bar(model, _record(model), beside)
    beside = _who_is_playing(False)
    if day_of(match) and not model.rival:
        beside = _bar_button("calendar", _("Calendar"), "calendar")
    return solo_bar(model, occasion(model), against_par(model.match, model.scored), beside)


def status_bar(model: Table, after_the_turns: Child, beside: Child = None) -> Html:
    match = model.shown
    seat = match.winner or match.seat
    you, name = model.player(seat).is_you, short_name(model.players, seat)
    turns = ngettext("{n} turn", "{n} turns", match.turns)
    if match.winner:
        whose = wins_unfilled(you)
    elif seat == match.state.seat:
        whose = _("Your turn") if you else _("{name}’s turn")
    else:
        # Translators: it is your turn to choose, on another seat's throw.
        whose = _("Your call") if you else _("{name}’s call")
    return _bar(seat, fill(whose, "span", name=name), turns, after_the_turns, beside)


def solo_bar(model: Table, occasion: str, par: str, beside: Child = None) -> Html:
    throws = ngettext("{n} throw", "{n} throws", model.shown.turns)
    return _bar(1, tag("span.name", occasion), throws, tag("strong", par), beside)


def _bar(seat: int, whose: Child, turns: str, after_the_turns: Child, beside: Child) -> Html:
    first = tag("strong.whose", token(seat), whose, data_seat=seat)
    so_far = tag("span.so-far", tag("span", turns), after_the_turns)
    return tag("div.status-bar", first, so_far, beside)


def _who_is_playing(inviting: bool) -> Html:
    return _bar_button("people", _("Who’s playing"), "players", inviting)


@cached_in_each_language
def _bar_button(picture: str, words: str, dialog: DialogName, inviting: bool = False) -> Html:
    label = tag("span", icon(picture), tag("span", words))
    kind = "plain.in-the-bar" + ".inviting" * inviting
    return button(label, Open(dialog), kind=kind, id=f"open-{dialog}")


def _record(model: GamePage) -> Html | None:
    match = model.match
    if match.seating.friends:
        return tag("strong", _("Seat {seat}", seat=match.seating.you))
    if model.own_dice or not match.seating.against_computers:
        return None
    house = bool(counted_apart(match.game, match.settings))
    won, lost = (model.record_before if model.animating else model.stored.won_and_lost)[house]
    text: Child = _("Won {won}, lost {lost}", won=won, lost=lost)
    if house:
        short = tag("span", _("{won}–{lost}", won=won, lost=lost), aria_hidden=True)
        spoken = tag("span.unseen", _("won {won}, lost {lost}", won=won, lost=lost))
        text = fill(_("House rules: {score}"), score=[short, spoken])
    won, lost = model.stored.won_and_lost[house]
    return tag("span.record", text, data_testid="record", data_won=won, data_lost=lost)
