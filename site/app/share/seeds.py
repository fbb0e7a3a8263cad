"""A seed or a link that is typed or pasted, and what the page says about a link's odd seed."""

import re
from contextlib import suppress
from itertools import accumulate

from app.core.effects import Effect, Notice, Toast, Wording, as_sentence
from app.share.messages import PlayPlainSeed, PlayTypedSeed
from app.ui.html import Html, tag
from threedice.errors import ThreeDiceError, quoted
from threedice.game import Game
from threedice.games import GAMES
from threedice.links import LONGEST_LINK, TOO_LONG, Link, read_link
from threedice.packing import is_whole
from threedice.plain import oddities, plain_seed, plain_text
from threedice.text import _, listed

_MOST_LINES = 20


def seed_form(
    label: str, about: str, refusal: str, action: str, current: str = "", kind: str = ""
) -> Html:
    title, under = tag("label", tag("b", label), for_="typed-seed"), tag("p.small", about)
    if refusal:
        under = tag("p.refusal", refusal, id="seed-refusal", role="alert")
    field = tag(
        "input",
        type="text",
        id="typed-seed",
        autocomplete="off",
        autocapitalize="none",
        dir="auto",
        placeholder=current or None,
        aria_invalid=bool(refusal),
        aria_describedby="seed-refusal" if refusal else None,
    )
    row = tag("div.row.typed", field, tag(f"button.{kind}" if kind else "button", action))
    return tag("form", title, under, row, id="seed-form", data_submit=PlayTypedSeed())


def typed_seed(text: str) -> tuple[str, str]:
    """The seed, or else why there is none."""
    if len(text) > LONGEST_LINK:
        return "", as_sentence(TOO_LONG)
    if "://" in text:
        return "", _("That link holds no game of Three Dice.")
    try:
        seed = plain_seed(text)
    except ThreeDiceError as error:
        return "", as_sentence(error.reason)
    return seed, "" if seed else _("Type a seed first: any word or number will do.")


def address_in(text: str) -> str:
    """Of one of our links, from the site's root. Any copy of the site may have sent it."""
    if len(text) > LONGEST_LINK:
        return ""
    page = rf"(?:{'|'.join(GAMES)})(?:/[a-z]+)?"
    # Our links end in a slash or a query, which tells them from another site's word for a game.
    link = rf"(?:(?:^|/)({page})(?:/|(?=\?))|(?<=[^\s/])/)(?:index\.html)?(\?[^\s#]*)?(?![\w/%-])"
    found = [each for each in re.finditer(link, text, re.I) if each[1] or "seed=" in each[0]]
    if not found:
        return ""
    (folder, query), rest = found[-1].groups(""), text[found[-1].end() :]
    if packed := re.search("(?:replay|challenge|answer)=([^&]*)$", query, re.I):
        query += _rest_of_the_word(packed[1], rest)
    return f"{folder.lower()}/{query}" if folder else query


def _rest_of_the_word(start: str, after: str) -> str:
    """Mail wraps a long link. Its checksum tells where it ends and the message goes on."""
    tries = accumulate(after.split()[:_MOST_LINES], initial="")
    return next((rest for rest in tries if is_whole(plain_text(start + rest))), "")


def seed_in(game: Game, address: str) -> str:
    with suppress(ThreeDiceError):
        return read_link(game, address.partition("?")[2]).seed
    return ""


def about_seed(link: Link, begun: bool = False) -> list[Effect]:
    if link.no_seed:
        seed = quoted(link.no_seed)
        return [Toast(_("The link’s seed {seed} is no seed, so it was ignored.", seed=seed))]
    if not link.seed or begun:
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
