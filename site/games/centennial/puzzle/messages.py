"""What can be done in a puzzle."""

from app.core.messages import Message, Move


class PlayThrow(Move):
    place: int
class StartAgain(Move): ...
class AskForHint(Move): ...
class PlayPuzzle(Message):
    level: int
    seed: str = ""  # none for a fresh one
