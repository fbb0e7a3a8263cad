"""The figures and worked throws of Centennial's guide."""

from collections.abc import Mapping

from app.players.looks import look_of_rival
from app.table.dice import sample_throw
from app.ui.html import Child, Html, join, tag
from app.ui.pawn import pawn
from app.ui.widgets import percent
from games.centennial import VIEW
from games.centennial.racers import need
from games.centennial.sums import sum_chip, ways_with
from guides.figures import Guide, OddsAtStart, bars, scrolling
from threedice import start
from threedice.dice import Faces
from threedice.games.centennial import CENTENNIAL, rules
from threedice.games.centennial.figures import gains, mean_throws, steals, throws_making
from threedice.games.centennial.reading import COURSE, PEAK
from threedice.games.centennial.second_chance import Landed
from threedice.odds import Odds
from threedice.settings import Settings, read_settings
from threedice.text import N_, _, figure, percentage

_QUOTED: tuple[Settings, ...] = ({}, {"strict": 1})
_RIVALS = tuple(rival.settings for rival in CENTENNIAL.rivals)

_RULES = {False: N_("Usual rule"), True: N_("Each die once")}
_NUMBERS = range(1, PEAK + 1)
_HOME = len(COURSE)


def _figures(odds: OddsAtStart) -> Mapping[str, Child]:
    usual, strict = (odds(start("centennial", **settings)) for settings in _QUOTED)
    races = [odds(start("centennial", **settings)) for settings in _RIVALS]
    counts = [throws_making(number) for number in _NUMBERS]
    return {
        "steps": _HOME,
        "long_chain": _example((1, 2, 4), 0, 0),
        "three_ones": _example((1, 1, 1), 0, 1),
        "only_a_steal": _example((3, 3, 5), 11, 10),
        "exception": _example((5, 4, 1), 18, 22),
        "over_the_peak": _example((6, 6, 5), 10, 0),
        "no_skipping": _example((3, 5, 2), 7, 0),
        "a_steal": _example((2, 2, 5), 3, 8),
        "careful_reading": _example((6, 3, 3), 5, 2),
        "ways": _ways(),
        "ways_chart": bars(_("Throws of 216 that make each number."), counts, [*map(str, counts)]),
        "easiest": counts.index(max(counts)) + 1,
        "easiest_chance": percentage(max(counts) / 216),
        "hardest": counts.index(min(counts)) + 1,
        "hardest_chance": percentage(min(counts) / 216),
        "chains": _chains(),
        "stretches": _stretches(),
        "peak_throws": figure(mean_throws(10, 13, False), 1),
        "first_ten_throws": figure(mean_throws(0, 10, False), 1),
        "steals": _steals(),
        "first_wins": percentage(usual.win[0], 1),
        "game_throws": figure(usual.turns),
        "first_wins_strict": percentage(strict.win[0], 1),
        "game_throws_strict": figure(strict.turns),
        "kept_pair": figure(Landed((6, 5, 2), 10, COURSE, False).prospect("c").mean, 1),
        "second_chance_throws": figure(races[-1].turns),
        "rivals": _rivals(races),
    }


def _rivals(races: list[Odds]) -> Html:
    rows: list[list[Child]] = [
        [[pawn(look_of_rival(rival)), " ", _(rival.name)], _(rival.about), percent(race.win[0])]
        for rival, race in zip(CENTENNIAL.rivals, races, strict=True)
    ]
    heads = _("Rival"), _("How they play"), _("Start, follow the hint, and you win")
    return scrolling(_("The three rivals"), heads, rows, "ways")


def _example(faces: Faces, yours: int, theirs: int) -> Html:
    needs = {"yours": need(yours, COURSE), "theirs": need(theirs, COURSE)}
    readings = [_reading(faces, (yours, theirs), strict) for strict in _RULES]
    labels = [_("Under either rule")] if readings[0] == readings[1] else map(_, _RULES.values())
    return tag(
        "div.example",
        sample_throw(VIEW.table, faces),
        tag("p", _("You need {yours}, and your opponent needs {theirs}.", **needs)),
        (
            tag("div.reading", tag("strong", label), reading)
            for label, reading in zip(labels, readings, strict=False)
        ),
    )


def _reading(faces: Faces, steps: tuple[int, int], strict: bool) -> Html:
    settings = read_settings(CENTENNIAL.settings, {"strict": strict})
    after, events = rules.start(settings)._replace(steps=steps).throw(faces)
    takes = [event for event in events if isinstance(event, rules.Took)]
    counted, stolen = ([sum_chip(t, faces) for t in takes if t.seat == seat] for seat in (1, 2))
    steal = (
        _("Your opponent steals, and wins:") if after.winner == 2 else _("Your opponent steals:")
    )
    return join(
        tag("p.sums", _("You take:") if counted else _("You take nothing."), counted),
        tag("p.sums", steal, stolen) if stolen else None,
    )


def _ways() -> Html:
    rows: list[list[Child]] = [
        [n, *(", ".join(ways_with(n, dice)) or "–" for dice in (1, 2, 3)), throws_making(n)]
        for n in _NUMBERS
    ]
    heads = _("Need"), _("One die"), _("Two dice"), _("Three dice"), _("Of 216")
    return scrolling(_("Ways to make each number"), heads, rows, "ways")


def _chains() -> Html:
    usual, strict = (gains(0, rule) for rule in _RULES)
    strict += [0] * (len(usual) - len(strict))
    rows = [[gain, *counts] for gain, counts in enumerate(zip(usual, strict, strict=True))]
    return scrolling(
        _("Steps gained by an opening throw"), (_("Steps gained"), *map(_, _RULES.values())), rows
    )


def _stretches() -> Html:
    stretches = {
        _("1 up to 10"): (0, 10),
        "11, 12, 11": (10, 13),
        _("10 down to 1"): (13, _HOME),
        _("The whole course"): (0, _HOME),
    }
    rows = [
        [name, *(figure(mean_throws(*stretch, rule), 1) for rule in _RULES)]
        for name, stretch in stretches.items()
    ]
    return scrolling(
        _("Turns for each stretch, on average"),
        (_("Turns on average, alone"), *map(_, _RULES.values())),
        rows,
    )


def _steals() -> Html:
    rows = [
        [need(thrower, COURSE), need(opponent, COURSE)]
        + [f"{(n := steals(thrower, opponent, rule))} ({percent(n / 216)})" for rule in _RULES]
        for thrower, opponent in ((11, 5), (5, 2), (2, 9), (0, 0), (11, 11))
    ]
    heads = _("Thrower needs"), _("Opponent needs"), *map(_, _RULES.values())
    return scrolling(_("Throws of 216 that give a steal"), heads, rows)


GUIDE = Guide(_figures, _QUOTED + _RIVALS)
