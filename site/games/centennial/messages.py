"""What can be done with the dice of a throw."""

from app.core.messages import Move


class Pick(Move):
    letter: str
class Claim(Move):
    seat: int
    dice: str = ""  # that the seat's pawn was slid over
class Hint(Move): ...
