"""The dailies and the scores with friends, in storage. Loaded only where somebody plays alone."""

from functools import partial

from app.formats.attempt import Attempt
from app.formats.dailies import Dailies
from app.formats.friends import Friends
from app.formats.kept_games import newest_first
from app.formats.saves import Save, rival_in, run_id
from app.store import keys
from app.store.documents import Documents
from threedice.challenges import Run
from threedice.game import Game
from threedice.links import Link
from threedice.match import Match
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


def count_game(documents: Documents, save: Save) -> None:
    documents.storage.change(_FRIENDS, lambda stored: (stored or Friends()).counting(save))


def game_for(documents: Documents, game: Game, link: Link, challenge: str) -> Save | None:
    """What a daily or a challenge opens: the finish that has counted, or else a try that goes on.

    A daily that is done answers any friend's challenge on its dice, as a second go would be unfair.
    """
    dailies, friends = read_standings(documents)
    counted = [finish.game for finish in dailies.results.values()]
    if rival := rival_in(game, Attempt(challenge=challenge)):
        race = friends.races.get(rival.id)
        counted = [race.game] if race else [] if rival.id in friends.own else counted
    tries = [
        s for s in newest_first(documents.saves(game)) if s.is_game(link.seed, link.settings or {})
    ]
    going = [
        save
        for save in tries
        if not (save.winner or save.auto_rolled) and challenge in ("", save.attempt.challenge)
    ]
    going.sort(key=lambda save: not save.begun)
    return next(iter([save for save in tries if run_id(save.id) in counted] + going), None)


def count_answer(documents: Documents, challenger: Run, answer: Run) -> None:
    """If the challenge was made on this device."""
    score, now = (challenger.match.turns, challenger.seconds), documents.now()
    documents.storage.change(
        _FRIENDS, lambda stored: stored and stored.racing(challenger.id, score, answer, now)
    )


def merge_standings(documents: Documents, dailies: Dailies, friends: Friends) -> None:
    if dailies.results:
        documents.storage.change(_DAILIES, lambda stored: (stored or Dailies()).merged(dailies))
    if friends.own:
        documents.storage.change(_FRIENDS, lambda stored: (stored or Friends()).merged(friends))
