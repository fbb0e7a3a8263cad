"""What can be done in the list of names."""

from app.core.messages import Message


class ShowPerson(Message):
    name: str = ""  # or else the whole list
class Respell(Message):
    text: str = ""
class JoinNames(Message): ...
class AskToRemove(Message): ...
class RemoveName(Message): ...
class PutNameBack(Message):
    name: str
