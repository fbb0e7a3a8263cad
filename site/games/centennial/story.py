"""The story of a race: its moments as they happen, and at the end how it went."""

from collections.abc import Iterator
from itertools import groupby, takewhile

from app.table.table_view import Moment
from app.table.throws import is_in_the_air, newest_first, this_round
from games.centennial.model import RaceMatch, RaceTable, RaceTurn, takes
from threedice.games.centennial.rules import Race
from threedice.seats import Player
from threedice.text import N_, _, ngettext

CHAIN = 3  # numbers from one throw
_STUCK = 5  # throws for one number
_WORTH_LEADING = 4  # steps; before that the lead changes with every other throw
_COMEBACK = 3  # steps behind
_SEESAW = 3  # changes of the lead


def moment(model: RaceTable) -> Moment | None:
    """It stays up while the others throw, so that it needs no pause to be read."""
    if model.shown.winner:
        return None
    turns = [turn for turn in reversed(this_round(model)) if not is_in_the_air(model, turn)]
    big = (each for turn in turns for each in _big_moments(model, turn))
    return next(big, None) or next(
        (each for turn in turns[:1] for each in _steal(model, turn)), None
    )


def _big_moments(model: RaceTable, turn: RaceTurn) -> Iterator[Moment]:
    """The biggest first, and none that a later throw has made untrue."""
    took, course, now = takes(turn), turn.before.rules.course, model.shown.state
    is_counted = turn.number < model.match.turns or not model.animating

    def told(kind: str, seat: int, words: str, aloud: bool = True) -> Moment:
        spoken = _("{name}: {moment}", name=model.player(seat).name, moment=words) * aloud
        return Moment(
            f"{turn.number}-{kind}", words, seat, "sad" if kind == "stuck" else "glad", spoken
        )

    for each in took:
        if each.step == len(course) - 1 and turn.after.steps[each.seat - 1] == each.step:
            yield told("last", each.seat, _("One step to go!"))
    if is_counted and (seat := _new_leader(model.match, turn)) and seat == _leader(now):
        yield told("lead", seat, _("In the lead!"))
    for each in took:
        if each.is_the_top:
            yield told("top", each.seat, _("The top!"), aloud=False)
    own = [each for each in took if not each.steal]
    if (n := len(own)) >= CHAIN:
        yield told(str(n), turn.seat, ngettext("{n} in a row!", "{n} in a row!", n), aloud=False)
    is_still_there = now.steps[turn.seat - 1] == turn.before.steps[turn.seat - 1]
    is_stuck = is_counted and is_still_there and not turn.after.chooser
    if (own or is_stuck) and (n := _throws_for_its_number(model.match, turn)) >= _STUCK:
        number = turn.before.needs(turn.seat)
        if own:
            yield told("at-last", turn.seat, _("{number} at last!", number=number))
        else:
            words = ngettext(
                "Stuck on {number} for {n} throw",
                "Stuck on {number} for {n} throws",
                n,
                number=number,
            )
            yield told("stuck", turn.seat, words)


def _steal(model: RaceTable, turn: RaceTurn) -> Iterator[Moment]:
    """By you, or else from you. Among many people there is one in most throws, which is no news."""
    you, is_a_duel = model.match.seating.you, model.match.players == 2
    thieves = [e.seat for e in takes(turn) if e.steal and (is_a_duel or you in (e.seat, turn.seat))]
    for seat in sorted(thieves, key=lambda each: each != you):
        yield Moment(f"{turn.number}-steal", _("A steal!"), seat, "sly")


def _up_to(match: RaceMatch, last: RaceTurn) -> Iterator[RaceTurn]:
    return (turn for turn in newest_first(match) if turn.number <= last.number)


def _throws_for_its_number(match: RaceMatch, last: RaceTurn) -> int:
    seat, steps = last.seat, last.before.steps[last.seat - 1]
    since = takewhile(lambda turn: turn.before.steps[seat - 1] == steps, _up_to(match, last))
    return sum(turn.seat == seat for turn in since)


def _leader(race: Race) -> int:
    """Nobody, while two are level at the front."""
    best = max(race.steps)
    return race.steps.index(best) + 1 if race.steps.count(best) == 1 else 0


def _new_leader(match: RaceMatch, last: RaceTurn) -> int:
    """Who has taken the lead from someone else with this throw."""
    leader = _leader(last.after)
    if not leader or max(last.after.steps) < _WORTH_LEADING:
        return 0
    earlier = filter(None, (_leader(turn.before) for turn in _up_to(match, last)))
    return leader if next(earlier, leader) != leader else 0


def story(model: RaceTable) -> str:
    races, winner = [turn.after for turn in model.match.all_turns()], model.match.state.winner
    behind = max(max(race.steps) - race.steps[winner - 1] for race in races)
    changes = len(list(groupby(filter(None, map(_leader, races))))) - 1
    *_others, second, first = sorted(races[-1].steps)
    if behind >= _COMEBACK:
        return _was_behind(model.player(winner), behind)
    if changes >= _SEESAW:
        return ngettext("The lead changed {n} time.", "The lead changed {n} times.", changes)
    name, you = model.player(winner)
    if not behind:
        return _(N_("You were never behind.") if you else N_("{name} was never behind."), name=name)
    if you:
        return ngettext("You won by {n} step.", "You won by {n} steps.", first - second)
    return ngettext(
        "{name} won by {n} step.", "{name} won by {n} steps.", first - second, name=name
    )


def _was_behind(winner: Player, n: int) -> str:
    name, you = winner
    if you:
        return ngettext("You were {n} step behind!", "You were {n} steps behind!", n)
    return ngettext("{name} was {n} step behind!", "{name} was {n} steps behind!", n, name=name)
