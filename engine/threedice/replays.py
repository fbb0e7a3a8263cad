"""A whole history as one word for a link, with its sender's name if one was typed for it."""

from threedice.errors import ThreeDiceError
from threedice.game import Game
from threedice.match import History, Match
from threedice.names import clean_name
from threedice.packing import DAMAGED, pack, unpack


def write_replay(match: History, name: str = "") -> str:
    """In the oldest version that can hold it, which a friend's stored copy is likelier to know."""
    return pack(2, match, match.entries, name) if name else pack(1, match, match.entries)


def read_replay(game: Game, word: str) -> tuple[Match, str]:
    start, lines = unpack(game, word)
    if len(lines) not in (1, 2):
        raise ThreeDiceError(DAMAGED)
    return start.follow(lines[0]), clean_name("".join(lines[1:]))
