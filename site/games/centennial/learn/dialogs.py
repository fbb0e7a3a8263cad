"""The hills to pick from, the menu, and the list of all this page's dialogs."""

from functools import reduce

from app.core.messages import DialogName, Open
from app.core.page import Dialog
from app.learn.climb import HILLS
from app.learn.progress import Progress
from app.names.dialog import NameList
from app.settings.dialog import sound_switch
from app.settings.language import language_setting
from app.table.menu import fullscreen_tool, speed_choice
from app.ui.html import Html, tag
from app.ui.widgets import button, icon, sheet
from games.centennial.learn.children import WhoIsClimbing
from games.centennial.learn.end import End
from games.centennial.learn.grown_ups import GrownUps
from games.centennial.learn.hills import hill_of
from games.centennial.learn.model import ClimbHill, LearnTable
from games.centennial.learn.pictures import hill_picture, star_count
from threedice.text import N_, _

HILLS_TITLE = N_("Pick a hill")


class Hills(Dialog[LearnTable]):
    def view(self, model: LearnTable) -> Html:
        each = (model.learning.progress(model.stars, child) for child in model.climb.children)
        both = reduce(Progress.then, each)
        hills = (_hill(number, both, number == model.climb.hill) for number in HILLS)
        return sheet("hills", _(HILLS_TITLE), tag("div.hills", hills))


def _hill(number: int, progress: Progress, is_here: bool) -> Html:
    n = progress.stars[number - 1]
    stars = bool(n) and star_count("small", n)
    flag = number in progress.finished and tag("i", icon("flag"), role="img", aria_label=_("Done"))
    name = tag("span", f"{number}. {_(hill_of(number).name)}")
    label = hill_picture(number), name, stars, flag
    return button(label, ClimbHill(number), id=f"hill-{number}", aria_current=is_here or None)


class Menu(Dialog[LearnTable]):
    def view(self, model: LearnTable) -> Html:
        pawns = tag("span.few", map(model.pawn, model.seats_of_children))
        label = icon("settings"), _("Settings")
        settings = tag("a.button.tool", label, href="../#settings", data_testid="settings")
        return sheet(
            "menu",
            _("Menu"),
            tag("div.row", button([pawns, _("Who’s climbing?")], Open("players"), id="who")),
            tag("div.menu", speed_choice(model.preferences)),
            sound_switch(model.preferences),
            language_setting(model.device.language),
            tag("div.tools", fullscreen_tool(), settings),
        )


DIALOGS: dict[DialogName, type[Dialog[LearnTable]]] = {
    "hills": Hills,
    "stats": GrownUps,
    "players": WhoIsClimbing,
    "names": NameList,
    "menu": Menu,
    "end": End,
}
