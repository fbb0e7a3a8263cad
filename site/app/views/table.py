"""The table: the status bar, a game's board, and the hand under it."""

from app.formats.preferences import OUTWARD
from app.formats.record import counted_apart
from app.messages import Open
from app.model import Dialog, Model
from app.views.alone import against_par, clock, occasion
from app.views.hand import hand
from app.views.html import Child, Html, fill, piece, tag
from app.views.lesson import lesson
from app.views.names import short_name
from app.views.party import roll_at_the_seat
from app.views.widgets import button, icon, token
from threedice.text import _, cached_in_each_language, ngettext
from threedice.words import wins_unfilled


def table_view(model: Model) -> Html:
    match = model.match
    shared = {f"data_{k}": v for k, v in match.position.items() if isinstance(v, int)}
    sides = model.view.sides(match.players) if model.view.sides else (0, 0)
    return tag(
        f"div.table.{match.game.name}",
        _status_bar(model),
        tag(
            "div.board",
            model.view.board(model),
            roll_at_the_seat(model),
            clock(model),
            lesson(model),
        ),
        hand(model),
        data_testid="table",
        data_seed=match.seed,
        data_turns=match.turns,
        data_winner=match.winner or "",
        data_row=max(sides[::2]),
        data_column=max(sides[1::2]),
        data_outward=bool(model.preferences[OUTWARD.name]),
        data_own_dice=model.own_dice,
        data_busy=bool(model.showing) or model.plays_itself,
        data_paused=model.scored and bool(model.dialog) and match.choosing,
        **shared,
    )


def _status_bar(model: Model) -> Html:
    match = model.shown
    seat = match.winner or match.seat
    if match.seating.alone:
        return _alone(model)
    you = model.player(seat).is_you
    if match.winner:
        whose = wins_unfilled(you)
    elif seat == match.state.seat:
        whose = _("Your turn") if you else _("{name}’s turn")
    else:
        # Translators: it is your turn to choose, on another seat's throw.
        whose = _("Your call") if you else _("{name}’s call")
    unnamed = match.seating.shared and not (match.entries or any(p.name for p in model.persons))
    return tag(
        "div.status-bar",
        tag(
            "strong.whose",
            token(seat),
            fill(whose, "span", name=short_name(model.players, seat)),
            data_seat=seat,
        ),
        tag(
            "span.so-far",
            tag("span", ngettext("{n} turn", "{n} turns", match.turns)),
            tag("strong", _("Replay")) if model.replay else _record(model),
        ),
        None if model.replay else _who_is_playing(unnamed),
    )


def _alone(model: Model) -> Html:
    if model.daily and not model.rival:
        beside = _bar_button("calendar", _("Calendar"), "calendar")
    else:
        beside = _who_is_playing(False)
    throws = ngettext("{n} throw", "{n} throws", model.shown.turns)
    return tag(
        "div.status-bar",
        tag("strong.whose", token(1), tag("span.name", occasion(model)), data_seat=1),
        tag("span.so-far", tag("span", throws), tag("strong", against_par(model))),
        None if model.replay else beside,
    )


def _who_is_playing(inviting: bool) -> Html:
    return _bar_button("people", _("Who’s playing"), "players", inviting)


@cached_in_each_language
def _bar_button(picture: str, words: str, dialog: Dialog, inviting: bool = False) -> Html:
    label = tag("span", icon(picture), tag("span", words))
    kind = "plain.in-the-bar" + ".inviting" * inviting
    return piece(button(label, Open(dialog), kind=kind, id=f"open-{dialog}"))


def _record(model: Model) -> Html | None:
    match = model.match
    if match.seating.friends:
        return tag("strong", _("Seat {seat}", seat=match.seating.you))
    if model.own_dice or not match.seating.against_computers:
        return None
    house = bool(counted_apart(match.game, match.settings))
    won, lost = (model.showing or model.stored).scores[house]
    text: Child = _("Won {won}, lost {lost}", won=won, lost=lost)
    if house:
        short = tag("span", _("{won}–{lost}", won=won, lost=lost), aria_hidden="true")
        spoken = tag("span.unseen", _("won {won}, lost {lost}", won=won, lost=lost))
        text = fill(_("House rules: {score}"), score=[short, spoken])
    won, lost = model.stored.scores[house]
    return tag("span.record", text, data_testid="record", data_won=won, data_lost=lost)
