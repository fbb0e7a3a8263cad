"""What every page's menu is made from."""

from app.core.messages import Open, Prefer
from app.core.page import Dialog, P, Page
from app.core.preferences import ODDS, SPEED
from app.settings.dialog import preference
from app.ui.html import Child, Html, tag
from app.ui.widgets import icon, row_of_choices, sheet, tool
from threedice.text import _


class Menu(Dialog[P]):
    name = "menu"

    def view(self, model: P) -> Html:
        return sheet(self.name, _("Menu"), self.body(model))

    def body(self, model: P) -> Child:
        raise NotImplementedError


def speed_choice(model: Page) -> Html:
    return labelled(_(SPEED.label), row_of_choices(SPEED, model.preferences["speed"], Prefer))


def way_to(dialog: str, label: str) -> Html:
    testid = dialog == "settings" and dialog
    return tool(icon(dialog), label, Open(dialog), id=f"to-{dialog}", data_testid=testid)


def fullscreen_tool() -> Html:
    label = icon("fullscreen"), _("Full screen")
    return tag("button.tool.fullscreen", label, type="button", data_device="fullscreen")


def labelled(label: str, choices: Html) -> Html:
    return tag("div.line", tag("b", label, aria_hidden=True), choices)


def menu_columns(
    model: Page, game: Child = None, switches: Child = None, tools: Child = None
) -> Html:
    """For a table."""
    tools = tag("div.tools", fullscreen_tool(), tools)
    rest = tag("div", speed_choice(model), switches, preference(model, ODDS), tools)
    return tag("div.menu", game and tag("div", game), rest)
