"""Under the board: the Last Throw with what came of it, the status line, and any keys."""

from app.saves.way_back import way_back
from app.table.controls import rolls_for
from app.table.dice import face_of, keypad, on_the_tray, results_of, thrown
from app.table.messages import Roll, Set, SkipAhead
from app.table.model import Table
from app.table.page import GamePage
from app.table.party import sitting_at, spot_of
from app.ui.dice import die
from app.ui.html import Child, Html, tag
from app.ui.widgets import button, short_name, token
from threedice.frozen import replace
from threedice.settings import Setting
from threedice.text import _
from threedice.words import the_end

# The characters that two lines of the status hold on the narrowest phone.
_ALONE, _BESIDE_A_BUTTON, _BESIDE_A_WIDE_ONE = 64, 54, 42


def dice_tray(model: GamePage) -> Html:
    faces = model.own_dice and not model.match.choosing
    throw = last_throw(model, not model.match.turns and _question(model))
    keys = model.own_dice and tag("div.choices", faces and keypad(model))
    return tag("div.dice-tray", throw, _status(model), keys, data_keypad=faces)


def last_throw(model: Table, before_the_first: Child = None) -> Html:
    match, view, turn = model.match, model.view, on_the_tray(model)
    seat = turn.seat if turn else match.seat
    results: Child = None
    if turn:
        dice = [(view.picking.die or thrown)(model, place) for place in range(len(turn.faces))]
        results = None if model.in_the_air else results_of(model, turn)
    else:
        blanks = (match.state.dice or match.game.dice) - len(match.typed)
        faces = (*(face_of(model, face) for face in match.typed), *[die(0)] * blanks)
        dice = [tag("span.thrown", face) for face in faces]
        results = None if match.typed else before_the_first
    rolls = model.can_roll and not match.choosing and view.picking.dice_roll(model)
    over = turn and not (model.in_the_air or match.choosing) and tag("small", _("Last Throw"))
    title = tag("h2", tag("span.who", token(seat), short_name(model.players, seat)), " ", over)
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
        data_passed_on=seat != match.seat,
        **sitting_at(spot_of(model, seat)),
    )
    parts, many = (title, tray, tag("div.results", results)), match.game.dice > 3
    return tag("section.last-throw", parts, id="last-throw", data_seat=seat, data_many=many)


def _question(model: GamePage) -> Child:
    question = model.view.picking.question
    if question is None or not model.can_switch:
        return None if model.own_dice or model.plays_itself else _("Tap the dice to roll them.")
    now = model.match.settings[question.setting]
    options = (
        button(_(option), Set(question.setting, str(value)), aria_pressed=value == now)
        for value, option in enumerate(question.options)
    )
    return tag("div.question", options)


def _status(model: GamePage) -> Html:
    text, match = _words(model), model.match
    if (save := model.stored.way_back) and not model.under_way:
        return way_back(save, match, tag("span", text), model.view.picking.button(model))
    beside = _beside_the_status(model)
    return status_line(text, beside, wide=model.can_skip or bool(beside and not match.turns))


def status_line(text: str, beside: Child = None, wide: bool = False) -> Html:
    room = _BESIDE_A_WIDE_ONE if wide else _BESIDE_A_BUTTON if beside else _ALONE
    kind = "p.status.with-button" if beside else "p.status"
    return tag(kind, tag("span", text), beside, data_long=len(text) > room)


def _words(model: GamePage) -> str:
    if model.in_the_air:
        model = replace(model, match=model.shown, animation=None)
    elif model.animating:
        return ""
    if winner := model.match.winner:
        return the_end(model.players, winner, model.match.turns)
    return model.remark or model.view.status(model) or model.view.prompt(model)


def _tick_box(setting: Setting, on: bool) -> Html:
    name, switch = setting.name, Set(setting.name, str(1 - on))
    return button(_(setting.label), switch, kind="tick-box", aria_pressed=on, id=f"ask-{name}")


def _beside_the_status(model: GamePage) -> Child:
    match, question = model.match, model.view.picking.question
    if model.can_skip:
        label = _("Skip to our turn") if match.seating.shared else _("Skip to my turn")
        return button(label, SkipAhead(), id="skip", data_key="s")
    if question and match.settings[question.setting] and not match.turns:
        # What that choice has opened up. It is about computers, so a table with none is not asked.
        opened = (s for s in match.game.settings if s.needs == question.setting)
        return [
            _tick_box(s, bool(match.settings[s.name])) for s in opened if match.seating.computers
        ]
    return model.view.picking.button(model)
