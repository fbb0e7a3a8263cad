"""The hills to pick from, and the menu."""

from app.core.messages import Open
from app.core.page import Dialog
from app.learn.progress import Progress
from app.playing.menu import Menu, fullscreen_tool, speed_choice, way_to
from app.settings.dialog import sound_and_language
from app.ui.html import Child, Html, tag
from app.ui.widgets import button, icon, sheet, short_name
from games.centennial.learn.hills import NAMES
from games.centennial.learn.messages import ClimbHill
from games.centennial.learn.model import LearnTable
from games.centennial.learn.pictures import hill_picture, star_count
from threedice.games.centennial.learn.hills import HILLS
from threedice.text import N_, _

HILLS_TITLE = N_("Pick a hill")


class Hills(Dialog[LearnTable]):
    name = "hills"

    def view(self, model: LearnTable) -> Html:
        learning, stars = model.stored.learning, model.stored.stars
        progress = [learning.progress(stars, child) for child in model.climb.children]
        hills = (_hill(model, number, progress) for number in HILLS)
        return sheet(self.name, _(HILLS_TITLE), tag("div.hills", hills))


def _hill(model: LearnTable, number: int, progress: list[Progress]) -> Html:
    """Two children's stars stand apart, each with its pawn and name."""
    stars = (
        tag(
            "span",
            model.is_shared and [model.pawn(seat), short_name(model.players, seat)],
            star_count("small", n),
        )
        for seat, each in enumerate(progress, 1)
        if (n := each.stars[number - 1])
    )
    is_done = all(number in each.finished for each in progress)
    flag = is_done and tag("i", icon("flag"), role="img", aria_label=_("Done"))
    name = tag("span", f"{number}. {_(NAMES[number])}")
    label = hill_picture(number), name, tag("span.stars", stars, data_shared=model.is_shared), flag
    is_here = number == model.climb.hill and not model.climb.practice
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
