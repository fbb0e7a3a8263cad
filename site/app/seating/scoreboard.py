"""The evening's wins."""

from collections.abc import Iterator
from itertools import chain, count

from app.players.people import Person
from app.table.game_table import GameTable
from app.ui.html import Child, Html, fill, tag
from app.ui.widgets import short_name
from threedice.names import as_read
from threedice.seats import numbered
from threedice.text import _, ngettext


def scoreboard(model: GameTable, heading: str = "h3", testid: str | None = None) -> Child:
    rows = []
    for seat, name, n in _winners(model):
        won = tag("b", ngettext("{n} win", "{n} wins", n))
        line = fill(_("{name}: {wins}"), "span.unseen", name=name, wins=won)
        rows.append(
            tag("li", model.pawn(seat), line, data_won=bool(seat) and seat == model.match.winner)
        )
    counted = {win.game for win in model.evening.wins if win.played == model.save.played}
    again = bool(counted) and model.save.id not in counted
    return rows and [
        tag(heading, _("This evening")),
        tag("ol.tally", rows, data_testid=testid),
        again and tag("p.small", _("The same game played again counts only once.")),
    ]


def wins_in_brief(model: GameTable) -> Child:
    """On one line, the leader first."""
    wins = [
        tag("span.who", model.pawn(seat), name, " ", tag("b", n))
        for seat, name, n in _winners(model)
    ]
    # Translators: before the list of this evening's winners. Keep it short.
    return wins and tag("span.wins", tag("span", _("Wins:")), wins)


def _winners(model: GameTable) -> Iterator[tuple[int, Html, int]]:
    """Each one's seat, which is 0 for whoever has left, name and wins."""
    seats = {person.key: seat for seat, person in enumerate(model.persons, 1)}
    tally = model.evening.tally()
    tally.sort(key=lambda row: (-row[1], seats.get(row[0].key) != model.match.winner))
    taken = {as_read(player.name) for player in model.players}
    for win, n in tally:
        seat = seats.get(win.key, 0)
        away = not seat and tag("bdi.name", _away(win.person, taken))
        yield seat, away or short_name(model.players, seat), n


def _away(winner: Person, taken: set[str]) -> str:
    """A name that is not yet `taken`, to which it is added."""
    if winner.is_computer:
        name = winner.name or _("CPU {number}", number=winner.number)
    else:
        name = winner.name or numbered(winner.number)
    # Translators: a winner who has left, where someone at the table has the same name.
    earlier = _("{name} (earlier)", name=name)
    names = chain((name, earlier), (f"{earlier} {n}" for n in count(2)))
    name = next(each for each in names if as_read(each) not in taken)
    taken.add(as_read(name))
    return name
