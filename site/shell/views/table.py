"""The table: the status bar, a game's board, the dice and the status line."""

from shell import pace
from shell.games import view_of
from shell.model import Model
from shell.views.html import Child, Html, tag
from shell.views.parts import button, die, token
from shell.views.pieces import thrown
from shell.views.view import Facts
from threedice.dice import FACES
from threedice.settings import house_rules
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
            tag("div.tray", view.dice(model) or _dice(model), role="group", aria_label="Dice"),
            _status(model, facts),
            None if model.watching or not choices else tag("div.choices", choices),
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
        record = _record(*facts.score, bool(house_rules(match.game.settings, match.settings)))
    return tag(
        "div.status-bar",
        tag("strong.whose", token(seat), tag("span", whose_turn), data_seat=seat),
        tag("span", counted(match.turns, "turn")),
        record,
    )


def _record(won: int, lost: int, house: bool) -> Html:
    if not house:
        return tag("span.record", f"Won {won}, lost {lost}")
    short = tag("span", f"{won}–{lost}", aria_hidden="true")
    return tag("span.record", "House rules: ", short, tag("span.unseen", f"won {won}, lost {lost}"))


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
    if facts.way_back and not model.watching:
        text = f"You have an unfinished game, {counted(facts.way_back.turns, 'turn')} in."
        return tag(
            "p.status.offer",
            tag("span", text),
            button("Go back to it", "resume", facts.way_back.id),
            id="offer",
        )
    text = model.remark or view.note(model) or ""
    if not text and (model.asks or match.typed or not match.last):
        text = "Step through the game, or press Play." if model.watching else view.prompt(model)
    elif not text and match.last:
        text = " ".join(sentences(match.game, match.last, model.names))
    waits = model.show and model.show.tumble and not model.remark
    return tag(
        "p.status.later" if waits else "p.status",
        tag("span", text),
        style=f"--at:{pace.TUMBLE}",
        data_long=len(text) > _LONG_STATUS,
        id=f"status-{match.turns}",
    )
