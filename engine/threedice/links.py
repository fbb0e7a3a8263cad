"""The part of a game's address after the `?`, as we write it and as it really arrives.

`urllib.parse` would add a tenth to the page's start, and passes over broken percent-encoding.
"""

from typing import NamedTuple

from threedice.dice import LONGEST_SEED, clean_seed
from threedice.errors import ThreeDiceError
from threedice.game import Game
from threedice.match import History
from threedice.plain import plain_text
from threedice.settings import Setting, Settings, changed, left_off, read_settings, without_seat
from threedice.text import N_, Phrase

LONGEST_LINK = 100_000  # characters; the longest history packs into a quarter of that
TOO_LONG = N_("it is far longer than any link to a game")
_HEX = frozenset("0123456789abcdefABCDEF")
_TRACKERS = ("utm_", "fbclid=", "gclid=")


class Link(NamedTuple):
    seed: str = ""
    settings: Settings | None = None  # None when the link has neither seed nor settings
    replay: str | None = None
    challenge: str | None = None  # or an answer
    no_seed: str = ""  # what stood for the seed, if nothing is left of it
    left_off: tuple[Phrase, ...] = ()  # why a setting in it has no effect


def write_link(game: Game, settings: Settings, seed: str = "") -> str:
    return write_query(game.settings, settings, seed)


def write_query(declared: tuple[Setting, ...], settings: Settings, seed: str = "") -> str:
    """Defaults are left out, and the seed comes last."""
    parts = [f"{name}={value}" for name, value in changed(declared, settings).items()]
    if seed:
        parts.append(f"seed={_encoded(seed)}")
    return "&".join(parts)


def same_dice(game: History) -> str:
    """For someone else, so without the sender's seat."""
    return write_link(game.game, without_seat(game.settings), game.seed)


def read_link(game: Game, query: str) -> Link:
    """Read a query. Names that are not this game's, such as trackers, are passed over."""
    given = _given(game.settings, query, "replay", "challenge", "answer")
    if "replay" in given:
        return Link(replay=_one_word(given["replay"]))
    if (word := given.get("answer", given.get("challenge"))) is not None:
        return Link(challenge=_one_word(word))
    seed, no_seed = _seed_of(given.pop("seed", ""))
    if not seed and not given:
        return Link(no_seed=no_seed)
    given = {name: plain_text(value) for name, value in given.items()}
    settings = read_settings(game.settings, given)
    link = Link(settings=settings, left_off=tuple(left_off(game.settings, given)))
    return link if settings["dice"] == "own" else link._replace(seed=seed, no_seed=no_seed)


def read_query(declared: tuple[Setting, ...], query: str) -> Link:
    """For a page that has a seed and settings of its own, and no table."""
    given = _given(declared, query)
    seed, no_seed = _seed_of(given.get("seed", ""))
    settings = {s.name: s.read(plain_text(given.get(s.name, str(s.default)))) for s in declared}
    return Link(seed, settings, no_seed=no_seed)


def seed_as_written(query: str) -> str:
    """To hand on to a game, which will say what is wrong with it."""
    return dict(_pairs(query[:LONGEST_LINK])).get("seed", "")


def _given(declared: tuple[Setting, ...], query: str, *words: str) -> dict[str, str]:
    allows = {setting.name: setting.allows for setting in declared}
    allows["seed"] = N_("text of up to {most} characters", most=LONGEST_SEED)
    allows |= dict.fromkeys(words, N_("letters and digits"))
    given = {}
    for name, raw in _pairs(query):
        if name in allows:
            try:
                given[name] = _decoded(raw)
            except UnicodeError:
                text = N_("{name} has broken percent-encoding; it must be {allowed}")
                raise ThreeDiceError(N_(text, name=name, allowed=allows[name])) from None
    return given


def _seed_of(written: str) -> tuple[str, str]:
    """The seed, or else what stood for one."""
    seed = clean_seed(written)
    return seed, "" if seed else written.strip()


def _one_word(text: str) -> str:
    """Mail wraps a long link, and some apps put soft hyphens beside our own."""
    return "".join(plain_text(text).lower().replace("\xad", "").replace("-", "").split())


def _pairs(query: str) -> list[tuple[str, str]]:
    query = query.partition("#")[0].removeprefix("?")
    if len(query) > LONGEST_LINK:
        raise ThreeDiceError(TOO_LONG)
    for tracker in _TRACKERS:  # some apps append "?..." without looking for a query
        query = query.replace(f"?{tracker}", f"&{tracker}")
    pairs = []
    for part in query.split("&"):
        name, _, value = part.partition("=")
        # What is left of "&amp;", however often it was escaped.
        name = name.lower().replace("%3b", ";").rpartition("amp;")[2]
        pairs.append((name.replace("%20", "").strip("+ "), value))
    return pairs


def _decoded(raw: str) -> str:
    first, *escapes = raw.replace("+", " ").split("%")
    data = bytearray(first.encode())
    for escape in escapes:
        if len(escape) < 2 or not _HEX.issuperset(escape[:2]):
            raise UnicodeError
        data += bytes.fromhex(escape[:2]) + escape[2:].encode()
    return data.decode()


def _encoded(seed: str) -> str:
    return "".join(
        chr(byte) if byte < 128 and (chr(byte).isalnum() or byte in b"-_") else f"%{byte:02X}"
        for byte in seed.encode()
    )
