"""What is said about a name, wherever one is typed."""

from threedice.names import isolated
from threedice.text import N_, _

NAMES = N_("Change or remove a name")
FOR_GOOD = N_("Their stars, wins and games are then put together for good.")


def tell_apart(name: str) -> str:
    text = N_("{name} is here already. For another {name}, add a letter or a nickname.")
    return _(text, name=isolated(name))


def one_person(one: str, other: str) -> str:
    return _("{one} and {other} are one person", one=isolated(one), other=isolated(other))


def two_people(one: str, other: str) -> str:
    text = N_("{one} and {other} have played each other, so they are two people.")
    return _(text, one=isolated(one), other=isolated(other))
