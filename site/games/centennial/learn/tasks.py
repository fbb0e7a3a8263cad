"""Climbs and children, to and from storage."""

from app.core.effects import Outcome
from app.core.messages import Message
from app.learn.climb import Climb
from app.learn.document import LEARNING, STARS, keep_climb
from app.learn.learning import Learning
from app.learn.stars import Stars
from app.names.belongings import removed_people
from app.players.document import PEOPLE
from app.players.people import Names, People
from app.storage.safe_storage import SafeStorage, StorageTask


class LearningRead(Message):
    learning: Learning
    stars: Stars
    people: People
    someone_removed: bool


class ReadLearning(StorageTask):
    def carry_out(self, storage: SafeStorage) -> Outcome:
        read = LEARNING.get(storage), STARS.get(storage), PEOPLE.get(storage)
        return [LearningRead(*read, bool(removed_people(storage)))]


class KeepClimb(ReadLearning):
    climb: Climb

    def carry_out(self, storage: SafeStorage) -> Outcome:
        keep_climb(storage, self.climb)
        return super().carry_out(storage)


class KeepChildren(ReadLearning):
    children: Names

    def carry_out(self, storage: SafeStorage) -> Outcome:
        LEARNING.change(storage, lambda learning: learning.choosing(self.children))
        return super().carry_out(storage)
