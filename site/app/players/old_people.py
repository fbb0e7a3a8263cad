"""Before version 4 a person was an id, or a row in a list. This gives each their one name.

It works on the JSON of all documents at once, as only the list of names says who an id or a row is.
"""

import json
import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from typing import Any

from app.players.people import told_apart
from app.storage.checked_json import Json, count, field, identifier, impossible, typed, versioned
from threedice.errors import ThreeDiceError
from threedice.games import find_game
from threedice.names import as_read, clean_name
from threedice.seats import seating_of
from threedice.settings import read_settings

Pair = list[str]  # an id and a name; it is mended where it stands
_ROW, _COMPUTER = "place", "cpu"  # with a number, each is an id
_ROWS = range(1, 21)  # row 0 is whoever played alone


def with_names(documents: Mapping[str, object]) -> dict[str, Any]:
    """By their keys in storage. What is damaged is left for its own reader to refuse."""
    found: dict[str, Any] = json.loads(json.dumps(documents))
    names = versioned(found.pop("names", {"version": 2, "cpu": [], "device": []}))
    names = _checked(_from_rows(names) if field(names, "version", int) < 3 else names)
    listed = [*names["line"], *names["alone"], *names["away"]]
    pairs, signed = [], []
    for key, document in found.items():
        with suppress(ThreeDiceError):
            if field(versioned(document), "version", int) < 4:
                pairs += [_pair(pair, key) for pair in _pairs_in(key, document)]
                attempt = typed(document.get("attempt", {}), dict, "attempt")
                signed.append((count(document.get("at"), "at"), field(attempt, "signed", str)))
    known = [_as_known(pair, names, listed) for pair in pairs]
    name_of = _told_apart(listed, known) | dict(names["computers"])
    for pair, (id, name) in zip((*listed, *pairs), (*listed, *known), strict=True):
        pair[1] = name_of.get(id, name)
    line, computers = ([id for id, _name in names[key]] for key in ("line", "computers"))

    def number_of(id: str) -> int:
        return next((ids.index(id) + 1 for ids in (line, computers) if id in ids), 0)

    def key_of(id: str) -> str:
        return "cpu " * (id in computers) + (
            as_read(name_of.get(id, "")) or f"seat {number_of(id)}"
        )

    with suppress(ThreeDiceError):
        for win in field(versioned(found.get("evening")), "wins", list):
            if isinstance(win, dict) and any(win.get("person") is pair for pair in pairs):
                number = number_of(_as_known(win["person"], names, listed)[0])
                win |= {"number": number} if number else {"left": True}
    signature = names.get("signature")
    found["names"] = {
        "version": 4,
        "everyone": [name for id, name in name_of.items() if not id.startswith(_COMPUTER)],
        **{key: [name for _id, name in names[key]] for key in ("line", "computers")},
        "alone": next((name for _id, name in names["alone"]), None),
        "looks": {key_of(id): look for id, look in names["looks"].items()},
        "signature": max(signed, default=(0, ""))[1] if signature is None else signature,
    }
    return found


def old_win(win: Json) -> Json:
    """Of version 1 or 2, as version 3 had it. It might have had only a name, in English."""
    name, row = clean_name(field(win, "name", str)), count(win.get("seat", 0), "seat")
    if not row and (default := re.fullmatch("(Player|CPU) ([0-9]{1,2})", name)):
        row = int(default[2]) + len(_ROWS) * (default[1] == "CPU")
    person, number = [_ROW, name], 1
    if row in _ROWS:
        person, number = [f"{_ROW}{row}", ""], row
    elif (number_of_computer := row - len(_ROWS)) in _ROWS:
        person, number = [f"{_COMPUTER}{number_of_computer}", ""], number_of_computer
    return {"played": win.get("game"), "person": person, "number": number, **win}


def is_computer(pair: object) -> bool:
    return _pair(pair, "person")[0].startswith(_COMPUTER)


def _pair(value: object, where: str) -> Pair:
    pair: Pair = typed(value, list, where)
    if len([typed(text, str, where) for text in pair]) != 2:
        raise impossible(where, value)
    pair[:] = pair[0] and identifier(pair[0], where), clean_name(pair[1])
    return pair


def _checked(names: Json) -> dict[str, Any]:
    for key in "line", "computers", "alone", "away":
        for pair in field(names, key, list):
            _pair(pair, key)
    for key in "same", "named":
        for id in field(names, key, dict).values():
            identifier(id, key)
    for pair in field(names, "former", dict).values():
        _pair(pair, "former")
    identifier(names.get("device"), "device")
    return {**names, "looks": typed(names.get("looks", {}), dict, "looks")}


def _from_rows(document: Json) -> Json:
    def names(key: str) -> list[str]:
        listed = field({"used": [], **document}, key, list)[: len(_ROWS)]
        return [clean_name(typed(name, str, key)) for name in listed] + [""] * (len(_ROWS) + 1)

    (lone, *computers), named = names("cpu"), names("device")
    named[0] = named[0] if any(named) else lone
    at = {row: [f"row{row}", named[row - 1]] for row in _ROWS}
    line = [at[row] for row in _order(document)]
    at[0] = line[0] if line[0][1] == lone else _called(lone, line) or ["row0", lone]
    used = [name for name in names("used") if name and not _called(name, [*at.values()])]
    return {
        "device": "row",
        "line": line,
        "computers": [[f"{_COMPUTER}{n}", computers[n - 1]] for n in _ROWS],
        "alone": [at[0]],
        "away": [[f"used{n}", name] for n, name in enumerate(used)],
        "same": {},
        "named": {},
        "former": {f"{_ROW}{row}": pair for row, pair in at.items()},
    }


def _order(document: Json) -> list[int]:
    rows = (count(row, "order") for row in typed(document.get("order", []), list, "order"))
    return [row for row in dict.fromkeys((*rows, *_ROWS)) if row in _ROWS]


def _called(name: str, pairs: list[Pair]) -> Pair | None:
    return next((pair for pair in pairs if name and as_read(pair[1]) == as_read(name)), None)


def _pairs_in(key: str, document: dict[str, Any]) -> Iterator[object]:
    def each(holder: Json, name: str) -> list[dict[str, Any]]:
        return [typed(row, dict, name) for row in field(holder, name, list)]

    if key == "evening":
        for win in each(document, "wins"):
            win |= old_win(win) if document["version"] < 3 else {}
            yield win.get("person")
    elif key == "learning":
        yield from field(document, "chosen", list)
        for book in field(document, "books", dict).values():
            yield from (row.get("child") for row in each(typed(book, dict, "books"), "sums"))
            for climb in each(book, "climbs"):
                yield from field(climb, "children", list)
    else:
        if document["version"] < 3:
            document["people"] = _seated_in(document)
        yield from typed(document.get("people", []), list, "people")


def _seated_in(save: Json) -> list[Pair]:
    game = find_game(field(save, "game", str))
    seating = seating_of(read_settings(game.settings, field(save, "settings", dict)))
    rows = _order(save) if seating.shared else [0]
    ids = {seat: f"{_ROW}{row}" for seat, row in zip(seating.people, rows, strict=False)}
    ids |= {seat: f"{_COMPUTER}{n}" for n, seat in enumerate(seating.computers, 1)}
    return [[ids.get(seat, ""), ""] for seat in range(1, len(seating.played_by) + 1)]


def _as_known(pair: Pair, names: Mapping[str, Any], listed: list[Pair]) -> Pair:
    """With the id that the list of names had come to know them by."""
    id, name = pair
    if id == _ROW:
        id = (_called(name, [*names["former"].values(), *listed]) or [f"{_ROW} {as_read(name)}"])[0]
    elif id.startswith(_ROW):
        unnamed = [names["device"] + id.replace(f"{_ROW}0", "1").removeprefix(_ROW), ""]
        id, name = names["former"].get(id, unnamed)
    id = names["named"].get(id, id)
    return [names["same"].get(id, id), name]


def _told_apart(listed: list[Pair], others: list[Pair]) -> dict[str, str]:
    """By id, in an order that any export of theirs has too."""
    unlisted = {id: name for id, name in others if name and not id.startswith(_COMPUTER)}
    names = {pair[0]: pair[1] for pair in sorted(listed)}
    names |= {id: unlisted[id] for id in sorted(unlisted) if id not in names}
    given = set[str]()
    for id, name in names.items():
        if name and as_read(name) in given:
            names[id] = told_apart(name, names.values())
        given.add(as_read(name))
    return names
