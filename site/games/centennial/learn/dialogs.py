"""The hills to pick from, and the menu."""

from functools import reduce

from app.core.messages import Open
from app.core.page import Dialog
from app.learn.climb import HILLS
from app.learn.progress import Progress
from app.playing.menu import Menu, fullscreen_tool, speed_choice, way_to
from app.settings.dialog import sound_and_language
from app.ui.html import Child, Html, tag
from app.ui.widgets import button, icon, sheet
from games.centennial.learn.hills import hill_of
from games.centennial.learn.messages import ClimbHill
from games.centennial.learn.model import LearnTable
from games.centennial.learn.pictures import hill_picture, star_count
from threedice.text import N_, _

HILLS_TITLE = N_("Pick a hill")


class Hills(Dialog[LearnTable]):
    name = "hills"

    def view(self, model: LearnTable) -> Html:
        each = (
            model.stored.learning.progress(model.stored.stars, child)
            for child in model.climb.children
        )
        both = reduce(Progress.plus_later, each)
        hills = (_hill(number, both, number == model.climb.hill) for number in HILLS)
        return sheet(self.name, _(HILLS_TITLE), tag("div.hills", hills))


def _hill(number: int, progress: Progress, is_here: bool) -> Html:
    n = progress.stars[number - 1]
    stars = bool(n) and star_count("small", n)
    flag = number in progress.finished and tag("i", icon("flag"), role="img", aria_label=_("Done"))
    name = tag("span", f"{number}. {_(hill_of(number).name)}")
    label = hill_picture(number), name, stars, flag
    return button(label, ClimbHill(number), id=f"hill-{number}", aria_current=is_here or None)


class LearnMenu(Menu[LearnTable]):
    def body(self, model: LearnTable) -> Child:
        pawns = tag("span.few", map(model.pawn, model.seats_of_children))
        return [
            tag("div.row", button([pawns, _("Who’s climbing?")], Open("players"), id="who")),
            tag("div.menu", speed_choice(model)),
            sound_and_language(model),
            tag("div.tools", fullscreen_tool(), way_to("settings", _("Settings"))),
        ]
