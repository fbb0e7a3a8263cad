"""What can be done in the calendar, or wherever a daily is offered."""

from app.core.messages import Message


class PlayDaily(Message):
    date: str
class TurnMonth(Message):
    by: int
