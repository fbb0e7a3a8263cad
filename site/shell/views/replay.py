"""The buttons and the slider of a replay."""

from shell.model import Model
from shell.views.html import Html, join, tag
from shell.views.parts import button


def replay_controls(model: Model, turns: int, link: str) -> Html:
    turn = model.match.turns
    return join(
        tag(
            "input.slider",
            type="range",
            min=0,
            max=turns,
            value=turn,
            id="slider",
            data_change="seek",
            aria_label="Turn",
            aria_valuetext=f"Turn {turn} of {turns}",
        ),
        button("Back", "back", off=not turn, id="back"),
        button("Pause" if model.auto else "Play", "auto", kind="primary", id="play"),
        button("Step", "roll", off=turn == turns, id="roll"),
        tag("a.button", "Try it", href=f"?{link}#again", id="leave"),
    )
