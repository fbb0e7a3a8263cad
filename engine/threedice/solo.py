"""A game alone: its par, and how it went throw by throw."""

from functools import lru_cache

from threedice.errors import ThreeDiceError
from threedice.game import Game, Solo, State
from threedice.match import Match
from threedice.settings import Settings, Value
from threedice.text import N_


def solo_of(game: Game) -> Solo:
    if game.solo is None:
        raise ThreeDiceError(N_("{game} cannot be played alone", game=game.title))
    return game.solo


def par(match: Match) -> int:
    """The throws that the automatic reading needs for this seed, under the same rules."""
    if not (match.seating.alone and match.seed):
        raise ThreeDiceError(N_("only a game alone with a seed has a par"))
    # Without a switch the history makes no difference, so one answer serves the whole game.
    entries = match.entries[: match.entries.find(" ", match.entries.rfind("s"))]
    settings = tuple(match.settings.items())
    return _par(match.game, match.seed, settings, match.origin, entries if match.switched else "")


def par_is_perfect(match: Match) -> bool:
    return solo_of(match.game).par_is_perfect(match.state)


@lru_cache(maxsize=32)
def _par(
    game: Game,
    seed: str,
    settings: tuple[tuple[str, Value], ...],
    origin: State | None,
    entries: str,
) -> int:
    best = Match.begin(game, dict(settings), seed).starting_from(origin)
    played = best.follow(entries)
    while not best.winner:
        best = with_switches_of(played, best).advance()
    return best.turns


def with_switches_of(other: Match, match: Match) -> Match:
    """`match`, set to have its next throw under the rules that `other` had for that throw."""
    if match.winner or not other.switched:
        return match
    then = next((m for m in other.moments() if m.turns > match.turns), other)
    for name, value in then.switched:
        match = match.switch(name, value)
    return match


def same_rules(one: Match, other: Match) -> bool:
    """Of two games with the same start, at each throw that both have come to."""

    def by_throw(match: Match) -> list[Settings]:
        rules = {moment.turns: moment.settings_now for moment in match.moments()}
        return list(rules.values())[: match.turns + (not match.winner)]

    if not (one.switched or other.switched):
        return True
    return all(a == b for a, b in zip(by_throw(one), by_throw(other), strict=False))


def progress(match: Match) -> tuple[int, ...]:
    """At the start, and after each throw."""
    states = match.restart().state, *(turn.after for turn in match.all_turns())
    return tuple(map(solo_of(match.game).progress, states))


def misses(match: Match) -> tuple[bool, ...]:
    """For each throw, whether something in it was overlooked."""
    return tuple(map(solo_of(match.game).missed, match.all_turns()))
