"""The puzzle as it is drawn: the mountain, one question, and the deal."""

from app.core.effects import Screen
from app.core.messages import Message, Open
from app.core.preferences import TAUGHT
from app.daily.days import day_and_month, day_in_words, play_todays, puzzle_query
from app.daily.messages import PlayDaily
from app.players.looks import seat_colours
from app.ui.dice import die
from app.ui.html import Attribute, Child, Html, fill, join, tag
from app.ui.pawn import Mood
from app.ui.widgets import button, heading, icon
from games.centennial.mountain import Climber, Focus, mountain
from games.centennial.puzzle import words
from games.centennial.puzzle.deal import the_deal
from games.centennial.puzzle.messages import (
    AskForHint,
    BeginLesson,
    PlayPuzzle,
    Practise,
    StartAgain,
    TakeBack,
)
from games.centennial.puzzle.model import HOP, PuzzleTable, throws_alike
from games.centennial.puzzle.plan import marked_stones, plan
from games.centennial.puzzle.told import told
from threedice.dailies import read_day
from threedice.games.centennial.puzzle.rules import LEVEL, LEVELS
from threedice.games.centennial.reading import COURSE
from threedice.text import _

LESSON_TAUGHT = f"{TAUGHT}puzzle"
_HALF_A_YEAR = 183  # days


def screen(model: PuzzleTable) -> Screen:
    puzzle = model.puzzle
    signs = _way_to_earlier_tries(model), _offer(model)
    return {
        "caption": _heading(model),
        "table": table(model, told(model), the_deal(model), signs),
        "controls": _controls(model),
        "playing": bool(model.history and not puzzle.winner),
        "address": [puzzle_query(puzzle.seed, puzzle.level), ""],
    }


def table(model: PuzzleTable, said: Child, deal: Html, signs: Child = None) -> Html:
    puzzle = model.puzzle
    asked, number = words.asked(model)
    return tag(
        "div.table.puzzle",
        tag("div.board", _mountain(model), plan(model), signs),
        _deck(fill(_(asked), number=tag("b.sum", number, data_seat=1)), said, deal),
        tag("p.unseen", _("You"), data_testid="seat", data_steps=puzzle.steps, aria_hidden=True),
        seat_colours(model.looks),
        data_testid="table",
        data_seed=puzzle.seed,
        data_turns=puzzle.turns,
        data_tries=len(model.tries.each),
        data_winner=puzzle.winner or "",
        data_stuck=model.stuck and not model.looking_at,
        data_looking=bool(model.looking_at),
    )


def waiting() -> Screen:
    throws, length, _eager = LEVELS[int(LEVEL.default)]
    picture = mountain(COURSE[:length], [Climber(0, 0, "calm", 1)], Focus(1, 0), 0, 0)
    blanks = [tag("span.dealt", tag("span.three", [die(0)] * 3))] * throws
    deal = tag("div.deal", blanks, aria_hidden=True)
    board, deck = tag("div.board", picture), _deck(words.dealing(), None, deal)
    return {
        "caption": heading(_("Puzzle")),
        "table": tag("div.table.puzzle", board, deck, data_testid="table"),
        "controls": join(take_back(off=True), _start_again(off=True), _hint(0, off=True)),
    }


def _heading(model: PuzzleTable) -> Html:
    """A daily says its date, as its link may be opened on any day."""
    title, kind = _("Puzzle"), words.level_in_words(model.puzzle.level)
    if day := model.day:
        ahead = (day - read_day(model.today.date)).days
        title = day_and_month(day) if abs(ahead) < _HALF_A_YEAR else day_in_words(day)
        kind = _("Still open") if model.is_left_open else kind
        kind = {0: _("Today"), 1: _("Tomorrow")}.get(ahead, kind)
        kind = _("Practice") if model.does_not_count and not model.tries.practice else kind
    return heading(title, f"{kind} · {words.this_try(model)}")


def _deck(asked: Child, said: Child, deal: Html) -> Html:
    """The focus falls back on the question, where a key that is pressed twice plays nothing."""
    question = tag("h2.asked", asked, tabindex=-1, data_focus=True)
    return tag("div.dice-tray", question, tag("div.said", said), deal)


def _mountain(model: PuzzleTable) -> Html:
    puzzle, hops = model.puzzle, model.hops
    you = Climber(puzzle.steps, hops, _mood(model), model.looks[1])
    lasts, flag = hops * model.at_speed(HOP), int(puzzle.steps >= max(puzzle.course))
    focus = Focus(1, puzzle.steps)
    return mountain(puzzle.course, [you], focus, lasts, flag, marked=marked_stones(model))


def _mood(model: PuzzleTable) -> Mood:
    if model.hops or model.puzzle.winner:
        return "glad"
    if model.stuck:
        return "sad"
    return "startled" if model.tapped not in (0, *model.puzzle.played) else "calm"


def _way_to_earlier_tries(model: PuzzleTable) -> Child:
    """Each bar is pale as far as it went the way of the try under way."""
    *earlier, now = model.latest_tries(4).values()
    shares = [0, *(spent.takes[-1].step / now.length for spent in now.spent)]
    bars = (
        tag("i", style=f"--same:{shares[throws_alike(e, now)]:.0%};--far:{e.steps / e.length:.0%}")
        for e in earlier
    )
    label = _("Your tries"), tag("span", bars)
    return bool(earlier) and button(label, Open("tries"), kind="sign", id="open-tries")


def _offer(model: PuzzleTable) -> Child:
    """One at most, in the sky, where it stands before nothing."""
    if model.tries.practice and not model.is_over:
        return button(_("Result"), Open("end"), kind="sign.offer", id="first-result")
    if model.is_left_open and read_day(model.today.date) not in model.dailies.results:
        return play_todays(model.today, kind="sign.offer", id="today")
    if model.history:
        return None
    if left := model.left_open:
        label = _("Finish {day}", day=day_and_month(read_day(left.seed)))
        return button(label, PlayDaily(left.seed), kind="sign.offer", id="left-open")
    is_new = not (LESSON_TAUGHT in model.preferences or model.puzzles.begun)
    label = _("New? Try a tiny puzzle")
    return is_new and button(label, BeginLesson(), kind="sign.offer", id="lesson")


def _controls(model: PuzzleTable) -> Html:
    puzzle = model.puzzle
    if puzzle.winner:
        return join(
            control("star", _("Result"), Open("end"), id="result"),
            control("again", _("Practice"), Practise(), id="practise"),
            control("dice", _("Another"), PlayPuzzle(puzzle.level), id="another", data_key="n"),
        )
    hint = _hint(0 if model.tries.practice else model.tries.hints)
    if model.day and not (model.is_todays or model.history or model.is_left_open):
        return join(play_todays(model.today, id="today"), hint)  # nothing to take back yet
    lost = model.stuck or bool(model.shown_mistake(model.try_number))
    return join(take_back(not puzzle.turns, lost), _start_again(not puzzle.turns), hint)


def control(
    picture: str,
    label: Child,
    message: Message,
    kind: str = "",
    off: bool = False,
    **more: Attribute,
) -> Html:
    return button([icon(picture), tag("span", label)], message, kind=kind, off=off, **more)


def take_back(off: bool, lost: bool = False) -> Html:
    label, kind, id = _("Take back"), "primary" if lost else "", "take-back"
    return control(id, label, TakeBack(), kind, off, id=id, data_testid=id, data_key="u")


def _start_again(off: bool) -> Html:
    return control("again", _("Start again"), StartAgain(), off=off, id="start-again", data_key="r")


def _hint(taken: int, off: bool = False) -> Html:
    label = _("Hint"), bool(taken) and tag("small", taken, aria_hidden=True)
    return control("tip", label, AskForHint(), off=off, id="hint", data_key="h")
