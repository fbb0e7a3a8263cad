"""Roll, and the buttons on either side of it."""

from shell.games import view_of
from shell.model import Model
from shell.views.html import Html, aria, join
from shell.views.parts import button, token


def controls_view(model: Model) -> Html:
    match = model.match
    if match.winner:
        label, beside = "Game over", button("Result", "open", "end", id="beside-roll")
    elif model.own_dice:
        label = "Pick above" if match.choosing else "Tap the faces"
        beside = button("Undo", "undo", off=not match.entries, id="beside-roll", data_key="u")
    else:
        label = view_of(match.game).roll_label(match.state.dice)
        beside = button("Auto-roll", "auto", aria_pressed=aria(model.auto), id="beside-roll")
    passed_round = model.can_roll and match.settings["mode"] == "device"
    return join(
        button("New game", "new", id="new", data_key="n"),
        button(
            [passed_round and token(match.seat), label],
            "roll",
            kind="roll",
            off=not model.can_roll,
            id="roll",
            data_testid="roll",
            data_seat=match.seat if passed_round else None,
            data_for=match.seat if match.settings["mode"] == "device" else None,
        ),
        beside,
    )
