"""What can be done with the dice of a throw."""

from app.core.messages import Move


class Pick(Move):
    letter: str
class Claim(Move):
    seat: int
class Hint(Move): ...
