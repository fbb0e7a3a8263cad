"""The odds on the table: a seat's chance, and how exact it is."""

from app.table.model import Chances, Table
from app.ui.html import Child, Html, fill, tag
from app.ui.widgets import percent
from threedice.text import _, cached_in_each_language, ngettext


def chance_badge(model: Table, seat: int) -> Html | None:
    return model.odds.now and _badge(model.odds.now, seat)


@cached_in_each_language
def _badge(chances: Chances, seat: int) -> Html:
    chance = _chance(chances, seat)
    return tag("span.chance", fill(_("{chance} to win"), "span", chance=tag("b", chance)))


def odds_key(model: Table) -> Child:
    """For a table with no room to say “to win” at every seat."""
    return model.odds.now and tag("small.odds-key", _("% is the chance to win"))


def _chance(chances: Chances, seat: int) -> Child:
    chance = chances.win[seat - 1]
    shown = percent(min(max(chance, 0.001), 0.999) if chances.margin else chance)
    return bool(chances.margin) and shown[0].isdigit() and tag("i", "≈"), shown


def how_exact(model: Table) -> Child:
    match, chances = model.match, model.odds.now
    if match.seating.alone or not model.preferences["odds"]:
        return None
    n = max(1, round(chances.margin * 100)) if chances else 0
    if chances is None:
        basis = _("Working out the odds…")
    elif not chances.margin:
        basis = _("Exact odds.")
    elif chances.settled:
        basis = ngettext("An estimate, ±{n} point.", "An estimate, ±{n} points.", n)
    else:
        basis = _("An estimate, which is still being worked out.")
    text = " ".join([basis, *match.game.assumptions(match.settings)])
    return tag("p.small", text, id="odds-note", aria_busy=not (chances and chances.settled))
