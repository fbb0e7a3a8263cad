"""The Settings dialog, drawn from what the game declares, and the question before erasing."""

from app.core.messages import Open
from app.core.page import Dialog
from app.settings.language import language_setting
from app.settings.preferences import MUTE, NO_CLOCK, THEME, Prefer
from app.stats.tally import counted_apart
from app.storage.export_file import LARGEST_FILE
from app.storage.update import Erase, Export
from app.table.messages import Set
from app.table.page import GamePage
from app.ui.html import Child, Html, tag
from app.ui.widgets import button, control, fold, icon, sheet
from threedice.settings import Settings
from threedice.text import _, ngettext

_WHO_IS_PLAYING = ("players", "mode", "people", "me", "first")


class SettingsDialog(Dialog[GamePage]):
    def view(self, model: GamePage) -> Html:
        return sheet("settings", _("Settings"), _device(model), _rules(model), _your_games())


class EraseQuestion(Dialog[GamePage]):
    def view(self, model: GamePage) -> Html:
        warning = _("All your games, wins, names and settings in Three Dice will be gone for good.")
        keep = button(_("Keep everything"), Open("settings"), kind="safe")
        erase = button([icon("bin"), _("Yes, erase everything")], Erase(), kind="primary")
        buttons = tag("div.stack", keep, button(_("Export first"), Export()), erase)
        return sheet("erase", _("Erase everything?"), tag("p", warning), buttons)


def sound_switch(preferences: Settings) -> Html:
    """It is on while there is sound."""
    return control(MUTE._replace(default=1), preferences[MUTE.name], Prefer(MUTE.name))


def _device(model: GamePage) -> Html:
    preferences = model.preferences
    clock = model.match.seating.alone and control(
        NO_CLOCK, preferences[NO_CLOCK.name], Prefer(NO_CLOCK.name)
    )
    return tag(
        "div.group",
        sound_switch(preferences),
        language_setting(model.device.language),
        control(THEME, preferences[THEME.name], Prefer(THEME.name)),
        clock,
    )


def _rules(model: GamePage) -> Child:
    game, chosen = model.match.game, model.table_settings
    declared = [s for s in game.settings if not (s.live or s.name in _WHO_IS_PLAYING)]
    declared.sort(key=lambda setting: not setting.house)
    n = len(counted_apart(game, chosen))
    # Translators: how many house rules are switched on.
    on = bool(n) and tag("span.count", " ", ngettext("{n} on", "{n} on", n))
    rules = (control(s, chosen[s.name], Set(s.name), explained=True) for s in declared)
    note = tag("p.small", _("A change here starts a new game."))
    return tag("div.group", fold([_("House rules"), on], note, rules))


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
