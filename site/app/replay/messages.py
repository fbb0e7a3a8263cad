"""What can be done in a replay."""

from app.core.messages import Message


class PlayOrPause(Message): ...
class Step(Message):
    turns: int
class Seek(Message):
    turn: str = ""
