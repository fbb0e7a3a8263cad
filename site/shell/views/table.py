"""The three regions of a game page: the table, the buttons under it, and the panels beside it."""

from functools import lru_cache

from shell import pace
from shell.games import view_of
from shell.model import Model
from shell.views.html import Attribute, Child, Html, aria, join, tag
from shell.views.parts import button, control, die, percent, token
from shell.views.view import Chances, Facts
from threedice.dice import FACES
from threedice.game import Switch, Turn
from threedice.games import find_game
from threedice.keeping.preferences import ODDS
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


def seat_attributes(model: Model, seat: int) -> dict[str, Attribute]:
    """What every game's seat carries: the page's contract, and whose turn it is."""
    match = model.match
    scores = {f"data_{k}": v[seat - 1] for k, v in match.position.items() if isinstance(v, list)}
    return {
        "data_testid": "seat",
        "data_seat": seat,
        "data_won": match.winner == seat,
        "aria_current": "true" if match.seat == seat and not match.winner else None,
        **scores,
    }


def changing(selector: str, now: Child, was: str, at: int | None, id: str) -> Html:
    """Text that goes on showing its old value until the animation reaches it."""
    if at is None:
        return tag(selector, tag("span", now))
    return tag(f"{selector}.changing", tag("span", now), data_was=was, style=f"--at:{at}", id=id)


def chance_badge(model: Model, facts: Facts, seat: int) -> Html | None:
    """It moves once the turn has been shown, or it would give the roll away."""
    if facts.chances is None:
        return None
    before = facts.chances_before if model.show else None
    shown = changing(
        "span",
        _chance(facts.chances, seat),
        _chance(before, seat) if before else "",
        pace.end_time(model) if before else None,
        f"chance-{model.match.turns}-{seat}",
    )
    return tag("span.chance", shown, tag("span.unseen", " to win"))


def _chance(chances: Chances, seat: int) -> str:
    chance = chances.win[seat - 1]
    shown = percent(min(max(chance, 0.001), 0.999) if chances.margin else chance)
    return f"≈{shown}" if chances.margin and shown[0].isdigit() else shown


def thrown(model: Model, place: int, *marks: Child) -> Html:
    """A die of the last throw. It is a new element each turn, so the same face tumbles again."""
    match = model.match
    if match.last is None:
        raise ValueError("nothing has been thrown")
    face = match.last.faces[place]
    return tag(
        "span.thrown.tumble" if model.show and model.show.tumble else "span.thrown",
        die(face, view_of(match.game).symbol(face, match.settings)),
        marks,
        id=f"die-{match.turns}-{place}",
    )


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
        ),
        beside,
    )


def panels_view(model: Model, facts: Facts) -> Html:
    match, view = model.match, view_of(model.match.game)
    now = match.settings_now
    switches = [
        control(setting, now[setting.name], "set", off=bool(match.winner) or model.watching)
        for setting in match.game.settings
        if setting.live
    ]
    house = [s.shown(match.settings[s.name]) for s in house_rules(match.game.settings, now)]
    return join(
        view.panel(model),
        tag(
            "section.panel",
            switches,
            control(ODDS, model.preferences["odds"], "prefer"),
            _odds_note(model, facts) if model.preferences["odds"] else None,
            tag("p.small", f"House rules: {', '.join(house)}.") if house else None,
            id="switches",
            aria_label="Switches",
        ),
        tag("section.panel", tag("h2", view.log_title), _log(model), id="log"),
        None
        if model.own_dice or model.watching
        else tag(
            "p.seed",
            tag("span", "Seed ", tag("bdi", match.seed)),
            button("Same dice again", "again"),
            id="seed",
        ),
    )


def _odds_note(model: Model, facts: Facts) -> Child:
    from threedice.odds.shortcuts import assumptions

    match, chances = model.match, facts.chances
    if chances is None:
        basis = "Working out the odds…"
    elif chances.margin:
        points = counted(max(1, round(chances.margin * 100)), "point")
        basis = f"An estimate, ±{points}{'' if chances.settled else ' and tightening'}."
    else:
        basis = "Exact odds."
    text = " ".join([basis, *assumptions(match.game, match.settings), view_of(match.game).odds_key])
    return tag(
        "p.small", text.strip(), id="odds-note", aria_busy=aria(not (chances and chances.settled))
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


def _log(model: Model) -> Html:
    match = model.match
    length = view_of(match.game).log_length
    if not match.log:
        return tag("p.small", "Nothing has been rolled yet.")
    lines = [
        _log_line(match.game.name, item, model.names) for item in match.log[: -length - 1 : -1]
    ]
    return tag("ol.log", lines)


@lru_cache(maxsize=64)
def _log_line(game: str, item: Turn | Switch, names: tuple[str, ...]) -> Html:
    text = tag("span", " ".join(sentences(find_game(game), item, names)))
    if isinstance(item, Switch):
        return tag("li.switched", text)
    return tag("li", tag("b", item.number), token(item.seat), text, id=f"turn-{item.number}")


def turn_prompt(model: Model) -> str:
    """Whose turn it is, as a sentence; with our own dice, what to tap in."""
    match = model.match
    name = model.names[match.seat - 1]
    if not model.own_dice:
        return f"{whose(name)} turn."
    left = match.state.dice - len(match.typed)
    what = counted(left, "more die", "more dice") if match.typed else counted(left, "die", "dice")
    return f"{whose(name)} turn: tap in {what}."
