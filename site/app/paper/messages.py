"""What can be done on a page to print."""

from app.core.messages import Message


class OtherThrows(Message): ...
class SetOnPaper(Message):
    name: str
    text: str
