"""The bar under the table: Roll, and beside it whatever the moment calls for."""

from app.core.messages import Open
from app.playing.messages import Roll
from app.table.game_table import GameTable
from app.table.messages import AutoRoll, NewGame, Rematch, SkipAhead, Undo
from app.table.model import Table
from app.table.seats import still_to_tap
from app.ui.html import Child, Html, fill, join, tag
from app.ui.widgets import button, short_name
from threedice.frozen import replace
from threedice.text import _


def controls_view(model: GameTable) -> Html:
    for_its_key = button(None, NewGame(), data_key="n", hidden=True)
    return join(_roll(model), _beside_roll(model), for_its_key)


def _beside_roll(model: GameTable) -> Child:
    match = model.match
    if model.shown.winner:
        return button(_("Result"), Open("end"), id="result")
    if model.auto:
        return button(_("Stop Auto-roll"), AutoRoll(), id="stop")
    if model.can_skip:
        label = _("Skip to our turn") if match.seating.shared else _("Skip to my turn")
        return button(label, SkipAhead(), id="skip", data_key="s")
    if match.seating.shared and not (match.entries or any(p.name for p in model.persons)):
        return button(_("Who’s playing"), Open("players"), id="open-players")
    undo = button(_("Undo"), Undo(), off=not match.entries, id="undo", data_key="u")
    if model.own_dice:
        return [model.asks and model.view.picking.button(model), undo]
    return model.view.picking.button(model)


def _roll(model: GameTable) -> Html:
    match, shown = model.match, model.shown
    if shown.winner:  # off until the result has come up, or a steady hand would never see it
        off = model.result_due
        return button(
            _("Play again"), Rematch(), kind="roll", off=off, id="roll", data_testid="roll"
        )
    chooses = model.can_roll and match.choosing
    is_last_resort = chooses and model.view.picking.is_last_resort(model)
    # Passed round, it keeps the thrower's colour until the dice have landed, whatever they show.
    landing = model.animating and match.seating.shared and not model.view.picking.roll_choice(model)
    on = replace(model, match=shown, animation=None).can_roll if landing else model.can_roll
    passed_round = on and match.seating.shared and not chooses
    asks_for_faces = model.own_dice and model.waits_for_person and not match.choosing
    label: Child = passed_round and model.pawn(shown.seat), _roll_label(model, chooses)
    if not (on or model.own_dice or match.seating.is_here(shown.seat)):
        label = tag("span.unseen", label), _rolling(model)
    return button(
        _faces_wanted(model) if asks_for_faces else label,
        Roll(),
        kind="roll.faces" if asks_for_faces or (model.own_dice and not chooses) else "roll",
        off=not on,
        id="roll",
        data_testid="roll",
        data_seat=shown.seat if passed_round or asks_for_faces else None,
        data_for=rolls_for(model),
        data_quick=not match.choosing or (chooses and not is_last_resort),
        data_chooses=match.choosing,
        data_quiet=is_last_resort,
        data_key="d" if chooses else None,
    )


def rolls_for(model: Table) -> str:
    """Changes when a second tap would roll, or choose, for something that its finger never saw."""
    match = model.match
    return f"{match.turns}-{match.seat}" if match.choosing or match.seating.shared else ""


def _roll_label(model: GameTable, chooses: bool) -> str:
    shown = model.shown
    if chooses:
        return model.view.picking.roll_label(model)
    if model.own_dice and shown.choosing:
        return _("Choose on the table")
    return model.view.roll_label(shown.state)


def _rolling(model: GameTable) -> Html:
    """For the eye only: a button that changed its name would be read out with every turn."""
    seat = model.shown.seat
    told = fill(_("{name} rolls"), "span", name=short_name(model.players, seat))
    return tag("span.who", model.pawn(seat), told, aria_hidden=True)


def _faces_wanted(model: GameTable) -> Child:
    """Here, because the status line is sometimes needed for other things."""
    match = model.match
    name = short_name(model.players, match.seat)
    if match.seating.is_computer(match.seat):
        name = fill(_("For {name}"), "span", name=name)
    wanted = _("tap in {dice}", dice=still_to_tap(match))
    return tag("span.who", model.pawn(match.seat), name), " ", tag("span", wanted)
