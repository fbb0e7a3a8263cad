"""Saves in storage, each under a key of its own, and how a write meets another tab's."""

from collections.abc import Callable
from functools import partial

from app.saves.kept_games import Latest
from app.saves.save import Save
from app.storage.safe_storage import SafeStorage, Slot, json_slot
from threedice.errors import ThreeDiceError
from threedice.game import Game
from threedice.games import GAMES
from threedice.match import Match
from threedice.text import N_

REMOVED = "removed:"  # before the key of a game that can still be put back
_ABOUT_A_SAVE = (
    N_("A saved game could not be opened: {reason}."),
    N_(
        "A saved game belongs to a newer version of Three Dice, so this page cannot save "
        "changes to it."
    ),
)
_ABOUT_THE_LATEST = (
    N_("The note of your latest game could not be opened: {reason}."),
    N_(
        "The note of your latest game belongs to a newer version of Three Dice, so this page "
        "cannot save changes to it."
    ),
)


def game_key(game: Game, id: str = "") -> str:
    return f"game:{game.name}:{id}"


def save_slot(game: Game, id: str, prefix: str = "") -> Slot[Save]:
    def read(value: object) -> Save:
        save = Save.read(value)
        if (save.game, save.id) != (game, id):
            raise ThreeDiceError(N_("it is stored under another game’s name"))
        return save

    return json_slot(prefix + game_key(game, id), read, Save.as_json, *_ABOUT_A_SAVE)


def latest_slot(game: Game) -> Slot[Latest]:
    read, write = partial(Latest.read, game), partial(Latest.as_json, game=game)
    return json_slot(f"latest:{game.name}", read, write, *_ABOUT_THE_LATEST)


def load_save(storage: SafeStorage, game: Game, id: str, prefix: str = "") -> Save | None:
    return storage.read(save_slot(game, id, prefix))


def saves_of(storage: SafeStorage, game: Game, prefix: str = "") -> list[Save]:
    start = prefix + game_key(game)
    found = (load_save(storage, game, key[len(start) :], prefix) for key in storage.keys(start))
    return [save for save in found if save]


def all_saves(storage: SafeStorage, prefix: str = "") -> list[Save]:
    return [save for game in GAMES.values() for save in saves_of(storage, game, prefix)]


def peek_at_saves(storage: SafeStorage, game: Game) -> list[Save]:
    start = game_key(game)
    found = (storage.peek(save_slot(game, key[len(start) :])) for key in storage.keys(start))
    return [save for save in found if save]


def open_save(storage: SafeStorage, save: Save, known: Match | None = None) -> Match | None:
    """One whose moves turn out to be wrong is set aside."""
    try:
        return save.open(known)
    except ThreeDiceError as error:
        storage.condemn(save_slot(save.game, save.id), error)
        return None


def keep_save(storage: SafeStorage, save: Save) -> None:
    """Unless storage has a later revision, or the game is removed while this waits."""
    if was_removed(storage, save):
        remove_save(storage, save)  # here too, so that only a later removal counts

    def change(stored: Save | None) -> Save | None:
        if stored is None:
            return None if was_removed(storage, save) else save
        return save if save.revision > stored.revision else stored

    storage.change(save_slot(save.game, save.id), change, supersedes=True)


def amend_save(
    storage: SafeStorage, save: Save, change: Callable[[Save], Save], prefix: str = ""
) -> None:
    """What is no part of its history, and so no new revision, if the game is still there."""
    storage.change(save_slot(save.game, save.id, prefix), lambda stored: stored and change(stored))


def remove_save(storage: SafeStorage, save: Save, prefix: str = "") -> bool:
    return storage.remove(prefix + game_key(save.game, save.id))


def was_removed(storage: SafeStorage, save: Save) -> bool:
    """By another tab. Other games than unfinished ones also go just to make room."""
    gone = storage.vanished(save_slot(save.game, save.id))
    return bool(gone and gone.unfinished)


def latest_of(storage: SafeStorage, game: Game) -> Latest | None:
    return storage.read(latest_slot(game))
