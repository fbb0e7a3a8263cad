"""What leads to another game: Ways to play, and the end of this one."""

from app.core.messages import Message, Report


class PickWay(Message):
    place: int  # among those on show, from 0
class PlayRival(Message):
    level: int

class PlayOtherGame(Message): ...
class Arrived(Message):
    """From another game, with more or fewer people than this one seats."""
    people: int
class AllBack(Message):
    """With those who sat the other game out."""
class OldChairs(Report):
    names: tuple[str, ...]
