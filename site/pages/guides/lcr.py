"""The figures and worked rolls of Left Right Center's guide."""

from collections.abc import Mapping
from math import ceil

from pages.figures import bars, table, throw
from pages.guide import OddsAtStart
from shell.views.html import Child, Html, tag
from threedice import start
from threedice.dice import FACES, Faces
from threedice.games.lcr import LCR
from threedice.games.lcr.rules import DOT, MOST_DICE, USUAL_CHIPS, symbols
from threedice.games.lcr.words import instructions
from threedice.keeping.shelf import FINISHED_KEPT, UNFINISHED_KEPT
from threedice.names import seat_names
from threedice.odds import Odds
from threedice.odds.shortcuts import THROWS
from threedice.settings import Settings
from threedice.words import counted, listed, sentences

TABLES: tuple[Settings, ...] = tuple({"players": n} for n in LCR.setting("players").values)


def figures(odds: OddsAtStart) -> Mapping[str, Child]:
    tables = [odds(start("lcr", **settings)) for settings in TABLES]
    simulated = [each for each in tables if not each.exact]
    lengths = [(len(each.win), f"{each.turns:.0f}", _basis(each)) for each in tables]
    return {
        "chips": USUAL_CHIPS,
        "finished_kept": FINISHED_KEPT,
        "unfinished_kept": UNFINISHED_KEPT,
        "faces": _faces(),
        "ordinary_dice": _ordinary_dice(),
        "losses": _losses(),
        "a_roll": _example((4, 4, 6)),
        "lengths": table(
            "Game length by table size", ("Players", "Mean turns", "Found by"), lengths
        ),
        "seat_charts": tag("div.seat-charts", map(_seat_chart, tables)),
        "first_of_three": f"{tables[0].win[0]:.1%}",
        "last_of_three": f"{tables[0].win[-1]:.1%}",
        "simulated_games": f"{simulated[0].games:,}",
        "simulated_margin": str(ceil(max(each.margin for each in simulated) * 1000) / 10),
    }


def _basis(odds: Odds) -> str:
    return "solving" if odds.exact else "simulation"


def _faces_by_symbol() -> dict[str, list[int]]:
    shown = symbols(FACES, False)
    return {symbol: [f for f in FACES if shown[f - 1] == symbol] for symbol in ("L", "C", "R", DOT)}


def _faces() -> Html:
    rows: list[list[Child]] = [
        [throw(LCR, (faces[0],)), instructions(symbol), f"{len(faces)} in 6"]
        for symbol, faces in _faces_by_symbol().items()
    ]
    return table("The faces", ("Face", "What to do", "Chance"), rows, "ways")


def _ordinary_dice() -> Html:
    rows: list[list[Child]] = [
        [", ".join(map(str, faces)), throw(LCR, (faces[0],))]
        for faces in _faces_by_symbol().values()
    ]
    return table("Ordinary dice", ("An ordinary die’s", "stands for"), rows, "ways")


def _losses() -> Html:
    rows = []
    for dice in range(1, MOST_DICE + 1):
        lost = [dice - symbols(faces, False).count(DOT) for faces in THROWS[dice]]
        chances = (f"{lost.count(n) / len(lost):.1%}" if n <= dice else "–" for n in range(4))
        rows.append([counted(dice, "die", "dice"), *chances])
    return table(
        "Chips lost in a roll", ("Rolling", "Lose none", "Lose 1", "Lose 2", "Lose 3"), rows
    )


def _example(faces: Faces) -> Html:
    match = start("lcr", dice="own")
    for face in faces:
        match = match.tap(face)
    names = seat_names("device", match.players)
    after = match.position["chips"]
    return tag(
        "div.example",
        throw(LCR, faces),
        tag("p", f"{match.players} players hold {USUAL_CHIPS} chips each."),
        tag("p", match.last and sentences(LCR, match.last, names)),
        tag("p", isinstance(after, list) and f"They now hold {listed(after)}."),
    )


def _seat_chart(odds: Odds) -> Html:
    players = len(odds.win)
    caption = (
        f"{players} players, {'exact' if odds.exact else 'simulated'}: each seat’s chance in %."
    )
    return bars(caption, odds.win, [f"{chance * 100:.1f}" for chance in odds.win], 1 / players)
