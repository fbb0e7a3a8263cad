"""The children's climbs in storage.

The latest are rewritten with every answer, so the stars of all the older ones have their own key.
"""

from app.learn.climb import Climb
from app.learn.learning import Learning
from app.learn.stars import Stars
from app.storage.document import Document
from app.storage.safe_storage import SafeStorage
from threedice.text import N_

KEPT = 30  # climbs that can be opened again


def _how_they_stand(storage: SafeStorage) -> dict[object, object]:
    stars = STARS.get(storage).plus(LEARNING.get(storage).climbs)
    return {
        (child, dice): (earned.answers, earned.finished)
        for child, climbs in stars.by_child.items()
        for dice, earned in climbs.items()
    }


LEARNING: Document[Learning] = Document(
    key="learning",
    empty=Learning,
    read=Learning.read,
    write=Learning.as_json,
    merge=lambda mine, theirs, importing: (
        theirs if importing.restores else mine.merged_with(theirs)
    ),
    games=_how_they_stand,
    title=N_("the stars"),
    if_unreadable=N_("The list of stars could not be opened: {reason}."),
    if_newer=N_(
        "The list of stars belongs to a newer version of Three Dice, so this page cannot save "
        "changes to it."
    ),
)
STARS: Document[Stars] = Document(
    key="stars",
    empty=Stars,
    read=Stars.read,
    write=Stars.as_json,
    merge=lambda mine, theirs, importing: mine.merged_with(theirs),
    title=LEARNING.title,
    if_unreadable=LEARNING.if_unreadable,
    if_newer=LEARNING.if_newer,
)


def keep_climb(storage: SafeStorage, climb: Climb) -> None:
    dated = climb._replace(at=storage.now())
    LEARNING.change(storage, lambda learning: learning.with_latest(dated))
    forget_moves(storage, LEARNING.get(storage).climbs[:-KEPT])


def forget_moves(storage: SafeStorage, climbs: tuple[Climb, ...]) -> None:
    """They go only once their stars have been stored."""
    if climbs:
        STARS.change(storage, lambda stars: stars.plus(climbs))
        LEARNING.change(storage, lambda learning: learning.without(climbs), STARS.key)
