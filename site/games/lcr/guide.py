"""The figures and worked rolls of Left Right Center's guide."""

from collections.abc import Mapping
from math import ceil

from app.saves.kept_games import FINISHED_KEPT, UNFINISHED_KEPT
from app.table.dice import sample_throw
from app.ui.html import Child, Html, tag
from games.lcr import VIEW
from games.lcr.just_the_dice import instructions
from games.lcr.sheet import faces_by_symbol
from guides.figures import Guide, OddsAtStart, bars, scrolling
from threedice import start
from threedice.dice import Faces, all_throws
from threedice.games.lcr import LCR
from threedice.games.lcr.rules import DOT, MOST_DICE, NEW_CHIPS, USUAL_CHIPS, symbols
from threedice.match import Match
from threedice.odds import Odds
from threedice.seats import Player, numbered
from threedice.settings import Settings
from threedice.text import _, figure, listed, ngettext, percentage
from threedice.words import sentences

_SIZES: tuple[Settings, ...] = tuple({"players": n} for n in LCR.setting("players").values)
_DOT_OUT: Settings = {"dotout": 1}


def _figures(odds: OddsAtStart) -> Mapping[str, Child]:
    sizes = [odds(start("lcr", **settings)) for settings in _SIZES]
    simulated = [each for each in sizes if not each.exact]
    lengths = [(len(each.win), figure(each.turns), _basis(each)) for each in sizes]
    return {
        "chips": USUAL_CHIPS,
        "finished_kept": FINISHED_KEPT,
        "unfinished_kept": UNFINISHED_KEPT,
        "faces": _faces(),
        "ordinary_dice": _ordinary_dice(),
        "losses": _losses(),
        "a_roll": _example((4, 4, 6)),
        "lengths": scrolling(
            _("Game length by table size"),
            (_("Players"), _("Turns on average"), _("Found by")),
            lengths,
        ),
        "usual_turns": figure(odds(start("lcr")).turns),
        "dot_out_turns": figure(odds(start("lcr", **_DOT_OUT)).turns),
        "new_chips": NEW_CHIPS,
        "seat_chart": _seat_chart(odds(start("lcr"))),
        "seat_chances": _seat_chances(sizes),
        "first_of_three": percentage(sizes[0].win[0], 1),
        "last_of_three": percentage(sizes[0].win[-1], 1),
        "simulated_games": figure(simulated[0].games),
        "simulated_margin": figure(ceil(max(each.margin for each in simulated) * 1000) / 10, 1),
    }


def _basis(odds: Odds) -> str:
    return _("solving") if odds.exact else _("simulation")


def _faces() -> Html:
    rows: list[list[Child]] = [
        [
            sample_throw(VIEW.table, (faces[0],)),
            instructions(symbol),
            _("{faces} in 6", faces=len(faces)),
        ]
        for symbol, faces in faces_by_symbol().items()
    ]
    return scrolling(_("The faces"), (_("Face"), _("What to do"), _("Chance")), rows, "ways")


def _ordinary_dice() -> Html:
    rows: list[list[Child]] = [
        [", ".join(map(str, faces)), sample_throw(VIEW.table, (faces[0],))]
        for faces in faces_by_symbol().values()
    ]
    return scrolling(_("Ordinary dice"), (_("An ordinary die’s"), _("stands for")), rows, "ways")


def _losses() -> Html:
    rows = []
    for dice in range(1, MOST_DICE + 1):
        lost = [dice - symbols(faces, False).count(DOT) for faces in all_throws(dice)]
        chances = (percentage(lost.count(n) / len(lost), 1) if n <= dice else "–" for n in range(4))
        rows.append([ngettext("{n} die", "{n} dice", dice), *chances])
    heads = _("Rolling"), _("Lose none"), _("Lose 1"), _("Lose 2"), _("Lose 3")
    return scrolling(_("Chips lost in a roll"), heads, rows)


def _example(faces: Faces) -> Html:
    match = Match.begin(LCR, {"dice": "own"}, "")
    for face in faces:
        match = match.tap(face)
    players = [Player(numbered(seat)) for seat in range(1, match.players + 1)]
    before = _(
        "{players} players hold {chips} chips each.", players=len(players), chips=USUAL_CHIPS
    )
    after = _("They now hold {chips}.", chips=listed(match.state.piles[1:]))
    told = before, match.last and sentences(LCR, match.last, players), after
    return tag("div.example", sample_throw(VIEW.table, faces), (tag("p", each) for each in told))


def _seat_chart(odds: Odds) -> Html:
    players = len(odds.win)
    caption = _("Each seat’s exact chance in %, with {players} players.", players=players)
    return bars(caption, odds.win, [figure(chance * 100, 1) for chance in odds.win], 1 / players)


def _seat_chances(sizes: list[Odds]) -> Html:
    rows = [
        (len(each.win), percentage(min(each.win), 1), percentage(max(each.win), 1))
        for each in sizes
    ]
    heads = _("Players"), _("Worst seat"), _("Best seat")
    return scrolling(_("Chances by table size"), heads, rows)


GUIDE = Guide(_figures, (*_SIZES, _DOT_OUT))
