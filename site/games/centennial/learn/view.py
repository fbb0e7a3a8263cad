"""A hill as it is drawn: the race, one question, three big dice and one button."""

from app.core.effects import Screen
from app.core.messages import Open
from app.core.preferences import MUTE
from app.learn.door import TITLE
from app.players.looks import seat_colours
from app.playing.messages import Roll
from app.ui.html import Child, Html, fill, join, tag
from app.ui.pawn import pawn
from app.ui.widgets import button, heading, icon, short_name
from games.centennial.learn import tray, words
from games.centennial.learn.board import board, mood_of, prizes_of
from games.centennial.learn.hills import HILL, NAMES
from games.centennial.learn.messages import HearAgain, NotThere
from games.centennial.learn.model import NUDGE, SHOW, LearnTable
from games.centennial.learn.pictures import HAND, STAR, crossed
from games.centennial.mountain import Climber, Focus, mountain
from threedice.games.centennial.learn.hills import HILLS
from threedice.links import write_query
from threedice.text import _, listed

OWN_CHOICE = "own"  # the bookmark that tells a reload from a class's link


def screen(model: LearnTable) -> Screen:
    climb, beat, (seat, text, number) = model.climb, model.beat, words.headline(model)
    deck: Child = tray.dice(model), tray.working(model, seat)
    if beat and beat.kind in ("prize", "finale"):
        deck = tag("div.on-stage", deck, model.pawn(seat, "glad"), data_seat=seat)
    table = tag(
        "div.table.learn",
        board(model),
        tag("div.dice-tray", _ask(model, seat, _(text), number), deck),
        seat_colours(model.looks),
        data_testid="table",
        data_seed=climb.seed,
        data_turns=climb.turns,
        data_winner=next(iter(model.race.winners), ""),
        data_for=_whose_press(model),
    )
    query = "" if climb.practice else write_query((HILL,), {HILL.name: climb.hill}, climb.seed)
    return {
        "caption": _caption(model),
        "table": table,
        "controls": _controls(model, seat),
        "playing": model.under_way and not model.is_over,
        "address": [query, "" if model.by_link else OWN_CHOICE],
    }


def waiting() -> Screen:
    """The first hill, as only a first visit has long to wait."""
    climbers = [Climber(0, 0, "calm", look) for look in (1, 2)]
    picture = mountain(HILLS[1].lap, climbers, Focus(1, 0), 0, 0)
    deck = tag("div.dice-tray", tag("div.ask"), tray.unthrown(), tag("div.working"))
    return {
        "caption": heading(_(TITLE)),
        "table": tag("div.table.learn", tag("div.board", picture), deck, data_testid="table"),
        "controls": _roll(True, 1),
    }


def _caption(model: LearnTable) -> Html:
    """With a flag for each lap, filled once it is done."""
    climb, laps = model.climb, model.hill.laps
    if climb.practice:
        return heading(_("Practice"), listed(climb.practice))
    done = model.race.steps[model.shown.seat - 1] // len(model.hill.lap)
    flags = (tag("i", icon("flag"), data_done=lap < done) for lap in range(laps))
    label = _("Lap {number} of {laps}", number=model.lap + 1, laps=laps)
    shown = laps > 1 and tag("span.laps", flags, role="img", aria_label=label)
    return heading(_("Hill {number}", number=climb.hill), [_(NAMES[climb.hill]), shown])


def _ask(model: LearnTable, seat: int, text: str, number: int) -> Html:
    name, beat, question = short_name(model.players, seat), model.beat, model.question
    stone = tag("span", tag("b.stone", number), "{number}?" in text and "?")  # kept on one line
    asked = fill(text.replace("{number}?", "{number}"), name=name, number=stone)
    figure = pawn(model.looks[seat], mood_of(model, seat), prizes_of(model, seat))
    who = tag(
        "span.speaker" + ".of-two" * model.is_shared, figure, model.is_shared and question and name
    )
    again = not model.preferences[MUTE.name] and button(
        icon("speaker"), HearAgain(), id="hear-again", aria_label=_("Hear it again"), data_key="h"
    )
    title = tag(
        "h2",
        asked,
        data_testid=question and "question",
        data_number=question and question.number,
        data_faces=question and " ".join(map(str, question.faces)),
    )
    return tag("div.ask", STAR if beat and beat.star else who, title, again, data_seat=seat)


def _whose_press(model: LearnTable) -> str:
    """Changes when a finger that taps on would answer a question that it has not seen."""
    return f"{model.climb.how_far}{bool(model.beats)}"


def _controls(model: LearnTable, seat: int) -> Child:
    beat, question, misses = model.beat, model.question, model.climb.misses
    if model.is_over and not beat:
        return button([STAR, _("Result")], Open("end"), id="result")
    if not question:
        is_new = model.can_roll and not model.under_way and model.is_beginner(seat)
        return _roll(model.can_roll, seat, is_new, model.under_way)
    is_the_answer = not question.way and (misses >= NUDGE or model.shows_a_hand)
    none = button(
        [
            crossed(question.number),
            _("No {number} here", number=question.number),
            is_the_answer and model.shows_a_hand and HAND,
        ],
        NotThere(),
        kind="not-there.lit" if is_the_answer else "not-there",
        off=bool(question.way) and misses >= SHOW,
        id="not-there",
        data_testid="not-there",
        data_key="d",
        data_for=_whose_press(model),
    )
    # Space presses Roll, even one that is off, and so cannot press what a click has left in focus.
    return join(none, button(None, Roll(), off=True, id="roll", hidden=True))


def _roll(on: bool, seat: int, pointed_at: bool = False, safe: bool = False) -> Html:
    return button(
        [icon("dice"), _("Roll"), pointed_at and HAND],
        Roll(),
        kind="roll",
        off=not on,
        id="roll",
        data_testid="roll",
        data_seat=seat,
        data_safe=safe,
    )
