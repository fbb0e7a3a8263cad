"""A game's page, with a real table on it before Python arrives."""

from app.core.device import Device
from app.core.effects import Part, Screen
from app.core.messages import DialogName, Open
from app.daily.update import TODAYS_DAILY
from app.saves.stored import Stored
from app.table.game_view import GameView
from app.table.page import GamePage
from app.table.view import game_screen
from app.ui.html import Child, Html, join, tag
from app.ui.widgets import button, icon
from pages.frame import StaticPage, footer, top_bar, with_base
from threedice.match import Match
from threedice.settings import Settings, Value
from threedice.text import _

_REGIONS: tuple[Part, ...] = ("table", "controls", "panels")
# Style sheets, before a game's own and after it. Of two rules that are alike, the later wins.
_SHEETS = """ui/progress table/table table/dice_tray table/teaching table/panels table/screens
    ui/dialogs saves/kept stats/stats players/players table/end alone/alone daily/daily
    challenge/challenge share/share"""
_LAST = "table/party ui/contrast ui/motion"


def game_page(view: GameView) -> StaticPage:
    game, players = view.game, view.game.setting("players")
    other_sizes = (
        _unbuilt(_table_for(view, count), f"players-{count}")
        for count in players.values
        if count != players.default
    )
    labels: dict[DialogName, str] = {
        "rules": _("Rules"),
        "share": _("Share"),
        "stats": _("Stats"),
        "settings": _("Settings"),
    }
    menus = [
        button(
            [icon(name), tag("span.label", label)],
            Open(name),
            kind="plain" if name in ("rules", "share") else "plain.playing-only",
            aria_label=label,
            id=f"open-{name}",
            data_testid=name if name == "settings" else None,
        )
        for name, label in labels.items()
    ]
    folder, title = f"{game.name}/", _(game.title)
    guide = tag("a", _("Guide"), href="guide/")
    body = _body(folder, title, menus, _opening(view, {}), guide)
    description = f"{_(view.pitch)} " + _("Free, and it works offline.")
    return StaticPage(folder, title, description, join(body, other_sizes), _sheets(view), True)


def _unbuilt(html: Html, id: str) -> Html:
    """As text, because the browser would build every template before it showed anything."""
    return tag("textarea", Html(html.replace("&", "&amp;")), id=id, hidden=True)


def _table_for(view: GameView, players: Value) -> Html:
    """Whoever comes to play alone most likely comes for the daily."""
    solo = view.game.solo
    settings = solo.daily if solo and players == 1 else {"players": players}
    return Html(_opening(view, settings)["table"])


def daily_page(view: GameView) -> StaticPage:
    """It leads on to the game's own page at once, whose address then shows the day's seed."""
    title = _("The {game} daily", game=view.game.title)
    about = _(
        "A two-minute dice puzzle, the same for everyone and new every day. Can you make par?"
    )
    link = tag("a.button.primary", _("Play today’s daily"), href=f"../{TODAYS_DAILY}")
    body = tag("main.home", tag("h1", title), tag("p", about), link)
    return StaticPage(f"{view.game.name}/daily/", title, about, body, leads_to=f"../{TODAYS_DAILY}")


def side_pages(view: GameView) -> list[StaticPage]:
    pages = []
    for page in view.side_pages:
        folder, title = f"{view.game.name}/{page.folder}/", _(page.title)
        links = tag("a", _(view.game.title), href="../"), tag("a", _("Guide"), href="../guide/")
        body = _body(folder, title, None, page.open(Device(), {}, "").screen(), links)
        pages.append(StaticPage(folder, title, _(page.description), body, _sheets(view), True))
    return pages


def _opening(view: GameView, settings: Settings) -> Screen:
    """The seed and the save are not known yet."""
    match = Match.begin(view.game, settings, "unknown")._replace(seed="")
    return game_screen(GamePage.of(Device(), view, match, stored=Stored("unknown")))


def _sheets(view: GameView) -> tuple[str, ...]:
    before, after = ([f"app/{name}" for name in names.split()] for names in (_SHEETS, _LAST))
    return with_base(*before, f"games/{view.game.name}/style", *after)


def _body(folder: str, title: str, menus: Child, parts: Screen, links: Child) -> Html:
    fullscreen = tag(
        "button.plain.fullscreen",
        icon("fullscreen"),
        type="button",
        data_device="fullscreen",
        aria_label=_("Full screen"),
    )
    return join(
        top_bar(folder, tag("h1", title), menus, fullscreen),
        tag(
            "main.game",
            tag("progress", id="progress", max=100, value=0, aria_label=_("Loading the game")),
            (tag("div", Html(parts.get(name, "")), id=name) for name in _REGIONS),
            footer(folder, links),
            tag("div.unseen", id="spoken", aria_live="polite"),
        ),
        tag("dialog", id="dialog", aria_labelledby="dialog-title"),
    )
