"""What a game builds its board from."""

from shell import pace
from shell.games import view_of
from shell.model import Model
from shell.views.html import Attribute, Child, Html, tag
from shell.views.parts import die, percent
from shell.views.view import Chances, Facts
from threedice.words import counted, whose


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


def chance_badge(model: Model, facts: Facts, seat: int) -> Html | None:
    """It moves once the turn has been shown, or it would give the roll away."""
    if facts.chances is None:
        return None
    before = facts.chances_before if model.show else None
    shown = changing(
        "span",
        _chance(facts.chances, seat),
        _chance(before, seat) if before else "",
        pace.end_time(model) if before else None,
        f"chance-{model.match.turns}-{seat}",
    )
    return tag("span.chance", shown, tag("span.unseen", " to win"))


def _chance(chances: Chances, seat: int) -> str:
    chance = chances.win[seat - 1]
    shown = percent(min(max(chance, 0.001), 0.999) if chances.margin else chance)
    return f"≈{shown}" if chances.margin and shown[0].isdigit() else shown


def thrown(model: Model, place: int, *marks: Child) -> Html:
    """A die of the last throw. It is a new element each turn, so the same face tumbles again."""
    match = model.match
    if match.last is None:
        raise ValueError("nothing has been thrown")
    face = match.last.faces[place]
    return tag(
        "span.thrown.tumble" if model.show and model.show.tumble else "span.thrown",
        die(face, view_of(match.game).symbol(face, match.settings)),
        marks,
        id=f"die-{match.turns}-{place}",
    )


def turn_prompt(model: Model) -> str:
    """Whose turn it is, as a sentence; with our own dice, what to tap in."""
    match = model.match
    name = model.names[match.seat - 1]
    if not model.own_dice:
        return f"{whose(name)} turn."
    left = match.state.dice - len(match.typed)
    what = counted(left, "more die", "more dice") if match.typed else counted(left, "die", "dice")
    return f"{whose(name)} turn: tap in {what}."
