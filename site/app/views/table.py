"""The table: the status bar, a game's board, and the hand under it."""

from app.formats.record import counted_apart
from app.model import Model
from app.views.hand import hand
from app.views.html import Child, Html, fill, tag
from app.views.lesson import lesson
from app.views.widgets import token
from threedice.text import _, ngettext
from threedice.words import wins


def table_view(model: Model) -> Html:
    match = model.match
    shared = {f"data_{k}": v for k, v in match.position.items() if isinstance(v, int)}
    return tag(
        f"div.table.{match.game.name}",
        _status_bar(model),
        tag("div.board", model.view.board(model), lesson(model)),
        hand(model),
        data_testid="table",
        data_seed=match.seed,
        data_turns=match.turns,
        data_winner=match.winner or "",
        **shared,
    )


def _status_bar(model: Model) -> Html:
    match = model.shown
    seat = match.winner or match.seat
    name, you = player = model.player(seat)
    if match.winner:
        whose = wins(player)
    elif seat == match.state.seat:
        whose = _("Your turn") if you else _("{name}’s turn", name=name)
    else:
        whose = _("Your call") if you else _("{name}’s call", name=name)
    return tag(
        "div.status-bar",
        tag("strong.whose", token(seat), tag("span", whose), data_seat=seat),
        tag("span", ngettext("{n} turn", "{n} turns", match.turns)),
        tag("strong", _("Replay")) if model.replay else _record(model),
    )


def _record(model: Model) -> Html | None:
    match = model.match
    if model.own_dice or not match.seating.you:
        return None
    house = bool(counted_apart(match.game, match.settings))
    won, lost = (model.showing or model.stored).scores[house]
    text: Child = _("Won {won}, lost {lost}", won=won, lost=lost)
    if house:
        short = tag("span", f"{won}–{lost}", aria_hidden="true")
        spoken = tag("span.unseen", _("won {won}, lost {lost}", won=won, lost=lost))
        text = fill(_("House rules: {score}"), score=[short, spoken])
    won, lost = model.stored.scores[house]
    return tag("span.record", text, data_testid="record", data_won=won, data_lost=lost)
