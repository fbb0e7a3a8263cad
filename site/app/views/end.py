"""The overlay at the end of a game."""

import re
from itertools import chain, count

from app.formats.evening import Winner
from app.formats.record import counted_apart
from app.messages import NewGame, Open, Rematch, SameDiceAgain, Undo, Unfold
from app.model import Model
from app.views.html import Child, Html, aria, fill, tag
from app.views.names import short_name
from app.views.widgets import button, dialog, icon, not_saved, token
from threedice.names import as_read, name_length
from threedice.seats import Player, numbered
from threedice.text import _, ngettext
from threedice.words import wins_unfilled

_CONFETTI = 24
_FEW = 4  # seats; with more, a short screen needs the room for the scoreboard


def end(model: Model) -> Html:
    match = model.match
    winner, starter = match.state.winner, model.player(model.rematch_starter)
    starts = _("You start") if starter.is_you else _("{name} starts", name=starter.name)
    return dialog(
        "end",
        crowned(model.player(winner), winner, match.players > _FEW),
        match.seating.is_here(winner) and confetti(),
        tag("div.outcome", model.view.outcome(model)),
        None if model.stored.all_saved else not_saved(),
        _evening(model) if match.seating.shared else _record(model),
        tag(
            "div.row.last",
            button(
                [_("Play again"), " ", tag("small", starts)],
                Rematch(),
                kind="primary",
                data_testid="play-again",
            ),
            button(_("Share"), Open("replay")),
            model.own_dice and button(_("Undo"), Undo()),  # the last face may have been a slip
        ),
        fold(model),
    )


def crowned(winner: Player, seat: int, crowded: bool) -> Html:
    """As large as the name's length lets it be."""
    name, you = winner
    said = wins_unfilled(you)
    # The name has a line of its own, so any punctuation that touches it goes there too.
    large = next(iter(re.findall(r"[^\w\s]*\{name\}[^\w\s]*", said)), said)
    before, _large, after = said.partition(large)
    return tag(
        "span.winner",
        tag("span.crowned", icon("crown"), token(seat)),
        [before, tag("b", fill(large, name=tag("bdi", name))), after],
        style=f"--letters:{name_length(large.format(name=name))}",
        data_seat=seat,
        data_crowded=crowded,
    )


def fold(model: Model) -> Child:
    unfolded = model.unfolded == "chart"
    line = button(
        _("Replay and more") if model.match.seating.alone else _("Chart, replay and more"),
        Unfold("chart"),
        kind="plain.fold",
        aria_expanded=aria(unfolded),
        aria_controls="the-rest",
        id="unfold-chart",
    )
    new_game = button(_("New game"), NewGame(), data_key="n")  # its key works while it is folded
    rest = _the_rest(model, new_game) if unfolded else new_game
    return [line, tag("div", rest, hidden=not unfolded, id="the-rest")]


def _the_rest(model: Model, new_game: Html) -> Child:
    from app.views.swing import swing_chart
    from threedice.replays import write_replay

    return [
        tag(
            "div.row",
            tag("a.button", _("Watch replay"), href=f"?replay={write_replay(model.match)}"),
            not model.own_dice and button(_("Same dice again"), SameDiceAgain()),
            new_game,
        ),
        None if model.match.seating.alone else swing_chart(model),
        model.view.review(model),
    ]


def confetti() -> Html:
    pieces = (
        tag("i", data_seat=i % 10 + 1, style=f"--x:{i * 41 % 100};--n:{i * 7 % 11}")
        for i in range(_CONFETTI)
    )
    return tag("div.confetti", pieces, aria_hidden="true")


def _evening(model: Model) -> Child:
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


def _record(model: Model) -> Child:
    """One person's scoreboard."""
    if model.match.seating.friends:
        return tag("p.in-step", _("Play again on every phone, and you all get the same next game."))
    house = bool(counted_apart(model.match.game, model.match.settings))
    won, lost = model.stored.scores[house]
    sides = (_("Won"), won), (_("Lost"), lost)
    return not model.own_dice and [
        tag("h3", _("Your record with house rules") if house else _("Your record")),
        tag("ul.tally", (tag("li", tag("span.name", side), " ", tag("b", n)) for side, n in sides)),
    ]
