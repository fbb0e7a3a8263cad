"""What the page says about a seed that was typed, or was in the link that opened it."""

from app.effects import Effect, Notice, Toast
from app.formats.saves import person_has_moved
from app.messages import PlayPlainSeed
from app.notices import Wording
from app.update.moves import sentence
from threedice.errors import ThreeDiceError, quoted
from threedice.links import Link
from threedice.match import Match
from threedice.plain import oddities, plain_seed
from threedice.text import _, listed


def typed(text: str) -> tuple[str, str]:
    """The seed, or else why there is none."""
    try:
        seed = plain_seed(text)
    except ThreeDiceError as error:
        return "", sentence(error.reason)
    return seed, "" if seed else _("Type a seed first: any word or number will do.")


def about_seed(link: Link, match: Match) -> list[Effect]:
    if link.no_seed:
        seed = quoted(link.no_seed)
        return [Toast(_("The link’s seed {seed} is no seed, so it was ignored.", seed=seed))]
    if not link.seed or match.winner or person_has_moved(match):
        return []
    try:
        plain = plain_seed(link.seed)
    except ThreeDiceError:  # spelled out, it is too long
        plain = ""
    if plain == link.seed:
        return []
    offer = Wording(lambda: _("Play {seed}", seed=quoted(plain))), PlayPlainSeed(plain)
    return [Notice(Wording(lambda: _odd(link.seed, plain)), "seed", offer if plain else None)]


def _odd(seed: str, plain: str) -> str:
    text = _(
        "The seed in this link, {seed}, has {oddities}. "
        "A chat app or a keyboard may have done that.",
        seed=quoted("".join(filter(str.isprintable, seed))),
        oddities=listed(map(_, oddities(seed))),
    )
    differs = _("Plain {seed} rolls different dice.", seed=quoted(plain))
    return f"{text} {differs}" if plain else text
