"""What can be done in Share, and with a seed that is typed."""

from app.core.messages import Message


class Sign(Message):
    """Types the sender's name."""

    text: str = ""
class ShowCode(Message):
    shown: bool = True
class AskForSeed(Message): ...
class PlayTypedSeed(Message):
    text: str = ""
class PlayPlainSeed(Message):
    seed: str
class TakeSeat(Message):
    seat: int
