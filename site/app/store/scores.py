"""The dailies and the scores with friends, in storage. Loaded only where somebody plays alone."""

from functools import partial

from app.formats.dailies import Dailies
from app.formats.friends import Friends
from app.formats.saves import Save
from app.store import keys
from app.store.documents import Documents
from threedice.challenges import Run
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


def read_scores(documents: Documents) -> tuple[Dailies, Friends]:
    read = documents.storage.read
    return read(_DAILIES) or Dailies(), read(_FRIENDS) or Friends()


def count_scores(documents: Documents, saves: list[Save]) -> None:
    """Of finished games alone, the oldest first."""
    for save in saves:
        dailies, friends = read_scores(documents)
        if (dailies.lacks(save) or friends.lacks(save)) and (match := documents.open(save)):
            if dailies.lacks(save):
                documents.storage.change(_DAILIES, partial(_with_daily, save, match))
            documents.storage.change(_FRIENDS, partial(_with_game, save))


def _with_daily(save: Save, match: Match, stored: Dailies | None) -> Dailies:
    return (stored or Dailies()).counting(save, match)


def _with_game(save: Save, stored: Friends | None) -> Friends:
    return (stored or Friends()).counting(save)


def count_answer(documents: Documents, challenger: Run, answer: Run) -> None:
    """If the challenge was made on this device."""
    score, now = (challenger.match.turns, challenger.seconds), documents.now()
    documents.storage.change(
        _FRIENDS, lambda stored: stored and stored.racing(challenger.id, score, answer, now)
    )


def merge_scores(documents: Documents, dailies: Dailies, friends: Friends) -> None:
    if dailies.results:
        documents.storage.change(_DAILIES, lambda stored: (stored or Dailies()).merged(dailies))
    if friends.own:
        documents.storage.change(_FRIENDS, lambda stored: (stored or Friends()).merged(friends))
