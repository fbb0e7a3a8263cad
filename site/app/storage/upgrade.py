"""Once, on the first visit after version 3: all that holds a person is given their name."""

from contextlib import suppress
from typing import Any

from app.learn.document import LEARNING
from app.players.document import PEOPLE
from app.players.evening import EVENING
from app.saves.store import REMOVED, game_key, save_slot
from app.storage.checked_json import read_json, write_json
from app.storage.old_people import with_names
from app.storage.safe_storage import SafeStorage, Slot
from threedice.errors import ThreeDiceError
from threedice.games import GAMES


def upgrade(storage: SafeStorage) -> None:
    """The list of names goes last, so that an upgrade that is cut short is taken up again."""
    with suppress(ThreeDiceError):  # the page that needs the names says what is wrong with them
        names: Any = read_json(storage.text(PEOPLE.key) or '{"version": 0}')
        if isinstance(names, dict) and names.get("version") in (0, 1, 2, 3):
            slots = {slot.key: slot for slot in _slots(storage) if storage.peek(slot)}
            old = {key: read_json(text) for key in slots if (text := storage.text(key))}
            for key, document in with_names(old).items():
                _store(storage, slots.get(key, PEOPLE.slot), document, tuple(old.keys() - {key}))


def _slots(storage: SafeStorage) -> list[Slot[Any]]:
    saves = [
        save_slot(game, key.rpartition(":")[2], prefix)
        for game in GAMES.values()
        for prefix in ("", REMOVED)
        for key in storage.keys(prefix + game_key(game))
    ]
    return [*saves, EVENING.slot, LEARNING.slot, PEOPLE.slot]


def _store(
    storage: SafeStorage, slot: Slot[Any], document: object, others: tuple[str, ...]
) -> None:
    was, now = storage.peek(slot), slot.parse(write_json(document))

    def upgraded(stored: object) -> object:
        return now if stored == was else stored

    if slot.key != PEOPLE.key and now != was:
        storage.change(slot, upgraded)
    elif slot.key == PEOPLE.key and (was or now != PEOPLE.empty()):
        storage.change(slot, upgraded, after=others, anew=True)
