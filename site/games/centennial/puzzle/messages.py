"""What can be done in a puzzle."""

from app.core.messages import Message, Move


class PlayThrow(Move):
    place: int
class TakeBack(Move): ...
class StartAgain(Move): ...
class AskForHint(Move): ...
class Practise(Move): ...
class LookAt(Message):
    step: int  # of a stone ahead; 0 looks away
class Pencil(Move):
    """Saves a throw for the stone that is being looked at, or rubs that out."""
    place: int
class PlayPuzzle(Message):
    level: int
    seed: str = ""  # none for a fresh one
class BeginLesson(Message): ...
class EndLesson(Message): ...
