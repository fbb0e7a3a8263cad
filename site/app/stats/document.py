"""Each game's record in storage."""

from functools import partial

from app.core.effects import Outcome
from app.core.messages import Report
from app.saves.making_room import Results
from app.saves.save import Save
from app.saves.store import open_save
from app.stats.record import Record, result_of
from app.stats.tally import WonAndLost
from app.storage.safe_storage import SafeStorage, StorageTask
from threedice.game import Game
from threedice.games import GAMES
from threedice.text import N_


def _count(game: Game, storage: SafeStorage, saves: list[Save], just_ended: str) -> None:
    document = RECORDS[game.name]
    saves = [save for save in saves if save.game is game and save.winner]
    for save in filter(document.get(storage).lacks, saves) if saves else ():
        if match := open_save(storage, save):
            # The game that has just ended is the latest, whatever any clock has said.
            at = max(save.at, (document.get(storage).latest + 1) * (save.id == just_ended))
            document.change(storage, partial(Record.plus, result=result_of(match, at)))


def _games(name: str, storage: SafeStorage) -> int:
    return RECORDS[name].get(storage).games


RECORDS: dict[str, Results[Record]] = {
    name: Results(
        key=f"record:{name}",
        empty=Record,
        read=partial(Record.read, game),
        write=Record.as_json,
        merge=lambda mine, theirs, importing: mine.merged_with(theirs, importing.finished),
        count=partial(_count, game),
        results=partial(_games, name),
        title=N_("the record"),
        if_unreadable=N_("The win-loss record could not be opened: {reason}."),
        if_newer=N_(
            "The win-loss record belongs to a newer version of Three Dice, so this page cannot "
            "save changes to it."
        ),
    )
    for name, game in GAMES.items()
}


class RecordRead(Report):
    won_and_lost: WonAndLost


class ReadRecord(StorageTask):
    game: Game

    def carry_out(self, storage: SafeStorage) -> Outcome:
        return [RecordRead(RECORDS[self.game.name].get(storage).won_and_lost(self.game))]
