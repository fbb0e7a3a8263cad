"""The table: the status bar, a game's board, the dice and the status line."""

from shell import pace
from shell.games import view_of
from shell.model import Model
from shell.views.html import Attribute, Child, Html, tag
from shell.views.offer import offer
from shell.views.parts import button, die, token
from shell.views.pieces import thrown
from shell.views.view import Facts
from threedice.dice import FACES
from threedice.keeping.record import counted_apart
from threedice.words import counted, does, sentences, whose

_LONG_STATUS = 110  # characters: what three lines hold on the narrowest phone


def table_view(model: Model, facts: Facts) -> Html:
    match, view = model.match, view_of(model.match.game)
    shared = {f"data_{k}": v for k, v in match.position.items() if isinstance(v, int)}
    choices = _keypad(model) if model.own_dice and not match.choosing else None
    if choices is None and view.choices:
        choices = view.choices(model)
    return tag(
        f"div.table.{match.game.name}",
        _status_bar(model, facts),
        tag("div.board", view.board(model, facts)),
        tag(
            "div.hand",
            _tray(model),
            _status(model, facts),
            tag("div.choices", choices, data_for=f"{match.turns}-{match.seat}")
            if choices and not model.watching
            else None,
        ),
        # A table of another shape is a new element, so that nothing slides across the screen.
        id=f"table-{match.players}{'-choices' if choices else ''}",
        style=f"--end:{pace.end_time(model)}",
        data_testid="table",
        data_seed=match.seed,
        data_turns=match.turns,
        data_winner=match.winner or "",
        **shared,
    )


def _status_bar(model: Model, facts: Facts) -> Html:
    match = model.match
    seat = match.winner or match.seat
    name = model.names[seat - 1]
    if match.winner:
        whose_turn = f"{does(name, 'win')}!"
    else:
        whose_turn = f"{whose(name)} {'turn' if seat == match.state.seat else 'call'}"
    record = tag("strong", "Replay") if model.watching else None
    if match.settings["mode"] == "cpu" and not (model.own_dice or model.watching):
        record = _record(*facts.score, bool(counted_apart(match.game, match.settings)))
    return tag(
        "div.status-bar",
        tag("strong.whose", token(seat), tag("span", whose_turn), data_seat=seat),
        tag("span", counted(match.turns, "turn")),
        record,
    )


def _record(won: int, lost: int, house: bool) -> Html:
    text: Child = f"Won {won}, lost {lost}"
    if house:
        short = tag("span", f"{won}–{lost}", aria_hidden="true")
        text = ["House rules: ", short, tag("span.unseen", f"won {won}, lost {lost}")]
    return tag("span.record", text, data_testid="record", data_won=won, data_lost=lost)


def _tray(model: Model) -> Html:
    match = model.match
    thrower = match.last.seat if match.last and match.last.faces and not match.typed else None
    return tag(
        "div.tray",
        view_of(match.game).dice(model) or _dice(model),
        role="group",
        aria_label="Dice",
        data_testid=thrower and "throw",
        data_seat=thrower,
    )


def _dice(model: Model) -> Child:
    match, view = model.match, view_of(model.match.game)
    if match.last and match.last.faces and not match.typed:
        return [thrown(model, place) for place in range(len(match.last.faces))]
    faces = (*match.typed, 0, 0, 0)[: match.state.dice or 3]
    return [
        tag("span.thrown", die(face, view.symbol(face, match.settings) if face else ""))
        for face in faces
    ]


def _keypad(model: Model) -> Child:
    match, view = model.match, view_of(model.match.game)
    keys = []
    for face in FACES:
        symbol = view.symbol(face, match.settings)
        keys.append(
            button(
                [die(face, symbol), symbol and tag("small", face)],
                "face",
                face,
                kind="key",
                off=not model.waits_for_person,
                id=f"face-{face}",
                data_key=face,
                data_focus=face == 1,
            )
        )
    return keys


def _status(model: Model, facts: Facts) -> Html:
    match, view = model.match, view_of(model.match.game)
    text = model.remark or view.note(model) or ""
    if not text and (model.asks or match.typed or not match.last):
        text = "Step through the game, or press Play." if model.watching else view.prompt(model)
    elif not text and match.last:
        text = " ".join(sentences(match.game, match.last, model.names))
    waits = model.show and model.show.tumble and not model.remark
    timing: dict[str, Attribute] = {"style": f"--at:{pace.TUMBLE}", "id": f"status-{match.turns}"}
    if facts.way_back:
        return offer(facts.way_back, match, tag("span.later" if waits else "span", text, **timing))
    return tag(
        "p.status.later" if waits else "p.status",
        tag("span", text),
        data_long=len(text) > _LONG_STATUS,
        **timing,
    )
