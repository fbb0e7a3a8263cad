"""The Rules dialog, drawn from what the game declares."""

from app.model import Model
from app.views.html import Child, Html, tag
from app.views.widgets import dialog
from threedice.settings import Setting
from threedice.text import _


def rules(model: Model) -> Html:
    game, now = model.match.game, model.match.settings_now
    optional = [s for s in game.settings if s.house or s.live or s.page_only]
    on = [s for s in optional if now[s.name] != s.default]
    keys = _("Space or Enter rolls, N starts a new game, F is full screen, Esc closes a dialog.")
    guide = _("The full guide to {game}", game=game.title)
    return dialog(
        "rules",
        _("Rules"),
        tag("ol.rules", (tag("li", rule) for rule in model.view.rules(now))),
        _explained(_("In this game"), [(s.shown(now[s.name]), s) for s in on]),
        _explained(_("Other ways to play"), [(_offered(s), s) for s in optional if s not in on]),
        tag("h3", _("Keys")),
        tag("p", keys),
        tag("p", tag("a.button", guide, href="guide/")),
    )


def _offered(setting: Setting) -> str:
    return _(setting.captions[-1] if setting.page_only else setting.label)


def _explained(title: str, settings: list[tuple[str, Setting]]) -> Child:
    items = [tag("li", tag("b", f"{label}. "), s.about and _(s.about)) for label, s in settings]
    return items and [tag("h3", title), tag("ul", items)]
