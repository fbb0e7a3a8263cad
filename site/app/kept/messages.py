"""What can be done in the list of kept games."""

from app.core.messages import Message


class Remove(Message):
    id: str
class PutBack(Message):
    id: str
class ShowOlder(Message): ...
