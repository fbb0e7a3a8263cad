"""A whole history as one word for a link, with its sender's name if one was typed for it."""

from threedice.errors import ThreeDiceError
from threedice.game import Game
from threedice.match import History, Match
from threedice.names import clean_name
from threedice.packing import DAMAGED, pack, unpack


def write_replay(match: History, name: str = "") -> str:
    return pack(match, match.entries, name)


def read_replay(game: Game, word: str) -> tuple[Match, str]:
    start, lines = unpack(game, word)
    if len(lines) not in (1, 2):  # version 1 had no name
        raise ThreeDiceError(DAMAGED)
    return start.follow(lines[0]), clean_name("".join(lines[1:]))
