"""Steals that people claim from their seats, in any order. The rules then ask them clockwise."""

from collections.abc import Mapping

from app.table.moves import last_entry
from games.centennial.model import RaceMatch, thrown_in
from games.centennial.picks import choice_like
from threedice.games.centennial.rules import DONE
from threedice.seats import opponents


def choice_for(match: RaceMatch, claims: Mapping[int, str]) -> str:
    """For the seat that is asked: its claim, by any free dice that look the same, or else Done."""
    return choice_like(thrown_in(match), claims.get(match.seat, ""), match.choices) or DONE


def when_asked(match: RaceMatch, claims: Mapping[int, str], seat: int) -> RaceMatch | None:
    """The match once those before `seat` have spoken; None if one of them is home by then."""
    while match.choosing and match.seat != seat:
        match = match.choose(choice_for(match, claims))
    return match if match.choosing else None


def holds(match: RaceMatch, claims: Mapping[int, str], seat: int) -> bool:
    asked = when_asked(match, claims, seat)
    return asked is not None and choice_for(asked, claims) != DONE


def before_settling(match: RaceMatch) -> tuple[RaceMatch, dict[int, str]] | None:
    """If the thrower's “No more” was the last press: the match before it, and the claims then."""
    claimed: dict[int, str] = {}
    while (entry := last_entry(match)).startswith("c"):
        match, choice = match.undo(), entry[1:]
        if match.seat == match.state.seat:
            return (match, claimed) if choice == DONE else None
        if choice != DONE:
            claimed = {match.seat: choice, **claimed}
    return None


def still_to_ask(match: RaceMatch) -> list[int]:
    """The people who may yet claim a steal, clockwise."""
    race = match.state
    if not (race.reading and race.rules.stealing):
        return []
    order = opponents(race.seat, match.players)
    later = order[order.index(race.chooser) + 1 :] if race.chooser in order else order
    return [seat for seat in later if seat in match.seating.people]
