"""A name on the table, where it may have to be cut short."""

from functools import lru_cache

from app.views.html import Html, tag
from threedice.seats import Player


@lru_cache(maxsize=32)
def short_name(players: tuple[Player, ...], seat: int) -> Html:
    """Words that another name begins with too give way first: “Gr… Rosé”, never “Grandma…”."""
    # Without the marks that fence in right-to-left text, as <bdi> does that here.
    others = [name.replace("\u2068", "").replace("\u2069", "") for name, _you in players]
    name = others.pop(seat - 1)
    for end in reversed(range(len(name))):
        start = name[: end + 1]
        if start.endswith(" ") and any(f"{other} ".startswith(start) for other in others):
            return tag("bdi.name.alike", tag("span", start[:-1]), tag("span", name[end:]))
    return tag("bdi.name", name)
