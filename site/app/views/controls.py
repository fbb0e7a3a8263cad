"""The bar under the table: Roll and the buttons beside it, or a replay's slider and buttons."""

from app.messages import AutoRoll, NewGame, Open, Roll, Seek, Step, Undo
from app.model import Model
from app.views.html import Html, aria, join, tag
from app.views.widgets import button, token
from threedice.links import write_link
from threedice.match import Match
from threedice.text import _, pgettext


def controls_view(model: Model) -> Html:
    match = model.match
    if model.replay:
        return _replay(model, model.replay.whole)
    if match.winner:
        label, beside = _("Game over"), button(_("Result"), Open("end"), id="beside-roll")
    elif model.own_dice:
        label = _("Pick above") if match.choosing else _("Tap the faces")
        beside = button(_("Undo"), Undo(), off=not match.entries, id="beside-roll", data_key="u")
    else:
        label = model.view.roll_label(match.state.dice)
        beside = button(_("Auto-roll"), AutoRoll(), aria_pressed=aria(model.auto), id="beside-roll")
    passed_round = model.can_roll and match.seating.shared
    return join(
        button(_("New game"), NewGame(), id="new", data_key="n"),
        button(
            [passed_round and token(match.seat), label],
            Roll(),
            kind="roll",
            off=not model.can_roll,
            id="roll",
            data_testid="roll",
            data_seat=match.seat if passed_round else None,
            data_for=match.seat if match.seating.shared else None,
        ),
        beside,
    )


def _replay(model: Model, whole: Match) -> Html:
    turn, link = model.match.turns, write_link(whole.game, whole.settings, whole.seed)
    play = _("Pause") if model.auto else pgettext("a replay", "Play")
    return join(
        tag(
            "input.slider",
            type="range",
            min=0,
            max=whole.turns,
            value=turn,
            id="slider",
            data_change=Seek(),
            aria_label=_("Turn"),
            aria_valuetext=_("Turn {number} of {last}", number=turn, last=whole.turns),
        ),
        button(_("Back"), Step(-1), off=not turn, id="back"),
        button(play, AutoRoll(), kind="primary", id="play"),
        button(_("Step"), Step(1), off=turn == whole.turns, id="roll"),
        tag("a.button", _("Try it"), href=f"?{link}#again", id="leave"),
    )
