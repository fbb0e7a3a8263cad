"""A tiny puzzle that teaches the idea. It stands in for the real one, and stores no tries."""

from typing import Any

from app.core.effects import Say, Screen
from app.core.messages import Message, Open
from app.core.page import Dialog, Next, open_dialog
from app.daily.puzzles import Tries
from app.playing.page import EndOverlay
from app.playing.result import confetti, end_sheet, headline
from app.settings.document import with_preferences
from app.ui.html import Html, join, tag
from app.ui.widgets import button, heading
from games.centennial.puzzle import view, words
from games.centennial.puzzle.deal import the_deal
from games.centennial.puzzle.messages import EndLesson
from games.centennial.puzzle.model import PuzzleTable
from games.centennial.puzzle.routes import route
from games.centennial.puzzle.tasks import KeepTries
from games.centennial.puzzle.told import sums, told, unbroken
from games.centennial.puzzle.update import update
from threedice.frozen import replace
from threedice.games.centennial.puzzle.rules import LESSON
from threedice.games.centennial.puzzle.words import named
from threedice.text import _

_GREEDY = LESSON.route[-1]  # the throw that has to wait


class Lesson(PuzzleTable, kw_only=True):
    stands_for: PuzzleTable

    @property
    def dialogs(self) -> tuple[Dialog[Any], ...]:
        return (Learned(),)

    def handle(self, message: Message) -> Next[PuzzleTable]:
        match message:
            case EndLesson():
                page = self._ended()
                return page, [*page.reads(), Say(f"{words.goal(page)} {words.what_next(page)}")]
            case Open(name) if name != Learned.name:  # the top bar is the real puzzle's
                return open_dialog(self._ended(), name)
        after, effects = update(self, message)
        effects = [each for each in effects if not isinstance(each, KeepTries)]
        is_news = _advice(after) not in ("", _advice(self))
        return after, effects + [Say(_advice(after))] * is_news

    def _ended(self) -> PuzzleTable:
        return replace(self.stands_for, device=self.device, timer_token=self.timer_token)

    def screen(self) -> Screen:
        puzzle, advice = self.puzzle, _advice(self)
        said = tag("p.goal", unbroken(advice)) if advice and not self.tapped else told(self)
        if self.hops:
            said = sums(self, puzzle.spent[-1])
        deal = the_deal(self, 0 if self.history or self.pencilled else _GREEDY)
        back = view.take_back(not puzzle.turns or self.is_over, lost=_must_go_back(self))
        on = view.control("right", _onward(self), EndLesson(), id="end-lesson")
        return {
            "caption": heading(_("A tiny puzzle"), words.this_try(self)),
            "table": view.table(self, said, deal),
            "controls": join(back, on),
        }


def begin_lesson(page: PuzzleTable) -> Next[PuzzleTable]:
    page, effects = with_preferences(replace(page, dialog=None, hops=0), {view.LESSON_TAUGHT: 1})
    lesson = Lesson(
        device=page.device,
        looks=page.looks,
        timer_token=page.timer_token,
        puzzle=LESSON,
        tries=Tries(LESSON.seed, LESSON.level),
        stands_for=page,
    )
    return lesson, [*effects, Say(f"{_advice(lesson)} {words.what_next(lesson)}")]


def _onward(model: PuzzleTable) -> str:
    return _("On to the real puzzle") if model.is_over else _("Skip")


def _must_go_back(model: PuzzleTable) -> bool:
    knows_why = model.pencilled or (model.try_number > 1 and not model.stuck)
    return bool(knows_why and model.puzzle.mistake)


def _advice(model: PuzzleTable) -> str:
    named_as = {"throw": named(LESSON.throws[_GREEDY - 1]), "number": LESSON.length}
    if model.looking_at:
        asks = model.looking_at == LESSON.length and _GREEDY not in model.pencilled
        return (
            _("Only {throw} makes {number}! Tap it to save it for that stone.", **named_as) * asks
        )
    if _must_go_back(model):
        return words.way_back(model, _GREEDY)
    if model.stuck:
        return _("Stuck! Tap stone {number} to find out why.", **named_as)
    if model.puzzle.turns:
        return ""
    if model.history or model.pencilled:
        return _("Let {throw} wait for {number}. Begin with another throw.", **named_as)
    return _(
        "Count up to {number}. Each throw works only once. See how far {throw} gets you.",
        **named_as,
    )


class Learned(EndOverlay[PuzzleTable]):
    def view(self, model: PuzzleTable) -> Html:
        key, idea = (
            model.puzzle.key,
            _("The throw that goes furthest is not always the one to play."),
        )
        return end_sheet(
            headline(model, _("That’s the idea!")),
            [key and tag("p.key-throw", unbroken(words.had_to_wait(key))), tag("p.small", idea)],
            confetti(),
            route(model.puzzle, key=key),
            tag("div.row.last", button(_onward(model), EndLesson(), kind="primary")),
        )
