"""Only the first try at a seed counts. These find it in storage."""

from collections.abc import Callable

from app.saves.friends import FRIENDS
from app.saves.kept_games import newest_first
from app.saves.save import Save, other_racer_in, result_id
from app.saves.store import open_save, saves_of
from app.storage.safe_storage import SafeStorage
from threedice.challenges import SoloResult
from threedice.solo import same_rules

OlderTry = Callable[[SafeStorage, str], str]  # the `result_id` of a seed's, from another document


def dice_were_seen(storage: SafeStorage, save: Save, older_try: OlderTry) -> bool:
    """Whether another game here has thrown them, under any rules. Only a game alone asks."""
    if not (save.seating.alone and save.seed):
        return False
    first = FRIENDS.get(storage).first_try(save.seed)
    first_id = first.game if first else older_try(storage, save.seed)
    others = (each for each in saves_of(storage, save.game) if each.id != save.id)
    return first_id not in ("", result_id(save.id)) or any(
        other.seed == save.seed and other.turns for other in others
    )


def game_against(storage: SafeStorage, other_racer: SoloResult) -> Save | None:
    """What a challenge opens: the first try at its dice, or else one that goes on."""
    friends, theirs = FRIENDS.get(storage), other_racer.match
    counted = {each.game for each in friends.races.values()}
    tries = [
        save
        for save in newest_first(saves_of(storage, theirs.game))
        if save.is_game(theirs.seed, theirs.settings) and _can_race(storage, save, other_racer)
    ]
    first = [save for save in tries if save.begun and not save.attempt.practice]
    # There may be several, from other devices or from before version 3.
    first.sort(key=lambda save: (result_id(save.id) not in counted, not save.winner, save.at))
    if other_racer.id in friends.played_here:
        first = []
    going = [save for save in tries if not (save.winner or save.auto_rolled)]
    return next(iter(first + sorted(going, key=lambda save: not save.begun)), None)


def _can_race(storage: SafeStorage, save: Save, other_racer: SoloResult) -> bool:
    raced = save.attempt.challenge
    rules = other_racer_in(save.game, raced).match if raced else open_save(storage, save)
    return rules is not None and same_rules(rules, other_racer.match)
