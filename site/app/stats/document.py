"""Each game's record in storage."""

from functools import partial

from app.saves.save import Save
from app.saves.store import open_save
from app.stats.record import Record
from app.storage.document import Document, Importing
from app.storage.safe_storage import SafeStorage
from threedice.fresh import fresh_id
from threedice.game import Game
from threedice.games import GAMES
from threedice.text import N_


def _count(game: Game, storage: SafeStorage, saves: list[Save], just_ended: str) -> None:
    for save in (save for save in saves if save.game is game and save.winner):
        record = RECORDS[game.name].get(storage)
        if record.lacks(save) and (match := open_save(storage, save)):
            # The game that has just ended is the latest, whatever any clock has said.
            at = max(save.at, record.total().at + 1) if save.id == just_ended else save.at
            storage.change(RECORDS[game.name].slot, partial(_with, record.of_one(match, at)))


def _with(result: Record, stored: Record | None) -> Record:
    return (stored or Record(result.device)).merged(result)


def _merged(mine: Record, theirs: Record, importing: Importing) -> Record:
    if not theirs.total().games:
        return mine
    twice = mine.doubled_by(theirs, (*importing.saves, *importing.saves_here))
    return mine.merged(theirs._replace(twice={**twice, **theirs.twice}))


RECORDS: dict[str, Document[Record]] = {
    name: Document(
        key=f"record:{name}",
        empty=lambda: Record(fresh_id()),
        read=partial(Record.read, game),
        write=Record.as_json,
        merge=_merged,
        count=partial(_count, game),
        results=lambda record: record.total().games,
        title=N_("the record"),
        if_unreadable=N_("The win-loss record could not be opened: {reason}."),
        if_newer=N_(
            "The win-loss record belongs to a newer version of Three Dice, so this page cannot "
            "save changes to it."
        ),
    )
    for name, game in GAMES.items()
}
