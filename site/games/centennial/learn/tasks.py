"""Climbs and children, to and from storage."""

from app.core.effects import Outcome
from app.core.messages import Report
from app.learn.climb import Climb
from app.learn.document import LEARNING, STARS, keep_climb
from app.learn.learning import Learning
from app.learn.stars import Stars
from app.names.belongings import removed_people
from app.players.document import PEOPLE
from app.players.people import People
from app.storage.safe_storage import SafeStorage, StorageTask


class LearningRead(Report):
    learning: Learning
    stars: Stars
    people: People
    someone_removed: bool  # and can still be put back


class ReadLearning(StorageTask):
    def carry_out(self, storage: SafeStorage) -> Outcome:
        read = LEARNING.get(storage), STARS.get(storage), PEOPLE.get(storage)
        return [LearningRead(*read, bool(removed_people(storage)))]


class KeepClimb(ReadLearning):
    climb: Climb

    def carry_out(self, storage: SafeStorage) -> Outcome:
        keep_climb(storage, self.climb)
        return super().carry_out(storage)
