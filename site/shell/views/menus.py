"""The Rules and Settings dialogs, drawn from what the game declares."""

from shell.games import view_of
from shell.model import Model
from shell.views.html import Child, Html, tag
from shell.views.parts import button, control, dialog, token
from threedice.keeping.preferences import MUTE, SPEED, THEME
from threedice.names import LONGEST_NAME, default_name
from threedice.settings import Setting, house_rules


def _rules(model: Model) -> Html:
    match = model.match
    now = match.settings_now
    optional = [s for s in match.game.settings if s.house or s.live or s.page_only]
    on = [s for s in optional if now[s.name] != s.default]
    return dialog(
        "rules",
        "Rules",
        tag("ol.rules", (tag("li", rule) for rule in view_of(match.game).rules(now))),
        _explained("In this game", [(s.shown(now[s.name]), s) for s in on]),
        _explained("Other ways to play", [(_offered(s), s) for s in optional if s not in on]),
        tag("h3", "Keys"),
        tag(
            "p", "Space or Enter rolls, N starts a new game, F is full screen, Esc closes a dialog."
        ),
        tag("p", tag("a.button", f"The full guide to {match.game.title}", href="guide/")),
    )


def _offered(setting: Setting) -> str:
    return setting.captions[-1] if setting.page_only else setting.label


def _explained(title: str, settings: list[tuple[str, Setting]]) -> Child:
    items = [tag("li", tag("b", f"{label}. "), setting.about) for label, setting in settings]
    return items and [tag("h3", title), tag("ul", items)]


def _settings(model: Model) -> Html:
    match, preferences, chosen = model.match, model.preferences, model.chosen_settings
    declared = [setting.at_table(match.players) for setting in match.game.settings]
    basic = [s for s in declared if not (s.house or s.live)]
    on = len(house_rules(match.game.settings, chosen))
    return dialog(
        "settings",
        "Settings",
        tag(
            "fieldset",
            tag("legend", "The table"),
            (control(s, chosen[s.name], "set", explained=s.page_only) for s in basic),
            tag("p.small", "A change here or in the house rules starts a new game."),
            (
                tag("a.button", title, href=f"{folder}/")
                for folder, title, _ in view_of(match.game).side_pages
            ),
        ),
        tag(
            "fieldset",
            tag("legend", "Speed, look and sound"),
            (control(s, preferences[s.name], "prefer") for s in (SPEED, THEME, MUTE)),
            tag("button.fullscreen", "Full screen", type="button", data_device="fullscreen"),
        ),
        tag(
            "fieldset.house",
            tag("legend", "House rules ", tag("span.count", f"{on or 'none'} on")),
            (control(s, chosen[s.name], "set", explained=True) for s in declared if s.house),
        ),
        _names(model),
        _data(),
    )


def _names(model: Model) -> Html:
    mode = str(model.match.settings["mode"])
    chosen = (*model.chosen_names.by_mode[mode], *[""] * model.match.players)
    fields = (
        tag(
            "label.name-field",
            token(seat),
            tag("span.unseen", f"Name for seat {seat}"),
            tag(
                "input",
                type="text",
                id=f"name-{mode}-{seat}",
                value=chosen[seat - 1],
                placeholder=default_name(mode, seat),
                autocomplete="off",
                dir="auto",
            ),
        )
        for seat in range(1, model.match.players + 1)
    )
    return tag(
        "form",
        tag(
            "fieldset",
            tag("legend", "Names"),
            tag("div.names", fields),
            tag("p.small", f"Up to {LONGEST_NAME} characters. Names never leave this device."),
            tag("button", "Save names"),
        ),
        data_submit="names",
    )


def _data() -> Html:
    from threedice.keeping.backup import LARGEST_FILE

    return tag(
        "fieldset",
        tag("legend", "Your data"),
        tag(
            "p.small",
            "Games, names and the record are kept in this browser only, and a browser may clear "
            "them (Safari does after a week away). Export keeps a copy, and Import adds one to "
            "what is here. On an iPhone or iPad, the Home Screen app starts empty: Export in the "
            "browser, then Import in the app.",
        ),
        tag(
            "div.row",
            button("Export", "export"),
            tag(
                "label.button",
                "Import",
                tag(
                    "input.unseen",
                    type="file",
                    accept=".json,application/json",
                    data_limit=LARGEST_FILE,
                ),
            ),
            button("Erase everything", "open", "erase", kind="danger", data_testid="erase"),
        ),
    )


def _erase(_: Model) -> Html:
    return dialog(
        "erase",
        "Erase everything?",
        tag(
            "p",
            "This removes every saved game, record, name and setting of Three Dice from this "
            "browser. It cannot be undone.",
        ),
        tag(
            "div.row",
            button("Keep it all", "open", "settings", kind="primary"),
            button("Export first", "export"),
            button("Yes, erase everything", "erase", kind="danger"),
        ),
    )


MENUS = {"rules": _rules, "settings": _settings, "erase": _erase}
