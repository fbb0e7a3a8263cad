"""Only the first try at a seed counts. These find it in storage."""

from app.challenge.document import FRIENDS, Friends
from app.core.effects import Outcome
from app.core.messages import Message
from app.daily.document import DAILIES, Dailies
from app.saves.kept_games import newest_first
from app.saves.save import Save, result_id, rival_in
from app.saves.store import open_save, saves_of
from app.storage.safe_storage import SafeStorage, StorageTask
from threedice.challenges import SoloResult
from threedice.dailies import day_of
from threedice.game import Game
from threedice.links import Link
from threedice.match import Match
from threedice.solo import same_rules


class ScoresRead(Message):
    dailies: Dailies
    friends: Friends


class ReadScores(StorageTask):
    def carry_out(self, storage: SafeStorage) -> Outcome:
        return [ScoresRead(DAILIES.get(storage), FRIENDS.get(storage))]


def dice_were_seen(storage: SafeStorage, save: Save) -> bool:
    """Whether another game here has thrown them, under any rules. Only a game alone asks."""
    if not (save.seating.alone and save.seed):
        return False
    dailies, friends = DAILIES.get(storage), FRIENDS.get(storage)
    day = day_of(Match.begin(save.game, save.settings, save.seed))
    first = friends.first_try(save.seed) or (dailies.results.get(day) if day else None)
    others = (each for each in saves_of(storage, save.game) if each.id != save.id)
    return bool(first and first.game != result_id(save.id)) or any(
        other.seed == save.seed and other.turns for other in others
    )


def game_for(storage: SafeStorage, game: Game, link: Link, rival: SoloResult | None) -> Save | None:
    """What a daily or a challenge opens: the first try at its dice, or else one that goes on."""
    dailies, friends = DAILIES.get(storage), FRIENDS.get(storage)
    counted = {each.game for each in dailies.results.values()}
    counted |= {each.game for each in friends.races.values()}
    tries = [
        save
        for save in newest_first(saves_of(storage, game))
        if save.is_game(link.seed, link.settings or {})
        and (not rival or _can_race(storage, save, rival))
    ]
    first = [save for save in tries if save.begun and not save.attempt.practice]
    # There may be several, from other devices or from before version 3.
    first.sort(key=lambda save: (result_id(save.id) not in counted, not save.winner, save.at))
    if rival and rival.id in friends.played_here:
        first = []
    going = [save for save in tries if not (save.winner or save.auto_rolled)]
    return next(iter(first + sorted(going, key=lambda save: not save.begun)), None)


def _can_race(storage: SafeStorage, save: Save, rival: SoloResult) -> bool:
    raced = save.attempt.challenge
    rules = rival_in(save.game, raced).match if raced else open_save(storage, save)
    return rules is not None and same_rules(rules, rival.match)
