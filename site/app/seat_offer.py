"""Which seats a table can offer to friends on other phones."""

from app.formats.saves import person_has_moved
from threedice.match import Match
from threedice.settings import Settings, against_a_seat, read_settings


def seats_on_offer(match: Match) -> list[int]:
    """The people's, or all where there is only one. None unless the game is pure luck."""
    if match.seating.alone or "me" not in match.settings:
        return []
    if against_a_seat(match.game.settings, {**match.settings, "me": 1}):
        return []
    people = sorted(match.seating.people + match.seating.friends)
    return people if len(people) > 1 else list(range(1, match.players + 1))


def with_seat(match: Match, settings: Settings, seat: int) -> Settings:
    people = len(seats_on_offer(match))
    return read_settings(match.game.settings, {**settings, "people": people, "me": seat})


def is_under_way(match: Match) -> bool:
    """A game on one phone that has gone too far to be offered to others."""
    return not match.seating.friends and person_has_moved(match)
