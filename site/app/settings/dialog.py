"""The Settings dialog, drawn from what the game declares, and the question before erasing."""

from app.core.messages import Open
from app.core.page import Dialog
from app.settings.language import language_setting
from app.settings.preferences import MUTE, NO_CLOCK, THEME, Prefer
from app.stats.record import counted_apart
from app.storage.export_file import LARGEST_FILE
from app.storage.update import Erase, Export
from app.table.messages import Set
from app.table.page import GamePage
from app.ui.html import Child, Html, tag
from app.ui.widgets import button, control, sheet
from threedice.settings import Setting
from threedice.text import _, ngettext

_WHO_IS_PLAYING = ("players", "mode", "people", "me", "first")


class SettingsDialog(Dialog[GamePage]):
    def view(self, model: GamePage) -> Html:
        match, preferences, chosen = model.match, model.preferences, model.table_settings
        declared = [s for s in match.game.settings if s.name not in _WHO_IS_PLAYING]
        basic = [s for s in declared if not (s.house or s.live)]
        n = len(counted_apart(match.game, chosen))
        # Translators: how many house rules are switched on.
        on = ngettext("{n} on", "{n} on", n) if n else _("none on")

        def rule(s: Setting) -> Html:
            return control(s, chosen[s.name], Set(s.name), explained=True)

        def preference(s: Setting) -> Html:
            return control(s, preferences[s.name], Prefer(s.name))

        house = [rule(s) for s in declared if s.house]
        shown = THEME, MUTE, *([NO_CLOCK] if match.seating.alone else [])
        device = _group(_("Look and sound"), map(preference, shown))
        table = _group(
            _("The table"),
            map(rule, basic),
            tag("p.small", _("A change here or in the house rules starts a new game.")),
            (tag("a.button", _(p.title), href=f"{p.folder}/") for p in model.view.side_pages),
        )
        legend = tag("legend", _("House rules"), " ", tag("span.count", on))
        rules = tag("fieldset.house", legend, house)
        language = language_setting(model.device.language)
        return sheet("settings", _("Settings"), language, device, table, rules, _data())


class EraseQuestion(Dialog[GamePage]):
    def view(self, model: GamePage) -> Html:
        warning = _(
            "This removes every saved game, record, name and setting of Three Dice from this "
            "browser. It cannot be undone."
        )
        keep = button(_("Keep it all"), Open("settings"), kind="primary")
        erase = button(_("Yes, erase everything"), Erase(), kind="danger")
        buttons = tag("div.row", keep, button(_("Export first"), Export()), erase)
        return sheet("erase", _("Erase everything?"), tag("p", warning), buttons)


def _group(title: str, *controls: Child) -> Html:
    return tag("fieldset", tag("legend", title), controls)


def _data() -> Html:
    about = _(
        "Games, names and the record are kept in this browser only, and a browser may clear "
        "them (Safari does after a week away). Export keeps a copy, and Import adds one to "
        "what is here. On an iPhone or iPad, the Home Screen app starts empty: Export in the "
        "browser, then Import in the app. To open a friend’s link there, paste it in Share, "
        "under Same dice."
    )
    file = tag(
        "input.unseen", type="file", accept=".json,application/json", data_limit=LARGEST_FILE
    )
    erase = button(_("Erase everything"), Open("erase"), kind="danger", data_testid="erase")
    buttons = button(_("Export"), Export()), tag("label.button", _("Import"), file), erase
    return _group(_("Your data"), tag("p.small", about), tag("div.row", buttons))
