"""For a parent: which numbers come easily to a child, and a short climb on those that do not."""

from typing import Literal

from app.core.messages import Message
from app.core.page import Dialog, Next
from app.learn.climb import NOT_THERE
from app.learn.progress import Progress
from app.ui.html import Child, Html, tag
from app.ui.widgets import button, icon, sheet
from games.centennial.learn.children import all_children, name_of
from games.centennial.learn.messages import PracticeOn, ShowChild
from games.centennial.learn.model import LearnTable
from games.centennial.worksheet import WORKSHEET
from threedice.frozen import replace
from threedice.games.centennial.learn.hills import PRACTICE
from threedice.games.centennial.reading import PEAK, TOPS
from threedice.text import N_, _

TITLE = N_("For grown-ups")
Ease = Literal["easy", "hard", "new"]
_EASES: dict[Ease, str] = {
    "easy": N_("Comes easily"),
    "hard": N_("Needs practice"),
    "new": N_("Not asked yet"),
}


def ease_of(right: int, asked: int) -> Ease:
    return "new" if not asked else "easy" if right / asked >= 0.7 else "hard"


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
        picked = _(
            "The dice here are picked, so that most questions need adding. "
            "Robot wins only if about half the answers need help."
        )
        return sheet(
            self.name,
            _(TITLE),
            tag("div.names", tabs) if len(tabs) > 1 else bool(shown) and tag("h3", name_of(shown)),
            _chart(children[shown], shown),
            tag("p.small", picked),
            place=True,
        )


def _chart(progress: Progress, child: str) -> Child:
    eases = {number: ease_of(*progress.score(number)) for number in range(1, PEAK + 1)}
    numbers = {ease: [n for n in eases if eases[n] == ease] for ease in _EASES}
    groups = (
        tag(
            "section",
            tag("h3", _(label)),
            tag("ol.numbers", (_number(progress, n) for n in numbers[ease])),
            data_ease=ease,
        )
        for ease, label in _EASES.items()
        if numbers[ease]
    )
    right, asked = progress.score(NOT_THERE)
    key = _("2/3: right at the first try 2 times in 3.")
    none = _("Saw that a number was not there: {right}/{asked}", right=right, asked=asked)
    top = min(top for top in TOPS if top >= max(numbers["hard"] or numbers["easy"] or [1]))
    label = icon("print"), _(WORKSHEET.title)
    worksheet = tag("a.button", label, href=f"../{WORKSHEET.folder}/?top={top}")
    return [
        tag("div.eases", groups),
        any(progress.latest) and tag("p.small", key, bool(asked) and [tag("br"), none]),
        tag("div.row", _practice(progress, child, numbers["hard"]), worksheet),
    ]


def _number(progress: Progress, number: int) -> Html:
    right, asked = progress.score(number)
    if not asked:
        return tag("li", tag("b", number))
    told = _("{number}: {right} of {asked}", number=number, right=right, asked=asked)
    shown = tag("b", number, aria_hidden=True), tag("small", f"{right}/{asked}", aria_hidden=True)
    return tag("li", shown, tag("span.unseen", told))


def _practice(progress: Progress, child: str, hard: list[int]) -> Child:
    """On the hardest, so that each comes up at least twice."""

    def share_right(number: int) -> float:
        right, asked = progress.score(number)
        return right / asked

    numbers = tuple(sorted(sorted(hard, key=share_right)[: len(PRACTICE.lap) // 2]))
    label = icon("hills"), _("Practice {numbers}", numbers=", ".join(map(str, numbers)))
    return bool(hard) and button(label, PracticeOn(child, numbers), kind="primary", id="practice")
