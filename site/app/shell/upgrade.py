"""Once, on the first visit after version 3: all that holds a person is given their name."""

from contextlib import suppress
from typing import Any

from app.learn.document import LEARNING
from app.players.document import PEOPLE
from app.players.old_people import with_names
from app.saves.evening import EVENING
from app.saves.store import REMOVED, game_key, save_slot
from app.storage.checked_json import Json, field, read_json, versioned, write_json
from app.storage.safe_storage import SafeStorage, Slot
from threedice.errors import ThreeDiceError
from threedice.games import GAMES


def upgrade(storage: SafeStorage) -> None:
    """The list of names goes last, so that an upgrade that is cut short is taken up again."""
    if storage.text(PEOPLE.key) and not _old_json(storage, PEOPLE.slot):
        return
    slots = {slot.key: slot for slot in _slots(storage)}
    old = {key: json for key, slot in slots.items() if (json := _old_json(storage, slot))}
    with suppress(ThreeDiceError):  # the page that needs it says what is wrong
        for key, document in with_names(old).items() if old else ():
            _store(storage, slots[key], document, tuple(old.keys() - {key}))


def _old_json(storage: SafeStorage, slot: Slot[Any]) -> Json | None:
    """If it is from before version 4, and can be read."""
    with suppress(ThreeDiceError):
        document = versioned(read_json(storage.text(slot.key) or "null"))
        if field(document, "version", int) < 4 and storage.peek(slot):
            return document
    return None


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
