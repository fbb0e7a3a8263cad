"""The overlay at the end of a game."""

from app.messages import NewGame, Open, Rematch, SameDiceAgain, Undo
from app.model import Model, Stored
from app.views.html import Child, Html, fill, tag
from app.views.swing import swing_chart
from app.views.widgets import button, dialog, not_saved, token
from threedice.replays import write_replay
from threedice.text import _, ngettext
from threedice.words import wins

_CONFETTI = 24


def end(model: Model) -> Html:
    match = model.match
    winner, starter = match.state.winner, model.player(model.rematch_starter)
    starts = _("You start") if starter.is_you else _("{name} starts", name=starter.name)
    return dialog(
        "end",
        [token(winner), wins(model.player(winner))],
        None if match.seating.is_computer(winner) else _confetti(),
        model.view.outcome(model),
        None if model.stored.all_saved else not_saved(),
        tag(
            "div.row.next",
            button(_("New game"), NewGame(), kind="primary", data_key="n"),
            button([_("Rematch"), tag("small", starts)], Rematch(), data_testid="play-again"),
        ),
        _evening(model.stored) if match.seating.shared else None,
        model.view.review(model),
        swing_chart(model),
        tag(
            "div.row",
            button(_("Undo"), Undo())
            if model.own_dice
            else button(_("Same dice again"), SameDiceAgain()),
            tag("a.button", _("Watch replay"), href=f"?replay={write_replay(match)}"),
            button(_("Share this game"), Open("share-replay")),
        ),
    )


def _confetti() -> Html:
    pieces = (
        tag("i", data_seat=i % 10 + 1, style=f"--x:{i * 41 % 100};--n:{i * 7 % 11}")
        for i in range(_CONFETTI)
    )
    return tag("div.confetti", pieces, aria_hidden="true")


def _evening(stored: Stored) -> Child:
    tally = stored.evening.tally(stored.names.of_people(), stored.at)
    names, items = [winner.name for winner in tally], []
    for name, seat, n in tally:
        alike = seat and names.count(name) > 1
        line = _("{name} (seat {seat}): {wins}") if alike else _("{name}: {wins}")
        won = tag("b", ngettext("{n} win", "{n} wins", n))
        items.append(tag("li", fill(line, name=tag("bdi", name), seat=seat, wins=won)))
    return items and [tag("h3", _("This evening")), tag("ul.tally", items, data_testid="tally")]
