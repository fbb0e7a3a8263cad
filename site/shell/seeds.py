"""What the page says about the seed in the link that opened it."""

from shell.messages import Command
from threedice.errors import ThreeDiceError, quoted
from threedice.keeping.saves import person_has_moved
from threedice.links import Link
from threedice.match import Match
from threedice.plain import oddities, plain_seed
from threedice.words import listed

TOPIC = "seed"


def about_seed(link: Link, match: Match) -> list[Command]:
    if link.no_seed:
        return [("toast", f"The link’s seed {quoted(link.no_seed)} is no seed, so it was ignored.")]
    if not link.seed or match.winner or person_has_moved(match):
        return []
    try:
        plain = plain_seed(link.seed)
    except ThreeDiceError:  # spelled out, it is too long
        plain = ""
    if plain == link.seed:
        return []
    shown = quoted("".join(filter(str.isprintable, link.seed)))
    text = (
        f"The seed in this link, {shown}, has {listed(oddities(link.seed))}. "
        "A chat app or a keyboard may have done that."
    )
    if not plain:
        return [("notice", text, TOPIC)]
    offer = f"Play {quoted(plain)}", "plain", plain
    return [("notice", f"{text} Plain {quoted(plain)} rolls different dice.", TOPIC, offer)]
