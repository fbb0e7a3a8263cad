"""Where the dice land: the newest throw on the board, and under it what it did."""

from app.playing.messages import Roll
from app.table.controls import rolls_for
from app.table.dice import face_of, results_of, thrown
from app.table.model import FIRST_THROW, Table
from app.table.throws import is_in_the_air, latest
from app.ui.dice import die
from app.ui.html import Child, Html, fill, tag
from app.ui.widgets import short_name
from threedice.game import Turn
from threedice.text import _, ngettext


def landing(model: Table) -> Html:
    match, view, turn = model.match, model.view, latest(model)
    if turn:
        dice = [(view.picking.die or thrown)(model, turn, at) for at in range(len(turn.faces))]
    elif model.own_dice:
        blanks = [die(0)] * ((match.state.dice or match.game.dice) - len(match.typed))
        faces = (*(face_of(model, face) for face in match.typed), *blanks)
        dice = [tag("span.thrown", face) for face in faces]
    else:
        dice = [tag("span.thrown", face_of(model, face), aria_hidden=True) for face in view.sample]
    rolls = model.can_roll and not match.choosing and view.picking.dice_roll(model)
    hand = turn and is_in_the_air(model, turn) and view.place(model, turn.seat)
    tray = tag(
        "div.tray",
        dice,
        role="group",
        aria_label=_("Dice"),
        style=hand and "--hand-x:{:.2f};--hand-y:{:.2f}".format(*hand),
        data_testid=turn and "throw",
        data_seat=turn and turn.seat,
        data_do=Roll() if rolls else None,
        data_for=rolls_for(model),
        data_quick=True,
        # The group and never a die, which Space would press. Tab goes on to the dice.
        data_focus=model.asks and bool(view.picking.die),
        tabindex=-1,
    )
    return tag("div.landing", tray, tag("div.results", turn and _caption(model, turn)), id="dice")


def _caption(model: Table, turn: Turn) -> Child:
    if is_in_the_air(model, turn):
        return _again(model, turn)
    return (model.view.telling.caption or results_of)(model, turn)


def _again(model: Table, turn: Turn) -> Child:
    """Once the dice have been lifted."""
    if not (turn.again and model.animation) or model.animation.events == FIRST_THROW:
        return None
    n, name = len(turn.again), short_name(model.players, turn.seat)
    if model.player(turn.seat).is_you:
        told = ngettext("You throw {n} die again", "You throw {n} dice again", n)
    else:
        told = ngettext(
            "{name} throws {n} die again", "{name} throws {n} dice again", n, name="{name}"
        )
    return tag("p.told", model.pawn(turn.seat, "nervous"), fill(told, name=name))
