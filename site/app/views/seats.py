"""What a game builds its seats from."""

from app import pace
from app.model import Chances, Model
from app.views.html import Attribute, Child, Html, fill, tag
from app.views.widgets import percent
from threedice.text import _, ngettext


def seat_attributes(model: Model, seat: int) -> dict[str, Attribute]:
    """What every game's seat carries: the page's contract, and whose turn it is."""
    match = model.match
    scores = {f"data_{k}": v[seat - 1] for k, v in match.position.items() if isinstance(v, list)}
    return {
        "data_testid": "seat",
        "data_seat": seat,
        "data_won": match.winner == seat,
        "aria_current": "true" if match.seat == seat and not match.winner else None,
        **scores,
    }


def changing(selector: str, now: Child, was: str, at: int | None, id: str) -> Html:
    """Text that goes on showing its old value until the animation reaches it."""
    if at is None:
        return tag(selector, tag("span", now))
    return tag(f"{selector}.changing", tag("span", now), data_was=was, style=f"--at:{at}", id=id)


def chance_badge(model: Model, seat: int) -> Html | None:
    """It moves once the turn has been shown, or it would give the roll away."""
    if model.odds.now is None:
        return None
    before = model.odds.before if model.show else None
    shown = changing(
        "span",
        _chance(model.odds.now, seat),
        _chance(before, seat) if before else "",
        pace.end_time(model) if before else None,
        f"chance-{model.match.turns}-{seat}",
    )
    return tag("span.chance", fill(_("{chance} to win"), "span.unseen", chance=shown))


def _chance(chances: Chances, seat: int) -> str:
    chance = chances.win[seat - 1]
    shown = percent(min(max(chance, 0.001), 0.999) if chances.margin else chance)
    return f"≈{shown}" if chances.margin and shown[0].isdigit() else shown


def turn_prompt(model: Model) -> str:
    """Whose turn it is, as a sentence; with our own dice, what to tap in."""
    match = model.match
    name, you = model.player(match.seat)
    if not model.own_dice:
        return _("Your turn.") if you else _("{name}’s turn.", name=name)
    n = match.state.dice - len(match.typed)
    if match.typed:
        dice = ngettext("{n} more die", "{n} more dice", n)
    else:
        dice = ngettext("{n} die", "{n} dice", n)
    if you:
        return _("Your turn: tap in {dice}.", dice=dice)
    return _("{name}’s turn: tap in {dice}.", name=name, dice=dice)
