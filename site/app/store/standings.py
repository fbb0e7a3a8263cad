"""The dailies and the scores with friends, in storage. Loaded only where somebody plays alone."""

from collections.abc import Callable
from functools import partial

from app.formats.dailies import Dailies
from app.formats.friends import Friends
from app.formats.kept_games import newest_first
from app.formats.record import fingerprint
from app.formats.saves import Save, rival_in, run_id
from app.store import keys
from app.store.documents import Documents
from app.store.results import count_results
from threedice.challenges import Run
from threedice.dailies import day_of
from threedice.game import Game
from threedice.links import Link
from threedice.match import Match
from threedice.solo import same_rules
from threedice.text import N_

_DAILIES = keys.slot(
    Dailies.read,
    Dailies.document,
    keys.DAILIES,
    N_("The list of dailies could not be opened: {reason}."),
    N_(
        "The list of dailies belongs to a newer version of Three Dice, so this page cannot save "
        "changes to it."
    ),
)
_FRIENDS = keys.slot(
    Friends.read,
    Friends.document,
    keys.FRIENDS,
    N_("The score with friends could not be opened: {reason}."),
    N_(
        "The score with friends belongs to a newer version of Three Dice, so this page cannot "
        "save changes to it."
    ),
)


def read_standings(documents: Documents) -> tuple[Dailies, Friends]:
    read = documents.storage.read
    return read(_DAILIES) or Dailies(), read(_FRIENDS) or Friends()


def count_scores(documents: Documents, saves: list[Save]) -> None:
    """Of finished games alone, the oldest first."""
    dailies, friends = read_standings(documents)
    for save in saves:
        if (dailies.lacks(save) or friends.lacks(save)) and (match := documents.open(save)):
            if dailies.lacks(save):
                documents.storage.change(_DAILIES, partial(_with_daily, save, match))
            count_game(documents, save)
            dailies, friends = read_standings(documents)


def _with_daily(save: Save, match: Match, stored: Dailies | None) -> Dailies:
    return (stored or Dailies()).counting(save, match)


def _change_friends(documents: Documents, change: Callable[[Friends], Friends]) -> None:
    documents.storage.change(_FRIENDS, lambda stored: change(stored or Friends()))


def count_game(documents: Documents, save: Save) -> None:
    _change_friends(documents, lambda friends: friends.counting(save))


def count_try(documents: Documents, save: Save) -> None:
    _change_friends(documents, lambda friends: friends.trying(save))


def dice_were_seen(documents: Documents, save: Save) -> bool:
    """In another game than this, under any rules."""
    dailies, friends = read_standings(documents)
    day = day_of(Match.begin(save.game, save.settings, save.seed))
    first = friends.first_try(save.seed) or (dailies.results.get(day) if day else None)
    others = (each for each in documents.saves(save.game) if each.id != save.id)
    return bool(first and first.game != run_id(save.id)) or any(
        other.seed == save.seed and other.turns for other in others
    )


def game_for(documents: Documents, game: Game, link: Link, rival: Run | None) -> Save | None:
    """What a daily or a challenge opens: the first try at its dice, or else one that goes on."""
    dailies, friends = read_standings(documents)
    counted = {each.game for each in dailies.results.values()}
    counted |= {each.game for each in friends.races.values()}
    tries = [
        save
        for save in newest_first(documents.saves(game))
        if save.is_game(link.seed, link.settings or {})
        and (not rival or _can_race(documents, save, rival))
    ]
    first = [save for save in tries if save.begun and not save.attempt.practice]
    # There may be several, from other devices or from before version 3.
    first.sort(key=lambda save: (run_id(save.id) not in counted, not save.winner, save.at))
    if rival and rival.id in friends.own:
        first = []
    going = [save for save in tries if not (save.winner or save.auto_rolled)]
    return next(iter(first + sorted(going, key=lambda save: not save.begun)), None)


def _can_race(documents: Documents, save: Save, rival: Run) -> bool:
    raced = save.attempt.challenge
    rules = rival_in(save.game, raced).match if raced else documents.open(save)
    return rules is not None and same_rules(rules, rival.match)


def count_challenge(documents: Documents, opened: Save, rival: Run) -> None:
    """A first try that is over answers it at once, even one whose save has gone."""
    first = read_standings(documents)[1].first_try(opened.seed)
    kept = {run_id(save.id) for save in documents.saves(opened.game)}
    if opened.scored:
        count_game(documents, opened)
    elif first and first.throws and first.game not in kept and first.rules == fingerprint(opened):
        _count_race(documents, first.game, (first.throws, first.seconds), rival)
    documents.storage.change(_FRIENDS, lambda stored: stored and stored.signed_by(rival))


def count_answer(documents: Documents, challenger: Run, answer: Run) -> None:
    """If the challenge was made on this device, whose write of that game may have been lost."""
    count_results(documents, challenger.match.game)
    _count_race(documents, challenger.id, (challenger.match.turns, challenger.seconds), answer)


def _count_race(documents: Documents, id: str, score: tuple[int, int], rival: Run) -> None:
    now = documents.now()
    documents.storage.change(
        _FRIENDS, lambda stored: stored and stored.racing(id, score, rival, now)
    )


def merge_standings(documents: Documents, dailies: Dailies, friends: Friends) -> None:
    if dailies.results:
        documents.storage.change(_DAILIES, lambda stored: (stored or Dailies()).merged(dailies))
    if friends != Friends():
        _change_friends(documents, lambda mine: mine.merged(friends))
