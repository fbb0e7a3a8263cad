"""A few lines of text as one checked word for a link.

Base 32, because links arrive with their letter case changed and must end in a letter or digit.
"""

import base64
import zlib

from threedice.errors import ThreeDiceError
from threedice.game import Game
from threedice.links import read_link, write_link
from threedice.match import LONGEST_HISTORY, History, Match
from threedice.text import N_
from threedice.versions import check_version

DAMAGED = N_("it is cut short or has been altered")
_LONGEST = 2 * LONGEST_HISTORY + 4000  # an answer's two, with room for settings, seed and names
_VERSION = 2  # the last in which links changed
_RUN = 150  # letters between hyphens: chat apps cut a link at a run of more than 200
_RAW = -15  # deflate with no header


def pack(game: History, *lines: str) -> str:
    """The game's name and link come first."""
    link = write_link(game.game, game.settings, game.seed)
    packer = zlib.compressobj(9, wbits=_RAW)
    packed = packer.compress("\n".join((game.game.name, link, *lines)).encode()) + packer.flush()
    word = f"{_VERSION}x{_letters(zlib.crc32(packed).to_bytes(4) + packed)}"
    return "-".join(word[at : at + _RUN] for at in range(0, len(word), _RUN))


def unpack(game: Game, word: str) -> tuple[Match, list[str]]:
    """The game at its start, and the other lines."""
    version, _, letters = word.lower().partition("x")
    damaged = ThreeDiceError(DAMAGED)
    if not (version.isascii() and version.isdigit() and len(version) < 5):
        raise damaged
    check_version(int(version))
    try:
        unpacker = zlib.decompressobj(_RAW)
        name, query, *lines = unpacker.decompress(_checked(letters), _LONGEST).decode().split("\n")
    except (ValueError, zlib.error):
        raise damaged from None
    if not unpacker.eof:
        raise damaged
    if name != game.name:
        raise ThreeDiceError(N_("it is not a game of {game}", game=game.title))
    link = read_link(game, query)
    return Match.begin(game, link.settings or {}, link.seed), lines


def is_whole(word: str) -> bool:
    try:
        _checked(word.lower().partition("x")[2])
    except ValueError:
        return False
    return True


def _checked(letters: str) -> bytes:
    letters = letters.replace("-", "")
    data = base64.b32decode(letters[: 2 * _LONGEST].upper() + "=" * (-len(letters) % 8))
    if _letters(data) != letters or data[:4] != zlib.crc32(data[4:]).to_bytes(4):
        raise ThreeDiceError(DAMAGED)
    return data[4:]


def _letters(data: bytes) -> str:
    return base64.b32encode(data).decode().rstrip("=").lower()
