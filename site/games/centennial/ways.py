"""Centennial's ways to play, each with its picture."""

from app.table.game_view import Way, backdrop
from app.ui.dice import painted_die
from app.ui.html import Child, Html, tag
from app.ui.pawn import painted_pawn
from threedice.frozen import replace
from threedice.games.centennial import CENTENNIAL
from threedice.text import N_


def _line(path: str, colour: str, width: str) -> Html:
    ends = {"stroke_linecap": "round", "stroke_linejoin": "round"}
    return tag("path", d=path, fill="none", stroke=colour, stroke_width=width, **ends)


def _classic() -> Child:
    land = (
        ("M2 46 34 9l30 35v8H2z", "#8497ab"),
        ("M34 9l10 12-6-1-4 4-4-4-6 1z", "#fff"),
        ("M34 2l8 2.5L34 7zM33.5 2h1v8h-1z", "#cf3a2d"),
        ("M0 42q32-6 64 0v10H0z", "#57a86a"),
    )
    return [
        backdrop("#a9dcf7"),
        (tag("path", d=path, fill=colour) for path, colour in land),
        painted_pawn(1, 15, 49, 28, "glad"),
        painted_pawn(2, 47, 47, 22),
    ]


def _second_chance() -> Child:
    return [
        backdrop("var(--felt)"),
        painted_die(6, 12, 38, 16, -3),
        painted_die(5, 31, 38, 16, 3),
        painted_die(2, 49, 18, 17, 24),
        _line("M22 22q1-13 13-12m-4-4 4 4-4 4", "#ffc94d", "3"),
    ]


def _counting() -> Child:
    return [
        backdrop("#ffe69a"),
        painted_die(3, 14, 25, 19, -6),
        _line("M28 26h8m-4-4v8", "#1f2d33", "3"),
        painted_die(4, 50, 25, 19, 6),
    ]


def _alone() -> Child:
    return [
        backdrop("#bfe6b4"),
        tag("circle", cx=45, cy=28, r=12, fill="#fffdf6"),
        _line("M45 16a12 12 0 1 0 .01 0M45 21v7l5 3M41 11h8", "#1f2d33", "2.5"),
        painted_pawn(1, 17, 47, 40),
    ]


_SECOND_CHANCE = Way(
    CENTENNIAL.setting("reroll").label,
    N_("Throw any dice again, once. Which do you keep?"),
    _second_chance,
    {"reroll": 1},
)
_COUNTING = Way(
    CENTENNIAL.setting("manual").label,
    N_("Find the sums yourself, and tap the dice."),
    _counting,
    {"manual": 1},
)
_ALONE = {"players": 1}
WAYS = (
    Way(N_("Classic"), N_("Just roll. The dice are counted for you."), _classic),
    _SECOND_CHANCE,
    _COUNTING,
    Way(
        N_("Alone"),
        N_("Get home in few turns, then challenge a friend."),
        _alone,
        _ALONE,
        tuple(replace(w, settings={**w.settings, **_ALONE}) for w in (_SECOND_CHANCE, _COUNTING)),
    ),
)
