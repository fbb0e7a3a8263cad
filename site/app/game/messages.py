"""What can be done in Ways to play."""

from app.core.messages import Message


class PickWay(Message):
    place: int  # among those on show, from 0
class PlayRival(Message):
    level: int
