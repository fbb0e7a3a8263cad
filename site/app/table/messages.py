"""What can be done at the table. A dialog's own messages are in its folder."""

from app.core.messages import Message, Move


# fmt: off
class Roll(Move): ...
class RollEarly(Move):
    """Pressed while Python was starting."""
class TapFace(Move):
    face: int
class Choose(Move):
    choice: str
class Undo(Move): ...
class SkipAhead(Move): ...
class Tick(Move):
    token: int
class Hurry(Message):
    """A tap on the table."""
class AutoRoll(Message): ...

class NewGame(Message): ...
class SameDiceAgain(Message): ...
class Rematch(Message): ...
class Set(Message):
    name: str
    text: str = ""
# fmt: on
