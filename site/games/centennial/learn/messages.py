"""What can be done in Learn to add."""

from app.core.messages import Message, Move


class PickDie(Move):
    letter: str
class NotThere(Move): ...
class HearAgain(Message): ...
class PlayForReal(Message): ...
class PracticeOn(Message):
    child: str
    numbers: tuple[int, ...]
class ClimbHill(Message):
    hill: int
class ChooseChild(Message):
    seat: int
    name: str | None  # none is the computer
class AskForName(Message):
    new: bool  # or else for the child who has none
class NameChild(Message):
    text: str = ""
class SameChild(Message):
    """The known name that was typed is this child's."""
class ShowChild(Message):
    name: str
