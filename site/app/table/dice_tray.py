"""Under the board: the Last Throw, a line for the throws since, the status line, and any keys."""

from app.playing.messages import Roll
from app.table.controls import rolls_for
from app.table.dice import face_of, keypad, results_of, thrown
from app.table.game_table import GameTable
from app.table.messages import Resume
from app.table.model import FIRST_THROW, Table
from app.table.seats import who
from app.table.teaching import tip_line
from app.table.throws import is_in_the_air, on_show
from app.ui.dice import die
from app.ui.html import Child, Html, fill, join, tag
from app.ui.widgets import button, icon, short_name
from threedice.frozen import replace
from threedice.game import Turn
from threedice.text import _, ngettext
from threedice.words import the_end

_LINES = 2


def dice_tray(model: GameTable, welcome: Child) -> Html:
    """`welcome` is what a link has brought. It has the place of the dice until they are thrown."""
    tray, lines = on_show(model)
    keys = model.own_dice and keypad(model)
    throw = last_throw(model, tray) if tray or not welcome else None
    left, label = model.stored.way_back, (icon("left"), _("Back to your unfinished game"))
    back = (
        left and not model.under_way and button(label, Resume(left.id), kind="link", id="go-back")
    )
    notes = tag("div.notes", _since(model, lines), _status(model), back)
    parts = welcome and tag("div.welcome", welcome), throw, notes, keys
    is_overtaken = bool(tray and lines and lines[-1].number > tray.number)
    return tag("div.dice-tray", parts, data_since=is_overtaken, data_keypad=bool(keys))


def last_throw(model: Table, turn: Turn | None) -> Html:
    match, view = model.match, model.view
    results: Child = None
    if turn:
        dice = [(view.picking.die or thrown)(model, turn, at) for at in range(len(turn.faces))]
        results = _again(model, turn) if is_in_the_air(model, turn) else results_of(model, turn)
    elif model.own_dice:
        blanks = [die(0)] * ((match.state.dice or match.game.dice) - len(match.typed))
        faces = (*(face_of(model, face) for face in match.typed), *blanks)
        dice = [tag("span.thrown", face) for face in faces]
    else:
        dice = [tag("span.thrown", face_of(model, face), aria_hidden=True) for face in view.sample]
    if not (match.turns or match.typed):
        results = tag("p.aim", view.telling.aim(match.settings))
    rolls = model.can_roll and not match.choosing and view.picking.dice_roll(model)
    tray = tag(
        "div.tray",
        dice,
        role="group",
        aria_label=_("Dice"),
        data_testid=turn and "throw",
        data_seat=turn and turn.seat,
        data_do=Roll() if rolls else None,
        data_for=rolls_for(model),
        data_quick=True,
        # The group and never a die, which Space would press. Tab goes on to the dice.
        data_focus=model.asks and bool(view.picking.die),
        tabindex=-1,
    )
    heading = tag("h2.unseen", _("Last Throw"), hidden=not turn)
    parts = heading, tray, tag("div.results", results)
    return tag("section.last-throw", parts, id="last-throw")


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


def _since(model: Table, turns: tuple[Turn, ...]) -> Child:
    """Too many for a line each are summed up in one. Only a throw under way has its own."""
    if len(turns) <= _LINES:
        return [_line(model, turn) for turn in turns]
    live = bool(model.animating or model.plays_itself or model.match.winner)
    rest = turns[:-1] if live else turns
    count = ngettext("{n} other throw:", "{n} other throws:", len(rest))
    summary = tag("p.since", count, " ", model.view.telling.summed_up(model, rest))
    return summary, live and _line(model, turns[-1])


def _line(model: Table, turn: Turn) -> Html:
    dice = (thrown(model, turn, place) for place in range(len(turn.faces)))
    throw = tag("span.threw", dice, data_testid="throw", data_seat=turn.seat)
    told = not is_in_the_air(model, turn) and model.view.telling.in_brief(model, turn)
    return tag("p.since", who(model, turn.seat), " ", throw, " ", told)


def _status(model: GameTable) -> Child:
    text, match = _words(model), model.match
    needed = model.remark or model.asks or model.can_skip or match.winner
    if model.tip and not (model.remark or match.winner):
        return join(bool(needed) and status_line(text), tip_line(model.tip))
    return status_line(text, spare=not needed)


def status_line(text: str, spare: bool = False) -> Html:
    """A `spare` line gives way to the throws where the screen is short."""
    return tag("p.status", text, data_spare=spare)


def _words(model: GameTable) -> str:
    is_answered = model.shown.choosing or not model.in_the_air
    if model.animating and model.shown.seating.is_here(model.shown.seat) and is_answered:
        return ""  # what it said of a person's throw is being overtaken
    if model.animating:  # so that the line does not blink with each throw
        model = replace(model, match=model.shown, animation=None)
    if winner := model.match.winner:
        return the_end(model.players, winner, model.match.turns)
    status = model.remark or model.view.status(model)
    return model.view.prompt(model) if status is None else status
