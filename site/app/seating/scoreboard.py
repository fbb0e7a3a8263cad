"""The evening's wins."""

from collections.abc import Iterator
from itertools import chain, count

from app.players.people import Person, spelling_in
from app.table.game_table import GameTable
from app.ui.html import Child, Html, fill, tag
from app.ui.widgets import short_name
from threedice.names import as_read
from threedice.seats import numbered
from threedice.text import _, ngettext

_IN_THE_HEADER = 3  # winners; the others are counted


def scoreboard(model: GameTable, heading: str = "h3", testid: str | None = None) -> Child:
    rows = []
    for seat, name, n in _standings(model):
        won = ngettext("{count} win", "{count} wins", n)
        wins = fill(won, "span.unseen", count=tag("b", n))
        line = fill(_("{name}: {wins}"), "span.unseen", name=name, wins=wins)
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
        for seat, name, n in _standings(model)
        if n
    ]
    more = len(wins) - _IN_THE_HEADER
    shown = wins[:_IN_THE_HEADER], more > 0 and tag("i", f"+{more}")
    # Translators: before the list of this evening's winners. Keep it short.
    return wins and tag("span.wins", tag("span", _("Wins:")), shown, data_winners=len(wins))


def _standings(model: GameTable) -> Iterator[tuple[int, Html, int]]:
    """Everyone who has played, once there is a win: their seat, name and wins.

    The seat is 0 for whoever has left.
    """
    seats = {person.key: seat for seat, person in enumerate(model.persons, 1)}
    rows = {win.key: (win.person, n) for win, n in model.evening.tally()}
    if not rows:
        return
    names = (name for win in model.evening.wins for name in win.against)
    lost = (Person(known) for name in names if (known := spelling_in(name, model.people.everyone)))
    for person in (*model.persons, *lost):
        rows.setdefault(person.key, (person, 0))
    taken = {as_read(player.name) for player in model.players}
    for key in sorted(
        rows, key=lambda key: (-rows[key][1], seats.get(key, 0) != model.match.winner)
    ):
        (person, n), seat = rows[key], seats.get(key, 0)
        away = not seat and tag("bdi.name", _away(person, taken))
        yield seat, away or short_name(model.players, seat), n


def _away(person: Person, taken: set[str]) -> str:
    """A name that is not yet `taken`, to which it is added."""
    if person.is_computer:
        name = person.name or _("CPU {number}", number=person.number)
    else:
        name = person.name or numbered(person.number)
    # Translators: a winner who has left, where someone at the table has the same name.
    earlier = _("{name} (earlier)", name=name)
    names = chain((name, earlier), (f"{earlier} {n}" for n in count(2)))
    name = next(each for each in names if as_read(each) not in taken)
    taken.add(as_read(name))
    return name
