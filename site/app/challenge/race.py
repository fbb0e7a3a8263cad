"""Two people's games of the same dice, side by side, and where the race was won."""

from app.alone.scores import against_par
from app.core.effects import Effect
from app.playing.result import confetti, crowned, headline
from app.saves.friends import Friends
from app.table.announcements import APART
from app.table.model import Table
from app.ui.amounts import time_taken, turns_taken
from app.ui.html import Child, Html, fill, tag
from app.ui.sounds import LOSE, WIN, Play
from app.ui.widgets import figures
from threedice.challenges import SoloResult, deciding_throw, outcome
from threedice.names import as_read
from threedice.seats import Player, sender
from threedice.solo import par_is_perfect
from threedice.text import N_, _, pgettext

_LEFT, _RIGHT, _TOP, _BOTTOM = 8, 292, 40, 112


BothResults = tuple[SoloResult, SoloResult]  # whoever has the table, and the friend whom they race


def race_winner(results: BothResults) -> int:
    """1 or 2, as their colours are; 0 for a dead heat."""
    return (0, 1, 2)[outcome((results[0].match.turns, results[0].seconds), results[1])]


def last_sound(model: Table, seconds: int, other_racer: SoloResult) -> list[Effect]:
    sound = LOSE if outcome((model.match.turns, seconds), other_racer) < 0 else WIN
    return [Play([(sound, model.at_speed(APART))])]


def has_ended(model: Table) -> bool:
    return bool(model.match.winner and model.animation and model.animation.at_rest)


def race_end(
    model: Table, results: BothResults, friends: Friends, practice: str = ""
) -> tuple[Html, Child]:
    """The title and the body of the overlay."""
    seat = race_winner(results)
    winner = model.racers[seat - 1]
    cheers = bool(seat) and (winner.is_you or (seat == 1 and model.is_played_here))
    score = _running_score(friends, results, practice)
    body = cheers and confetti(), tag("p.lead", _margin(results)), score
    if not seat:
        return headline(model, _("It’s a draw!")), body
    loser = model.racers[2 - seat].is_you and tag("b", _("Well played!"))
    kind = loser and tag("p.well-played", model.pawn(3 - seat), tag("span", loser))
    return crowned(model, seat, winner), [body, kind]


def _margin(results: BothResults) -> str:
    fewer, more = sorted(result.match.turns for result in results)
    if fewer < more:
        return _("{turns} against {more}.", turns=turns_taken(fewer), more=more)
    if seconds := abs(results[0].seconds - results[1].seconds):
        text = N_("{turns} each, so the clock decided it, by {time}.")
        return _(text, turns=turns_taken(fewer), time=time_taken(seconds))
    return _("{turns} each, and in the very same time.", turns=turns_taken(fewer))


def _running_score(friends: Friends, results: BothResults, practice: str) -> Child:
    """Not under a race between two other people."""
    pairs = results, results[::-1]
    found = (
        friends.races.get(theirs.id) for mine, theirs in pairs if mine.id in friends.played_here
    )
    if (race := next(filter(None, found), None)) is None:
        return None
    name, won, lost, drawn = friends.scores()[as_read(race.name)]
    text = (
        N_("You {won}, {name} {lost}, drawn {drawn}") if drawn else N_("You {won}, {name} {lost}")
    )
    score = tag("span", _(text, name=friend_named(name), won=won, lost=lost, drawn=drawn))
    line = fill(_("All your races: {score}"), score=score)
    return tag("p.running-score", line, practice and [" ", tag("small", practice)])


def friend_named(name: str) -> str:
    return sender(name).name if name else _("Unnamed friends")


def comparison(model: Table, results: BothResults) -> Child:
    rows = [
        (
            [model.pawn(seat), " ", tag("bdi", racer.name)],
            r.match.turns,
            time_taken(r.seconds),
            r.hints,
        )
        for seat, (racer, r) in enumerate(zip(model.racers, results, strict=True), 1)
    ]
    heads = against_par(results[0].match, scored=True), _("Turns"), _("Time"), _("Hints")
    return [figures(heads, rows, "race-scores"), _where_it_was_won(model, results)]


def _where_it_was_won(model: Table, results: BothResults) -> Child:
    if not (seat := race_winner(results)):
        return None
    winner, loser = results if seat == 1 else results[::-1]
    if not (throw := deciding_throw(winner, loser)):
        return _chart(model, results, 0, _margin(results))

    def shown(seat: int, pawn: Child = None) -> Html:
        told = model.view.telling.in_a_race(results[seat - 1].match.all_turns()[throw - 1])
        return tag("div.overlooked-throw", pawn, told, data_seat=seat)

    if par_is_perfect(loser.match):
        said, throws = _lost_at(model.racers[2 - seat], loser, throw), [shown(3 - seat)]
    else:
        said = _("The race was won in turn {number}:", number=throw)
        throws = [shown(each, _who(model, each)) for each in (seat, 3 - seat)]
    return [tag("p", said), throws, _chart(model, results, throw, said)]


def _who(model: Table, seat: int) -> Child:
    return model.pawn(seat), tag("span.unseen", model.racers[seat - 1].name)


def _lost_at(loser: Player, result: SoloResult, throw: int) -> str:
    """With nothing else to choose, nobody falls behind without overlooking something."""
    if loser.is_you:
        return _("The race was won in turn {number}, where you missed:", number=throw)
    if not result.name:
        return _("The race was won in turn {number}, where the other missed:", number=throw)
    text = N_("The race was won in turn {number}, where {name} missed:")
    return _(text, number=throw, name=loser.name)


def _chart(model: Table, results: BothResults, marked: int, about: str) -> Html:
    """How far each had come after each throw."""
    throws, home = max(result.match.turns for result in results), results[0].progress[-1]

    def across(throw: int) -> str:
        return f"{_LEFT + (_RIGHT - _LEFT) * throw / throws:.1f}"

    def curve(seat: int, result: SoloResult) -> Html:
        points = (
            f"{across(throw)} {_BOTTOM - (_BOTTOM - _TOP) * done / home:.1f}"
            for throw, done in enumerate(result.progress)
        )
        return tag("path.curve", d="M" + "L".join(points), data_seat=seat)

    def key(seat: int) -> Child:
        y, name = 16 * seat, model.racers[seat - 1].name
        line = tag("path.curve", d=f"M{_LEFT} {y - 5}h20", data_seat=seat)
        return line, tag("text.named", name, x=_LEFT + 25, y=y)

    last = _("Turn {number}", number=throws)
    shapes = (
        tag("path.grid", d=f"M{_LEFT} {_TOP}H{_RIGHT}M{_LEFT} {_BOTTOM}H{_RIGHT}"),
        bool(marked) and tag("path.decided", d=f"M{across(marked)} {_TOP}V{_BOTTOM + 3}"),
        map(key, (1, 2)),
        (curve(seat, result) for seat, result in enumerate(results, 1)),
        tag("text", pgettext("of a chart", "Start"), x=_LEFT, y=_BOTTOM + 14),
        tag("text", last, x=_RIGHT, y=_BOTTOM + 14, text_anchor="end"),
    )
    return tag("svg.chart.race-chart", shapes, viewBox="0 0 300 130", role="img", aria_label=about)
