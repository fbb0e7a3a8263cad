"""The Settings dialog, and the question before erasing."""

from app.core.messages import Open, Prefer
from app.core.page import Dialog, Page
from app.core.preferences import MUTE, THEME
from app.settings.language import language_setting
from app.settings.messages import Erase, Export
from app.ui.html import Child, Html, tag
from app.ui.widgets import button, control, icon, sheet
from threedice.settings import Setting
from threedice.text import _

# Bytes. A browser stores 5.2 million characters, and JSON spells a character in six at most.
LARGEST_FILE = 32_000_000


class SettingsDialog(Dialog[Page]):
    name = "settings"

    def view(self, model: Page) -> Html:
        return settings_sheet(model)


class EraseQuestion(Dialog[Page]):
    name = "erase"

    def view(self, model: Page) -> Html:
        warning = _("All your games, wins, names and settings in Three Dice will be gone for good.")
        keep = button(_("Keep everything"), Open("settings"), kind="safe")
        erase = button([icon("bin"), _("Yes, erase everything")], Erase(), kind="primary")
        buttons = tag("div.stack", keep, button(_("Export first"), Export()), erase)
        return sheet(self.name, _("Erase everything?"), tag("p", warning), buttons)


def settings_sheet(model: Page, preferences: Child = None, rules: Child = None) -> Html:
    """A game adds its own `preferences` and `rules`."""
    device = tag("div.group", sound_and_language(model), preference(model, THEME), preferences)
    return sheet("settings", _("Settings"), device, rules, _your_games())


def preference(model: Page, setting: Setting) -> Html:
    return control(setting, model.preferences[setting.name], Prefer(setting.name))


def sound_and_language(model: Page) -> Child:
    sound = preference(model, MUTE._replace(default=1))  # the switch is on while there is sound
    return sound, language_setting(model.device.language)


def _your_games() -> Child:
    about = _(
        "They are kept only here, and could get lost. Export saves a copy as a file. "
        "Import brings that file back in, here or on another phone."
    )
    file = tag(
        "input.unseen", type="file", accept=".json,application/json", data_limit=LARGEST_FILE
    )
    erase = button(_("Erase everything"), Open("erase"), kind="link", data_testid="erase")
    buttons = button(_("Export"), Export()), tag("label.button", _("Import"), file)
    return [
        tag("h3", _("Your games")),
        tag("p.small", about),
        tag("div.row", buttons),
        tag("div.stack", erase),
    ]
