"""The evening's wins."""

from collections.abc import Iterator
from itertools import chain, count

from app.players.evening import Winner
from app.table.page import GamePage
from app.ui.html import Child, Html, fill, tag
from app.ui.widgets import short_name
from threedice.names import as_read
from threedice.seats import numbered
from threedice.text import _, ngettext


def scoreboard(model: GamePage, heading: str = "h3", testid: str | None = None) -> Child:
    stored, rows = model.stored, []
    for seat, name, n in _winners(model):
        won = tag("b", ngettext("{n} win", "{n} wins", n))
        line = fill(_("{name}: {wins}"), "span.unseen", name=name, wins=won)
        rows.append(
            tag("li", model.pawn(seat), line, data_won=bool(seat) and seat == model.match.winner)
        )
    played = next((save.played for save in stored.saves if save.id == stored.id), "")
    again = any(win.played == played and win.game != stored.id for win in stored.evening.wins)
    return rows and [
        tag(heading, _("This evening")),
        tag("ol.tally", rows, data_testid=testid),
        again and tag("p.small", _("The same game played again counts only once.")),
    ]


def wins_in_brief(model: GamePage) -> Child:
    """On one line, the leader first."""
    wins = [
        tag("span.who", model.pawn(seat), name, " ", tag("b", n))
        for seat, name, n in _winners(model)
    ]
    # Translators: before the list of this evening's winners. Keep it short.
    return wins and tag("span.wins", tag("span", _("Wins:")), wins)


def _winners(model: GamePage) -> Iterator[tuple[int, Html, int]]:
    """Each one's seat, which is 0 for whoever has left, name and wins."""
    stored = model.stored
    seats = {person.id: seat for seat, person in enumerate(model.persons, 1)}
    tally = stored.evening.tally(stored.people, stored.at)
    tally.sort(key=lambda row: (-row.wins, seats.get(row.person.id) != model.match.winner))
    taken = {as_read(player.name) for player in model.players}
    for winner in tally:
        seat = seats.get(winner.person.id, 0)
        name = short_name(model.players, seat) if seat else tag("bdi.name", _away(winner, taken))
        yield seat, name, winner.wins


def _away(winner: Winner, taken: set[str]) -> str:
    """A name that is not yet `taken`, to which it is added."""
    if winner.person.is_computer:
        name = winner.person.name or _("CPU {number}", number=winner.number)
    else:
        name = winner.person.name or numbered(winner.number)
    # Translators: a winner who has left, where someone at the table has the same name.
    earlier = _("{name} (earlier)", name=name)
    names = chain((name, earlier), (f"{earlier} {n}" for n in count(2)))
    name = next(each for each in names if as_read(each) not in taken)
    taken.add(as_read(name))
    return name
