"""The overlay at the end of a game."""

from shell.games import view_of
from shell.model import Model
from shell.views.html import Child, Html, tag
from shell.views.parts import button, dialog, not_saved, token
from shell.views.swing import swing_chart
from shell.views.view import Chances
from threedice.keeping.evening import Winner
from threedice.keeping.replays import write_replay
from threedice.words import counted, does

_CONFETTI = 24


def end(
    model: Model, swing: list[tuple[int, Chances | None]], tally: list[Winner], saved: bool
) -> Html:
    match = model.match
    winner = match.state.winner
    starter = model.names[model.rematch_starter - 1]
    return dialog(
        "end",
        [token(winner), f"{does(model.names[winner - 1], 'win')}!"],
        None if match.is_computer(winner) else _confetti(),
        view_of(match.game).outcome(model),
        None if saved else not_saved(),
        tag(
            "div.row.next",
            button("New game", "new", kind="primary", data_key="n"),
            button(
                ["Rematch", tag("small", does(starter, "start"))],
                "rematch",
                data_testid="play-again",
            ),
        ),
        _evening(tally) if match.settings["mode"] == "device" else None,
        swing_chart(model, swing),
        tag(
            "div.row",
            button("Undo", "undo") if model.own_dice else button("Same dice again", "again"),
            tag("a.button", "Watch replay", href=f"?replay={write_replay(match)}"),
            button("Share this game", "open", "share-replay"),
        ),
    )


def _confetti() -> Html:
    pieces = (
        tag("i", data_seat=i % 10 + 1, style=f"--x:{i * 41 % 100};--n:{i * 7 % 11}")
        for i in range(_CONFETTI)
    )
    return tag("div.confetti", pieces, aria_hidden="true")


def _evening(tally: list[Winner]) -> Child:
    names = [winner.name for winner in tally]
    items = [
        tag(
            "li",
            tag("bdi", name),
            f" (seat {seat})" if seat and names.count(name) > 1 else None,
            ": ",
            tag("b", counted(wins, "win")),
        )
        for name, seat, wins in tally
    ]
    return items and [tag("h3", "This evening"), tag("ul.tally", items, data_testid="tally")]
