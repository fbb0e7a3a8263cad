"""For a parent: which numbers come easily to a child, and which do not."""

from typing import Literal

from app.core.messages import Message
from app.core.page import Dialog, Next
from app.learn.climb import NOT_THERE
from app.learn.progress import Progress
from app.ui.html import Child, Html, tag
from app.ui.widgets import button, icon, sheet
from games.centennial.learn import words
from games.centennial.learn.children import all_children, name_of
from games.centennial.learn.messages import ShowChild
from games.centennial.learn.model import LearnTable
from games.centennial.learn.pictures import STAR
from games.centennial.worksheet import WORKSHEET
from threedice.frozen import replace
from threedice.games.centennial.reading import PEAK, TOPS
from threedice.text import N_, _, listed

TITLE = N_("For grown-ups")
Ease = Literal["easy", "coming", "hard", "new"]
_NUMBERS = range(1, PEAK + 1)
_ENOUGH = 2  # answers, as one may be luck or a slip of the finger


def ease_of(right: int, asked: int) -> Ease:
    if asked < _ENOUGH:
        return "new"
    return "easy" if right / asked >= 0.8 else "hard" if right / asked <= 0.5 else "coming"


class GrownUps(Dialog[LearnTable]):
    child: str | None = None  # if not the one who is climbing

    name = "stats"

    def update(self, model: LearnTable, message: Message) -> Next[LearnTable]:
        if isinstance(message, ShowChild):
            return replace(model, dialog=GrownUps(message.name)), []
        return model, []

    def view(self, model: LearnTable) -> Html:
        climbing = model.climb.children[0]
        children = {
            name: model.stored.learning.progress(model.stored.stars, name)
            for name in all_children(model)
        }
        names = [name for name, each in children.items() if name == climbing or any(each.latest)]
        shown = self.child if self.child is not None and self.child in names else climbing
        tabs = [
            button(name_of(name), ShowChild(name), aria_pressed=name == shown, id=f"show-{n}")
            for n, name in enumerate(names)
        ]
        progress = children[shown]
        who = len(tabs) == 1 and bool(shown) and [name_of(shown), " · "]
        return sheet(
            self.name,
            _(TITLE),
            len(tabs) > 1 and tag("div.names", tabs),
            tag("p.total", who, STAR, words.stars(sum(progress.stars))),
            tag("ol.numbers", (_bar(progress, number) for number in _NUMBERS)),
            tag("p.small", _("A full block is a number found at the first try.")),
            _in_words(progress),
            place=True,
        )


def _bar(progress: Progress, number: int) -> Html:
    right, asked = progress.score(number)
    told = _("{number}: {right} of {asked}", number=number, right=right, asked=asked)
    marks = (tag("i", data_star=n < right) for n in range(asked))
    return tag(
        "li",
        tag("span", marks, aria_hidden=True),
        tag("b", number, aria_hidden=True),
        tag("span.unseen", told),
        data_ease=ease_of(right, asked),
    )


def _in_words(progress: Progress) -> Child:
    eases = {number: ease_of(*progress.score(number)) for number in _NUMBERS}
    easy, coming, hard = ([n for n in eases if eases[n] == k] for k in ("easy", "coming", "hard"))
    right, asked = progress.score(NOT_THERE)
    lines = (
        ("easy", easy, _("Comes easily")),
        ("coming", coming, _("Getting there")),
        ("hard", hard, _("Needs practice")),
    )
    rows = [
        tag("div", tag("dt", label), tag("dd", listed(numbers)), data_ease=ease)
        for ease, numbers, label in lines
        if numbers
    ]
    none = _("{right} of {asked}", right=right, asked=asked)
    seeing = tag("div", tag("dt", _("Sees when it is not there")), tag("dd", none))
    top = min(top for top in TOPS if top >= max(hard or coming or easy or [1]))
    label = icon("print"), _(WORKSHEET.title)
    return [
        not rows and tag("p", _("After a hill or two, this shows which numbers come easily.")),
        tag("dl.verdicts", rows, bool(asked) and seeing),
        tag("div.row", tag("a.button", label, href=f"../{WORKSHEET.folder}/?top={top}")),
    ]
