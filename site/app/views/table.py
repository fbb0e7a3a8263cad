"""The table: the status bar, a game's board, the dice and the status line."""

from app import pace
from app.formats.record import counted_apart
from app.model import Model
from app.views.dice import keypad, tray
from app.views.html import Attribute, Child, Html, fill, tag
from app.views.offer import offer
from app.views.widgets import token
from threedice.text import _, ngettext
from threedice.words import sentences, wins

_LONG_STATUS = 110  # characters: what three lines hold on the narrowest phone


def table_view(model: Model) -> Html:
    match, view = model.match, model.view
    shared = {f"data_{k}": v for k, v in match.position.items() if isinstance(v, int)}
    choices = keypad(model) if model.own_dice and not match.choosing else view.choices(model)
    return tag(
        f"div.table.{match.game.name}",
        _status_bar(model),
        tag("div.board", view.board(model)),
        tag(
            "div.hand",
            tray(model),
            _status(model),
            tag("div.choices", choices, data_for=f"{match.turns}-{match.seat}")
            if choices and not model.replay
            else None,
        ),
        # A table of another shape is a new element, so that nothing slides across the screen.
        id=f"table-{match.players}{'-choices' if choices else ''}",
        style=f"--end:{pace.end_time(model)}",
        data_testid="table",
        data_seed=match.seed,
        data_turns=match.turns,
        data_winner=match.winner or "",
        **shared,
    )


def _status_bar(model: Model) -> Html:
    match = model.match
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
    won, lost = model.stored.scores[house]
    text: Child = _("Won {won}, lost {lost}", won=won, lost=lost)
    if house:
        short = tag("span", f"{won}–{lost}", aria_hidden="true")
        spoken = tag("span.unseen", _("won {won}, lost {lost}", won=won, lost=lost))
        text = fill(_("House rules: {score}"), score=[short, spoken])
    return tag("span.record", text, data_testid="record", data_won=won, data_lost=lost)


def _status(model: Model) -> Html:
    match, view = model.match, model.view
    text = model.remark or view.note(model) or ""
    if not text and (model.asks or match.typed or not match.last):
        text = _("Step through the game, or press Play.") if model.replay else view.prompt(model)
    elif not text and match.last:
        text = " ".join(sentences(match.game, match.last, model.players))
    waits = model.show and model.show.tumble and not model.remark
    timing: dict[str, Attribute] = {"style": f"--at:{pace.TUMBLE}", "id": f"status-{match.turns}"}
    if way_back := model.stored.way_back:
        return offer(way_back, match, tag("span.later" if waits else "span", text, **timing))
    return tag(
        "p.status.later" if waits else "p.status",
        tag("span", text),
        data_long=len(text) > _LONG_STATUS,
        **timing,
    )
