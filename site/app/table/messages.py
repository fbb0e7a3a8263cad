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
class UnfoldChart(Message):
    """Opens the chart and what goes with it, or closes them."""
class Resume(Message):
    id: str
class Set(Message):
    name: str
    text: str = ""
