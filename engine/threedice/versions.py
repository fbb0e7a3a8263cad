"""The format version of all that the page stores, and of links that hold a game."""

from threedice.errors import NewerVersionError, ThreeDiceError
from threedice.text import N_

VERSION = 4


def check_version(version: int) -> None:
    if version > VERSION:
        raise NewerVersionError(N_("it is from a newer version of Three Dice"))
    if version < 1:
        raise ThreeDiceError(N_("there is no format version {version}", version=version))
