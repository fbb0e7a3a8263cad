"""The bar under the table: Roll, and the buttons beside it."""

from app.core.messages import Open
from app.table.messages import AutoRoll, NewGame, Roll, Undo
from app.table.model import Table
from app.table.page import GamePage
from app.table.seats import still_to_tap
from app.ui.html import Child, Html, fill, join, tag
from app.ui.widgets import button, short_name, token
from threedice.frozen import replace
from threedice.text import _


def controls_view(model: GamePage) -> Html:
    match, shown = model.match, model.shown
    if shown.winner:
        beside = button(_("Result"), Open("end"), id="beside-roll")
    elif model.own_dice:
        beside = button(_("Undo"), Undo(), off=not match.entries, id="beside-roll", data_key="u")
    else:
        # Translators: this button, Undo, Result and New game are about eight letters wide.
        beside = button(_("Auto-roll"), AutoRoll(), aria_pressed=model.auto, id="beside-roll")
    chooses = model.can_roll and match.choosing
    # Passed round, it keeps the thrower's colour until the dice have landed, whatever they show.
    landing = model.animating and match.seating.shared and not model.view.picking.roll_choice(model)
    on = replace(model, match=shown, animation=None).can_roll if landing else model.can_roll
    passed_round = on and match.seating.shared and not chooses
    asks_for_faces = model.own_dice and model.waits_for_person and not match.choosing
    label = passed_round and token(shown.seat), _roll_label(model, chooses)
    roll = button(
        _faces_wanted(model) if asks_for_faces else label,
        Roll(),
        kind="roll.faces" if asks_for_faces else "roll",
        off=not on,
        id="roll",
        data_testid="roll",
        data_seat=shown.seat if passed_round or asks_for_faces else None,
        data_for=rolls_for(model),
        data_quick=not match.choosing,
        data_chooses=match.choosing,
        data_key="d" if chooses else None,
    )
    return join(button(_("New game"), NewGame(), id="new", data_key="n"), roll, beside)


def rolls_for(model: Table) -> str:
    """Changes when a second tap would roll, or choose, for something that its finger never saw."""
    match = model.match
    return f"{match.turns}-{match.seat}" if match.choosing or match.seating.shared else ""


def _roll_label(model: GamePage, chooses: bool) -> str:
    shown = model.shown
    if shown.winner:
        return _("Game over")
    if chooses:
        return model.view.picking.roll_label(model)
    if model.own_dice and shown.choosing:
        return _("Pick above")
    return model.view.roll_label(shown.state)


def _faces_wanted(model: GamePage) -> Child:
    """Here, because the status line is sometimes needed for other things."""
    match = model.match
    name = short_name(model.players, match.seat)
    if match.seating.is_computer(match.seat):
        name = fill(_("For {name}"), "span", name=name)
    wanted = _("tap in {dice}", dice=still_to_tap(match))
    return tag("span.who", token(match.seat), name), " ", tag("span", wanted)
