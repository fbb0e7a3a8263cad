"""What can be done at the table."""

from app.core.messages import Message, Move


class TapFace(Move):
    face: int
class Choose(Move):
    choice: str
class Undo(Move): ...
class SkipAhead(Move): ...
class Hurry(Message):
    """A tap on the table."""
class AutoRoll(Message): ...

class NewGame(Message): ...
class SameDiceAgain(Message): ...
class Rematch(Message): ...
class UnfoldResult(Message):
    """Opens More about this game, or closes it."""
class Resume(Message):
    id: str
class Set(Message):
    name: str
    text: str = ""
