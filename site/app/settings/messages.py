"""What Settings asks for. backup/ carries it out, whichever page is open."""

from collections.abc import Mapping

from app.core.messages import Message, Report


class Export(Message): ...
class Import(Message):
    """It may come when Settings has been closed again."""
    size: int
    base64: str
class Erase(Message): ...

class Imported(Report):
    unfinished: Mapping[str, str]  # by game, the id of the newest unfinished one that came
class FoundErased(Report):
    """By this tab or another."""
