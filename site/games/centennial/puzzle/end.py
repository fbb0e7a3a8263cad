"""The overlay of a solved puzzle."""

from app.core.messages import Open
from app.daily.days import day_and_month, play_todays, streak_in_words
from app.playing.page import EndOverlay
from app.playing.result import confetti, end_sheet, headline
from app.ui.html import Child, Html, tag
from app.ui.widgets import button, icon, not_saved
from games.centennial.puzzle import words
from games.centennial.puzzle.messages import PlayPuzzle
from games.centennial.puzzle.model import PuzzleTable
from games.centennial.puzzle.routes import route
from threedice.dailies import read_day
from threedice.games.centennial.puzzle.rules import LEVELS
from threedice.text import _, ngettext


class Solution(EndOverlay[PuzzleTable]):
    def view(self, model: PuzzleTable) -> Html:
        puzzle, level = model.puzzle, model.puzzle.level
        crown = model.try_number == 1 and not model.tries.hints
        title = headline(model.looks[1], _("Solved!"), words.score(model), crown)
        best = puzzle.restart().finish()
        yours = ngettext("Yours: {n} throw", "Yours: {n} throws", puzzle.turns)
        shortest = ngettext("Best: {n} throw", "Best: {n} throws", best.turns)
        another = button(
            _with_level(_("Another"), level),
            PlayPuzzle(level),
            data_testid="play-again",
            data_key="n",
        )
        harder = level + 1 in LEVELS and button(
            _with_level(_("Harder"), level + 1), PlayPuzzle(level + 1)
        )
        return end_sheet(
            title,
            _as_a_daily(model),
            confetti(),
            tag("div.routes", route(yours, puzzle), route(shortest, best)),
            model.device.cannot_save and not_saved(),
            tag("div.row.last", button(_("Share"), Open("share"), kind="primary"), another, harder),
        )


def _with_level(label: str, level: int) -> Child:
    return label, " ", tag("small", words.level_in_words(level))


def _as_a_daily(model: PuzzleTable) -> Child:
    if not model.day:
        return None
    dailies, today = model.dailies, model.today
    waits = read_day(today.date) not in (model.day, *dailies.results)
    play = waits and play_todays(today, kind="link")
    if model.first_result:
        return tag("p.small", _("Practice. Only a first try counts.")), play
    if not model.tries.day.date:
        return tag("p.small", _("Practice. A daily counts only on its own day.")), play
    if str(model.day) > today.date and model.tries.day.date != model.tries.seed:
        return tag(
            "p.small", _("You are early! It counts on {day}.", day=day_and_month(model.day))
        ), play
    streak = icon("calendar"), streak_in_words(dailies.streak(today))
    return button(streak, Open("calendar"), kind="link", id="streak"), play
