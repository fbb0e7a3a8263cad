"""The Settings dialog, drawn from what the game declares, and the question before erasing."""

from app.formats.export import LARGEST_FILE
from app.formats.preferences import MUTE, NO_CLOCK, ODDS, SPEED, THEME
from app.formats.record import counted_apart
from app.messages import Erase, Export, Open, Prefer, Set
from app.model import Model
from app.views.html import Html, tag
from app.views.language import language_setting
from app.views.widgets import button, control, dialog, icon, row_of_choices
from threedice.text import _, ngettext

_WHO_IS_PLAYING = ("players", "mode", "people", "me", "first")


def settings(model: Model) -> Html:
    match, preferences, chosen = model.match, model.preferences, model.table_settings
    declared = [s for s in match.game.settings if s.name not in _WHO_IS_PLAYING]
    basic = [s for s in declared if not (s.house or s.live)]
    n = len(counted_apart(match.game, chosen))
    # Translators: how many house rules are switched on.
    on = ngettext("{n} on", "{n} on", n) if n else _("none on")
    live = [
        control(
            s, chosen[s.name], Set(s.name), explained=True, off=not model.can_switch, again=True
        )
        for s in declared
        if s.live
    ]
    return dialog(
        "settings",
        _("Settings"),
        language_setting(model.language),
        tag(
            "fieldset",
            tag("legend", _("Speed, look and sound")),
            row_of_choices(SPEED, preferences[SPEED.name], Prefer),
            (control(s, preferences[s.name], Prefer(s.name)) for s in (THEME, MUTE)),
            control(ODDS, preferences[ODDS.name], Prefer(ODDS.name), again=True),
            match.seating.alone
            and control(NO_CLOCK, preferences[NO_CLOCK.name], Prefer(NO_CLOCK.name)),
            tag("button.fullscreen", _("Full screen"), type="button", data_device="fullscreen"),
        ),
        tag(
            "fieldset",
            tag("legend", _("The table")),
            button([icon("people"), _("Who’s playing")], Open("players")),
            (control(s, chosen[s.name], Set(s.name), explained=True) for s in basic),
            tag("p.small", _("A change here or in the house rules starts a new game.")),
            (tag("a.button", _(p.title), href=f"{p.folder}/") for p in model.view.side_pages),
        ),
        tag(
            "fieldset.house",
            tag("legend", _("House rules"), " ", tag("span.count", on)),
            (control(s, chosen[s.name], Set(s.name), explained=True) for s in declared if s.house),
        ),
        live and tag("fieldset", tag("legend", _("Any time, without a new game")), live),
        _data(),
    )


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
    return tag(
        "fieldset",
        tag("legend", _("Your data")),
        tag("p.small", about),
        tag(
            "div.row",
            button(_("Export"), Export()),
            tag("label.button", _("Import"), file),
            button(_("Erase everything"), Open("erase"), kind="danger", data_testid="erase"),
        ),
    )


def erase(model: Model) -> Html:
    warning = _(
        "This removes every saved game, record, name and setting of Three Dice from this "
        "browser. It cannot be undone."
    )
    return dialog(
        "erase",
        _("Erase everything?"),
        tag("p", warning),
        tag(
            "div.row",
            button(_("Keep it all"), Open("settings"), kind="primary"),
            button(_("Export first"), Export()),
            button(_("Yes, erase everything"), Erase(), kind="danger"),
        ),
    )
