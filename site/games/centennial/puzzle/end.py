"""The overlay of a solved puzzle. It shows the first result, whatever has been practised since."""

from app.core.messages import Open
from app.core.page import Next
from app.daily.days import day_and_month, play_todays
from app.daily.messages import PlayDaily
from app.daily.so_far import days_so_far
from app.daily.still_open import open_in_words
from app.playing.page import EndOverlay
from app.playing.result import confetti, end_sheet, headline
from app.ui.html import Child, Html, tag
from app.ui.widgets import button, dotted, fold, icon, not_saved
from games.centennial.puzzle import words
from games.centennial.puzzle.messages import PlayPuzzle, Practise
from games.centennial.puzzle.model import PuzzleTable
from games.centennial.puzzle.routes import route
from games.centennial.puzzle.told import unbroken
from threedice.dailies import read_day
from threedice.frozen import replace
from threedice.games.centennial.puzzle.rules import LEVELS, Puzzle
from threedice.text import _


class Solution(EndOverlay[PuzzleTable]):
    def opened(self, model: PuzzleTable) -> Next[PuzzleTable]:
        return (replace(model, dialog=self, result_due=False) if model.solution else model), []

    def view(self, model: PuzzleTable) -> Html:
        first = model.solution or model.puzzle
        shortest = first if first.turns == model.par else model.shortest_in_practice
        shown = model.puzzle if model.is_over else shortest or first
        key = shown.key
        return end_sheet(
            _title(model),
            [_length(model, shown), key and tag("p.key-throw", unbroken(words.had_to_wait(key)))],
            model.is_over and confetti(),
            route(shown, key),
            not shortest and fold(_("Show the shortest way"), route(first.restart().finish())),
            _as_a_daily(model),
            model.device.cannot_save and not_saved(),
            tag("div.row.last", _onward(model, bool(shortest))),
        )


def _title(model: PuzzleTable) -> Html:
    score = words.score(model)
    if model.tries.practice:
        score = _("First result: {score}", score=score)
    crown = len(model.tries.each) == 1 and not model.tries.hints
    return headline(model, _("Solved!"), score, crown)


def _length(model: PuzzleTable, shown: Puzzle) -> Html:
    is_practice = bool(model.tries.practice) and shown != model.solution
    said = dotted(is_practice and _("Practice"), words.length(model, shown))
    return tag("p.length", shown.turns == model.par and icon("star"), said)


def _onward(model: PuzzleTable, has_shortest: bool) -> Child:
    level = model.puzzle.level
    label = _("Another") if model.day else _with_level(_("Another"), level)
    another = button(label, PlayPuzzle(level), data_testid="play-again", data_key="n")
    further = None
    if not has_shortest and model.is_over:
        go_for = _("Go for {throws}", throws=model.par), " ", tag("small", _("Practice"))
        further = button(go_for, Practise(), id="go-for-it")
    elif level + 1 in LEVELS and not model.day:
        further = button(_with_level(_("Harder"), level + 1), PlayPuzzle(level + 1))
    return button(_("Share"), Open("share"), kind="primary"), another, further


def _with_level(label: str, level: int) -> Child:
    return label, " ", tag("small", words.level_in_words(level))


def _as_a_daily(model: PuzzleTable) -> Child:
    if not model.day:
        return None
    dailies, today, left = model.dailies, model.today, model.left_open
    if model.first_result:
        why = _("Practice. Only a first try counts.")
    elif not model.tries.day.date:
        why = _("Practice. A daily counts only on its own day.")
    elif str(model.day) > today.date and model.tries.day.date != model.tries.seed:
        why = _("You are early! It counts on {day}.", day=day_and_month(model.day))
    else:
        finish = left and open_in_words(left, dailies, today)
        link = left and button(finish, PlayDaily(left.seed), kind="left-open")
        return days_so_far(dailies, model.day, today), link
    waits = read_day(today.date) not in (model.day, *dailies.results)
    return tag("div.outcome", tag("p.small", why), waits and play_todays(today, kind="link"))
