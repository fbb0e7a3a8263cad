"""What tells a child who cannot read: a hand, counted pips, a crossed number, the next prize."""

from functools import cache

from app.ui.dice import PIPS
from app.ui.html import Child, Html, tag
from app.ui.pawn import painted_pawn
from app.ui.prizes import PRIZES, prize_picture, prizes_for
from app.ui.widgets import icon
from games.centennial.learn import words
from threedice.games.centennial.learn.hills import HILLS
from threedice.text import _

PIP = 420  # milliseconds for each that is counted, at Normal speed
STAR = tag("span.star", icon("star"))
HAND = tag(
    "svg.hand",
    tag(
        "path",
        d="M11 20V5a3 3 0 0 1 6 0v9a2.6 2.6 0 0 1 5 1 2.6 2.6 0 0 1 5 1.5 2.4 2.4 0 0 1 4.6 1V26"
        "q0 10-10 10h-2q-6 0-9-5l-6.5-9c-2-3 2-6 4.5-3.5zM17 14v5m5-4v4.5m5-3v4",
    ),
    viewBox="0 0 34 38",
    aria_hidden=True,
)
_ROCKETS = (22, 30), (78, 22), (50, 12), (12, 58), (88, 52), (36, 44), (66, 40)
FIREWORKS = tag(
    "div.fireworks",
    (
        tag("i", data_look=n, style=f"left:{x}%;top:{y}%;--n:{n}")
        for n, (x, y) in enumerate(_ROCKETS, 1)
    ),
)
_SLOPES = {
    6: ("M-6 60C14 52 22 27 40 27s26 25 46 33z", "#9ad17f", 36),
    9: ("M2 60 18 42l8-3 9-17q5-5 10 0l8 14 9 6 16 18z", "#b89a7c", 32),
    12: ("M4 60 17 39l7-4 7-14 9-12 9 11 7 15 7 5 13 20z", "#8497ab", 29),
}


def counted_pips(face: int, before: int, each: int) -> Html:
    """Over a die. They light up in the order of reading, after the `before` of other dice."""
    in_order = sorted(PIPS[face], key=lambda pip: pip[::-1])
    pips = (
        tag(
            "g",
            tag("circle", cx=x, cy=y, r=12),
            tag("text", n, x=x, y=y),
            style=f"animation-delay:{n * each}ms",
        )
        for n, (x, y) in enumerate(in_order, before + 1)
    )
    return tag("svg.counted", pips, viewBox="0 0 100 100", aria_hidden=True)


def star_count(selector: str, n: int, id: str | None = None) -> Html:
    return tag(selector, STAR, n, id=id, role="img", aria_label=words.stars(n))


def next_prize(stars: int) -> Child:
    """With a bar that fills toward it, until all have been earned."""
    if (earned := prizes_for(stars)) == len(PRIZES):
        return None
    prize, start = PRIZES[earned], PRIZES[earned - 1].stars if earned else 0
    bar = tag("i", style=f"--part:{(stars - start) / (prize.stars - start):.0%}")
    label = _("{prize} at {stars}", prize=_(prize.name), stars=words.stars(prize.stars))
    return tag("span.next-prize", bar, prize_picture(prize), role="img", aria_label=label)


def crossed(number: int) -> Html:
    return tag("b.crossed", number, aria_hidden=True)


@cache
def hill_picture(number: int) -> Html:
    """An arrow for each way, and a sly pawn on the hill that brings stealing."""
    hill = HILLS[number]
    slope, colour, y = _SLOPES[hill.top]
    arrows = "M13 49l10-10m-7 0h7v7" + "M57 39l10 10m0-7v7h-7" * hill.and_back
    brings_stealing = hill.stealing and not HILLS[number - 1].stealing
    return tag(
        "svg.hill-picture",
        tag("path", d=slope, fill=colour),
        hill.top == 12 and tag("path", d="M31 21 40 9l9 11-5 3-4-3-4 4z", fill="#fff"),
        tag("path", d="M0 54q20-5 40-1t40-1v8H0z", fill="#57a86a"),
        tag("path.arrows", d=arrows),
        tag("circle", cx=40, cy=y + 6, r=10),
        tag("text", hill.top, x=40, y=y + 6),
        brings_stealing and painted_pawn(2, 66, 34, 26, "sly"),
        viewBox="0 4 80 56",
        aria_hidden=True,
    )
