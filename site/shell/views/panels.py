"""The panels under or beside the table: switches, the log and the seed."""

from functools import lru_cache

from shell.games import view_of
from shell.model import Model
from shell.views.html import Child, Html, aria, join, tag
from shell.views.parts import button, control, token
from shell.views.view import Facts
from threedice.game import Switch, Turn
from threedice.games import find_game
from threedice.keeping.preferences import ODDS
from threedice.keeping.record import counted_apart
from threedice.words import counted, sentences


def panels_view(model: Model, facts: Facts) -> Html:
    match, view = model.match, view_of(model.match.game)
    now = match.settings_now
    switches = [
        control(setting, now[setting.name], "set", off=bool(match.winner) or model.watching)
        for setting in match.game.settings
        if setting.live
    ]
    house = [s.shown(match.settings[s.name]) for s in counted_apart(match.game, now)]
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
        None if model.watching else _other_games(model),
    )


def _other_games(model: Model) -> Html:
    seed = tag("span", "Seed ", tag("bdi", model.match.seed))
    return tag(
        "p.seed",
        None if model.own_dice else [seed, button("Same dice again", "again")],
        button("Kept games", "open", "kept", id="open-kept"),
        id="seed",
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
