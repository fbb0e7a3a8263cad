"""Stats: the row of tabs, and those for the daily and for challenges."""

from app.challenge.race import friend_named
from app.core.messages import Open
from app.daily.calendar import Calendar
from app.saves.friends import FRIENDS, Friends
from app.storage.dialog import ShowsStored
from app.storage.safe_storage import SafeStorage
from app.table.game_table import GameTable
from app.ui.html import Child, Html, tag
from app.ui.widgets import button, figures, sheet
from threedice.text import _


def stats_sheet(model: GameTable, tab: str, body: Child) -> Html:
    labels = {"stats": _("Wins"), "calendar": _("Daily"), "friends": _("Challenges")}
    tabs = (
        button(label, Open(name), aria_pressed=name == tab, id=f"tab-{name}")
        for name, label in labels.items()
    )
    row = bool(model.match.game.solo) and tag("div.row.tabs", tabs)
    return sheet(tab, _("Stats"), row, body, id="stats", place=True)


class DailyTab(Calendar[GameTable]):
    def view(self, model: GameTable) -> Html:
        return stats_sheet(model, self.name, self.body(model.today))


class FriendsTab(ShowsStored[GameTable, Friends]):
    found: Friends = Friends()

    name = "friends"

    def find(self, model: GameTable, storage: SafeStorage) -> Friends:
        return FRIENDS.get(storage)

    def view(self, model: GameTable) -> Html:
        scores = self.found.scores().values()
        rows: list[tuple[Child, ...]] = [(tag("bdi", friend_named(s.name)), *s[1:]) for s in scores]
        about = _(
            "Finish a game alone, and challenge a friend to the same dice. A race counts when you "
            "finish their challenge or open their answer. Friends are known by the name in their "
            "link."
        )
        heads = _("Against"), _("Won"), _("Lost"), _("Drawn")
        body = rows and figures(heads, rows, "friends"), tag("p.small" if rows else "p", about)
        return stats_sheet(model, self.name, body)
