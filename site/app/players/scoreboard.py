"""The evening's wins, at the end of a game."""

from itertools import chain, count

from app.players.evening import Winner
from app.table.page import GamePage
from app.ui.html import Child, fill, tag
from app.ui.widgets import short_name, token
from threedice.names import as_read
from threedice.seats import numbered
from threedice.text import _, ngettext


def scoreboard(model: GamePage) -> Child:
    stored, match, rows = model.stored, model.match, []
    seats = {person.id: seat for seat, person in enumerate(model.persons, 1)}
    tally = stored.evening.tally(stored.people, stored.at)
    tally.sort(key=lambda row: (-row.wins, seats.get(row.person.id) != match.winner))
    taken = {as_read(player.name) for player in model.players}
    for winner in tally:
        seat = seats.get(winner.person.id, 0)
        shown = short_name(model.players, seat) if seat else tag("bdi.name", _away(winner, taken))
        won = tag("b", ngettext("{n} win", "{n} wins", winner.wins))
        line = fill(_("{name}: {wins}"), "span.unseen", name=shown, wins=won)
        rows.append(tag("li", token(seat), line, data_won=seat == match.winner))
    wins = stored.evening.wins
    played = next((save.played for save in stored.saves if save.id == stored.id), "")
    again = any(win.played == played and win.game != stored.id for win in wins)
    return rows and [
        tag("h3", _("This evening")),
        tag("ol.tally", rows, data_testid="tally"),
        again and tag("p.small", _("The same game played again counts only once.")),
    ]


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
