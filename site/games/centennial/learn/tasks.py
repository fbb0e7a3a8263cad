"""Climbs and children, to and from storage."""

from app.core.effects import Outcome
from app.core.messages import Message
from app.learn.climb import Climb
from app.learn.document import LEARNING, Learning, keep_climb
from app.players.document import people_of
from app.players.people import People, Persons
from app.storage.safe_storage import SafeStorage, StorageTask


class LearningRead(Message):
    learning: Learning
    people: People


class ReadLearning(StorageTask):
    def carry_out(self, storage: SafeStorage) -> Outcome:
        return [LearningRead(LEARNING.get(storage), people_of(storage))]


class KeepClimb(ReadLearning):
    climb: Climb

    def carry_out(self, storage: SafeStorage) -> Outcome:
        keep_climb(storage, self.climb, people_of(storage))
        return super().carry_out(storage)


class KeepChildren(ReadLearning):
    children: Persons

    def carry_out(self, storage: SafeStorage) -> Outcome:
        LEARNING.change(storage, lambda learning: learning._replace(chosen=self.children))
        return super().carry_out(storage)
