"""For the library: a start from any position."""

import re
from collections.abc import Iterable, Mapping, Set

from threedice.errors import ThreeDiceError, quoted, wrong_type
from threedice.game import Game
from threedice.match import Match


def parted(game: Game, given: Mapping[str, object]) -> tuple[dict[str, object], dict[str, object]]:
    """The settings, and the position. A name that can be either is a setting with one value."""
    settings = [setting.name for setting in game.settings]
    scores = game.study.position
    for name in given:
        if name not in settings and name not in scores:
            known = ", ".join(dict.fromkeys([*settings, *scores]))
            raise ThreeDiceError(f"there is no setting {quoted(name)}; try {known}")
    position = {
        name: value
        for name, value in given.items()
        if name in scores and (name not in settings or _is_a_list(value))
    }
    return {name: value for name, value in given.items() if name not in position}, position


def begin(game: Game, given: Mapping[str, object], seed: str, spare_seed: str = "") -> Match:
    settings, position = parted(game, given)
    study = game.study
    if not (position and study.start_at):
        return Match.begin(game, settings, seed, spare_seed)
    name = next(iter(study.position))
    if name not in position:
        raise ThreeDiceError(f"{', '.join(position)} needs {name} with a number for each seat")
    scores = whole_numbers(name, position.pop(name))
    players = seats_for(game, name, scores, settings)
    match = Match.begin(game, {**settings, "players": players}, seed, spare_seed)
    shared = {name: _whole_number(name, value) for name, value in position.items()}
    for what, score in [*((name, score) for score in scores), *shared.items()]:
        if score < 0:
            raise ThreeDiceError(f"{what} must be 0 or more, not {score}")
    implied, state = study.start_at(match.settings, **{name: scores}, **shared)
    return match._replace(settings=implied).starting_from(state)


def seats_for(game: Game, name: str, each: tuple[int, ...], settings: Mapping[str, object]) -> int:
    """As many as there are numbers in `each`."""
    players, seats = game.setting("players"), len(each)
    if seats not in players.values:
        fewest, most = players.values[0], players.values[-1]
        raise ThreeDiceError(
            f"{name} must have a number for each of {fewest} to {most} seats, not for {seats}"
        )
    if (said := players.read(settings.get("players", seats))) != seats:
        raise ThreeDiceError(f"players is {said}, but {name} has numbers for {seats}")
    return seats


def whole_numbers(name: str, given: object) -> tuple[int, ...]:
    """From a list or any such, from one number, or from text like “1, 0, 5”."""
    if isinstance(given, Set | Mapping | bytes):
        raise wrong_type(name, "a list of numbers", given)
    if isinstance(given, str):
        given = _items(given)
    items = given if isinstance(given, Iterable) else [given]
    return tuple(_whole_number(name, item) for item in items)


def _items(text: str) -> list[str]:
    return re.split(r"\s*,\s*|\s+", text.strip().strip("[]()").strip(" ,"))


def _is_a_list(value: object) -> bool:
    return len(_items(value)) > 1 if isinstance(value, str) else isinstance(value, Iterable)


def _whole_number(name: str, given: object) -> int:
    if not re.fullmatch(r"-?[0-9]{1,9}", text := str(given).strip()):
        raise ThreeDiceError(f"{name} takes whole numbers, not {quoted(given)}")
    return int(text)
