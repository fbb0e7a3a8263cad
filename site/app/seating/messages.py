"""What can be done in Who's playing."""

from app.core.messages import Message


class ChoosePawn(Message):
    seat: int
class Rename(Message):
    seat: int
    text: str = ""
class SamePerson(Message):
    """What is typed at that seat is only a new name. A second press takes that back."""
    seat: int
class StepSeat(Message):
    """Moves the chosen pawn. It names no seat, so that one button can be tapped again and again."""
    by: int
class UnfoldColours(Message): ...

class SeatChange(Message):
    """It ends the typing of names."""
class SetSeats(SeatChange):
    name: str
    text: str = ""
class CountSeats(SeatChange):
    by: int
class AddPerson(SeatChange): ...
class Leave(SeatChange):
    seat: int
class SwitchSeat(SeatChange):
    """From a person to a computer, or back."""
    seat: int
class MoveSeat(SeatChange):
    seat: int
    to: int
class PickLook(SeatChange):
    seat: int
    look: int
class Rejoin(SeatChange):
    name: str

class SitOut(Message):
    """A second press takes that back."""
    number: int
class SeatTheRest(Message): ...
