"""Settings at a table, which has the game's house rules too."""

from app.core.page import Dialog
from app.core.preferences import NO_CLOCK
from app.saves.save import counted_apart
from app.settings.dialog import preference, settings_sheet
from app.table.game_table import GameTable
from app.table.messages import Set
from app.ui.html import Child, Html, tag
from app.ui.widgets import control, fold
from threedice.text import _, ngettext

_WHO_IS_PLAYING = ("players", "mode", "people", "me", "first")


class GameSettings(Dialog[GameTable]):
    name = "settings"

    def view(self, model: GameTable) -> Html:
        clock = model.match.seating.alone and preference(model, NO_CLOCK)
        return settings_sheet(model, clock, _house_rules(model))


def _house_rules(model: GameTable) -> Child:
    game, chosen = model.match.game, model.table_settings
    declared = [s for s in game.settings if not (s.live or s.name in _WHO_IS_PLAYING)]
    declared.sort(key=lambda setting: setting.page_only)
    n = len(counted_apart(game, chosen))
    # Translators: how many house rules are switched on.
    on = bool(n) and tag("span.count", " ", ngettext("{n} on", "{n} on", n))
    rules = (control(s, chosen[s.name], Set(s.name), explained=True) for s in declared)
    note = tag("p.small", _("A change here starts a new game."))
    return tag("div.group", fold([_("House rules"), on], note, rules))
