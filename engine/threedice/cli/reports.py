"""What `play`, `daily`, `puzzle`, `odds` and `simulate` print."""

import json
import sys
from collections import Counter
from collections.abc import Iterator
from time import monotonic

from threedice.cli.terminal import remark
from threedice.games import DAILY, LEVEL, Puzzle, named, spent_on
from threedice.links import write_link, write_query
from threedice.match import Match
from threedice.odds import Odds, chances, outcomes, simulate
from threedice.odds.exact import Progress
from threedice.settings import changed
from threedice.solo import par
from threedice.text import ngettext
from threedice.words import sentences

_BARS = 16
_BAR_WIDTH = 40
_NOTICED = 0.5  # seconds


def play(match: Match, as_json: bool) -> str:
    match = match.finish()
    if as_json:
        events = [event for turn in match.all_turns() for event in match.game.events_of(turn)]
        return json.dumps({**match.result(), "seed": match.seed, "events": events})
    names, players = _names(match), match.seating.players()
    lines = [f"{_heading(match)}, seed {match.seed}", *_origin(match)]
    for turn in match.all_turns():
        lines.append(f"{turn.number:4}. {' '.join(sentences(match.game, turn, players))}")
    for what, value in match.position.items():
        if isinstance(value, list):
            lines.append(f"{what.capitalize()}: {', '.join(map('{} {}'.format, names, value))}")
        else:
            lines.append(f"{what.capitalize()}: {value}")
    if match.seating.alone:
        lines.append(f"Par: {par(match)}")
    return "\n".join(lines)


def daily(days: Match | Puzzle, as_json: bool) -> str:
    facts: dict[str, object]
    if isinstance(days, Puzzle):
        day, page = days.seed, _page_of(days)
        facts = {"seed": days.seed, "level": days.level, "par": len(days.route)}
    else:
        day = days.seed.rpartition("-")[0]
        page = f"{DAILY.name}/?{write_link(DAILY, days.settings, days.seed)}"
        facts = {"seed": days.seed, "par": par(days)}
    if as_json:
        return json.dumps({"date": day, **facts})
    lines = (f"{name.capitalize()}: {value}" for name, value in {**facts, "page": page}.items())
    return "\n".join([f"{DAILY.title}, the daily for {day}", *lines])


def puzzle(dealt: Puzzle, as_json: bool) -> str:
    if as_json:
        facts = {"seed": dealt.seed, "level": dealt.level, "par": len(dealt.route)}
        return json.dumps({**facts, "throws": dealt.throws, "route": dealt.route})
    lines = [f"{DAILY.title} puzzle, level {dealt.level}, seed {dealt.seed}"]
    lines += ["Throws: " + "  ".join(map(named, dealt.throws)), "Best route:"]
    for each in dealt.finish().spent:
        lines.append(f"  throw {each.place}, {named(each.faces)}, takes {spent_on(each)}")
    return "\n".join([*lines, f"Page: {_page_of(dealt)}"])


def _page_of(dealt: Puzzle) -> str:
    return f"{DAILY.name}/puzzle/?{write_query((LEVEL,), {LEVEL.name: dealt.level}, dealt.seed)}"


def odds(match: Match, as_json: bool) -> str:
    result = chances(match, _progress("Working out the odds", after=_NOTICED))
    return json.dumps(_plain(result)) if as_json else _by_seat(match, result)


def simulation(match: Match, games: int, as_json: bool) -> str:
    result = simulate(match, games, _progress("Playing"))
    if as_json:
        return json.dumps({**_plain(result), "seed": match.seed, "lengths": dict(result.lengths)})
    return f"{_by_seat(match, result)}\n\n{_histogram(result)}"


def rows(match: Match, games: int) -> Iterator[str]:
    """CSV. It holds only numbers, so nothing needs quoting."""
    played = outcomes(match, games)
    progress = None if sys.stdout.isatty() else _progress("Playing")
    yield "game,winner,turns"
    for game, (winner, turns) in enumerate(played, 1):
        yield f"{game},{winner},{turns}"
        if progress:
            progress(game / games)


def _names(match: Match) -> list[str]:
    return [player.name for player in match.seating.players()]


def _heading(match: Match) -> str:
    settings = {"players": match.players, **changed(match.game.settings, match.settings)}
    if match.origin:  # the next line has these, as they were given
        settings = {n: value for n, value in settings.items() if n not in match.origin.position()}
    return ", ".join([match.game.title, *(f"{name} {value}" for name, value in settings.items())])


def _origin(match: Match) -> list[str]:
    if not match.origin:
        return []
    scores = [f"{what} {str(score).strip('[]')}" for what, score in match.origin.position().items()]
    return [f"From {' and '.join(scores)}, with seat {match.origin.seat} next"]


def _plain(result: Odds) -> dict[str, object]:
    plain: dict[str, object] = {"win": result.win, "turns": result.turns, "exact": result.exact}
    return plain if result.exact else {**plain, "margin": result.margin, "games": result.games}


def _by_seat(match: Match, result: Odds) -> str:
    digits = 4 if result.exact else 1
    lines = [_heading(match), *_origin(match), "", "Seat  Name       Chance to win"]
    for seat, (name, chance) in enumerate(zip(_names(match), result.win, strict=True), 1):
        lines.append(f"{seat:4}  {name:10} {chance:13.{digits}%}")
    games = ngettext("{n} game", "{n} games", result.games)
    basis = f"Estimate from {games}, ±{result.margin * 100:.1f} points."
    lines += ["", f"Mean turns: {result.turns:.{digits}f}", "Exact." if result.exact else basis]
    return "\n".join(lines + match.game.assumptions(match.settings))


def _histogram(result: Odds) -> str:
    shortest, longest = result.lengths[0][0], result.lengths[-1][0]
    width = (longest - shortest) // _BARS + 1
    bars: Counter[int] = Counter()
    for turns, games in result.lengths:
        bars[(turns - shortest) // width] += games
    lines = ["    Turns    Games"]
    for bar in range(max(bars) + 1):
        low = shortest + bar * width
        span = f"{low}-{low + width - 1}" if width > 1 else str(low)
        drawn = "#" * round(_BAR_WIDTH * bars[bar] / max(bars.values()))
        lines.append(f"{span:>9} {bars[bar]:8,} {drawn}".rstrip())
    return "\n".join(lines)


def _progress(doing: str, after: float = 0) -> Progress:
    """On standard error: one line rewritten on a terminal, a line a quarter in a file."""
    on_terminal = sys.stderr.isatty()
    step = 1 if on_terminal else 25
    shown, quiet_until = 0, monotonic() + after

    def show(done: float) -> None:
        nonlocal shown
        percent = int(done * 100) // step * step
        if percent > shown and monotonic() >= quiet_until:
            shown = percent
            end = "\r" if on_terminal and percent < 100 else "\n"
            remark(f"{doing}: {percent}%", end)

    return show
