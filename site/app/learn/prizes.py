"""The prizes that children's pawns wear at a table."""

from collections.abc import Mapping

from app.core.effects import Outcome
from app.core.messages import Report
from app.learn.document import LEARNING, STARS
from app.storage.safe_storage import SafeStorage, StorageTask
from app.ui.prizes import prizes_for
from threedice.names import as_read


class PrizesRead(Report):
    by_name: Mapping[str, int]  # how many, by the name as it is read


class ReadPrizes(StorageTask):
    def carry_out(self, storage: SafeStorage) -> Outcome:
        """A lone player with no name wears those of the child who is climbing here."""
        learning = LEARNING.peek(storage)
        totals = learning.totals(STARS.peek(storage))
        totals[""] = totals[as_read(learning.chosen[0])]
        return [PrizesRead({name: prizes_for(stars) for name, stars in totals.items()})]
