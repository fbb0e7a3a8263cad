"""Buttons, fields and the like, which the table, the dialogs and the static pages share."""

from collections.abc import Callable, Sequence
from functools import cache, lru_cache

from app.core.messages import Close, Message, Prefer
from app.ui.html import Attribute, Child, Html, join, tag
from threedice.seats import Player
from threedice.settings import Setting, Value
from threedice.text import _, percentage


def button(
    label: Child,
    message: Message,
    *,
    kind: str = "",
    off: bool = False,
    type: Attribute = "button",
    **attributes: Attribute,
) -> Html:
    """Greyed out with aria-disabled, because a disabled button drops the keyboard's focus."""
    selector = f"button.{kind}" if kind else "button"
    return tag(selector, label, type=type, data_do=message, aria_disabled=off or None, **attributes)


def tool(picture: Html, label: str, message: Message, off: bool = False, **more: Attribute) -> Html:
    """A small picture with a word under it."""
    return button([picture, label], message, kind="tool", off=off, **more)


def control(
    setting: Setting,
    value: Value,
    message: Message,
    *,
    explained: bool = False,
    off: bool = False,
) -> Html:
    """The switch or the menu for a setting."""
    id = f"prefer-{setting.name}" if isinstance(message, Prefer) else f"set-{setting.name}"
    about = f"{id}-about" if explained and setting.about else None
    shared: dict[str, Attribute] = {
        "id": id,
        "data_change": message,
        "aria_describedby": about,
        "disabled": off,
    }
    if setting.is_switch:
        on = 1 - int(setting.default)
        field = tag(
            "input", type="checkbox", role="switch", value=on, checked=value == on, **shared
        )
    else:
        field = menu(setting, value, **shared)
    small = setting.about and about and tag("small", _(setting.about), id=about)
    return tag("div.setting", tag("label", _(setting.label), for_=id), field, small)


def menu(setting: Setting, value: Value, **attributes: Attribute) -> Html:
    options = (
        tag("option", setting.caption(option), value=option, selected=option == value)
        for option in setting.values
    )
    return tag("select", options, **attributes)


def name_field(
    id: str, text: str | None = None, message: Message | None = None, **attributes: Attribute
) -> Html:
    """With no message it is a form's, and is read when that is sent."""
    as_a_name = {
        "autocomplete": "off",
        "autocapitalize": "words",
        "spellcheck": "false",
        "dir": "auto",
    }
    return tag(
        "input", type="text", id=id, value=text, data_change=message, **as_a_name, **attributes
    )


def row_of_choices(setting: Setting, value: Value, choose: Callable[[str, str], Message]) -> Html:
    """A button for each value, where a menu would cost a tap more."""
    name = setting.name
    buttons = (
        button(setting.caption(v), choose(name, str(v)), aria_pressed=v == value, id=f"{name}-{v}")
        for v in setting.values
    )
    return tag("div.row.choice", buttons, role="group", aria_label=_(setting.label))


def percent(chance: float) -> str:
    if 0 < chance < 0.005:
        return f"<{percentage(0.01)}"
    return f">{percentage(0.99)}" if 0.995 <= chance < 1 else percentage(chance)


def figures(heads: Sequence[Child], rows: Sequence[Sequence[Child]], kind: str = "") -> Html:
    """A table whose first column names its rows."""
    body = (
        tag("tr", tag("th", first, scope="row"), (tag("td", cell) for cell in cells))
        for first, *cells in rows
    )
    return tag(
        f"table.figures.{kind}" if kind else "table.figures",
        tag("thead", tag("tr", (tag("th", head, scope="col") for head in heads))),
        tag("tbody", body),
    )


def heading(title: str, line: Child = "\xa0") -> Html:
    """Of a page whose title changes. A blank line keeps the title in its place."""
    return join(tag("h1", title, tabindex=-1), tag("p", line))


def not_saved() -> Html:
    """For a dialog that covers the notice."""
    text = _("Not saved: what you have just played is lost if you leave this page.")
    return tag("p.refusal", text)


def fold(label: Child, *body: Child) -> Html:
    """For what only some will want to read."""
    return tag("details", tag("summary.fold", label), body)


def sheet(
    name: str,
    title: Child,
    *body: Child,
    id: str = "",
    unasked: bool = False,
    place: bool = False,
    back: Message | None = None,
) -> Html:
    """`name` is the one that opens it. An `unasked` one comes up by itself, as a result does.

    If it is a `place`, the browser's Back leads to it again after a link in it.
    """
    close = button(icon("close"), Close(), kind="plain", aria_label=_("Close"))
    leave = button(icon("left"), back, kind="plain.back", aria_label=_("Back")) if back else None
    head = tag("div.sheet-head", leave, tag("h2", title, id="dialog-title", tabindex=-1), close)
    id = f"sheet-{id or name}"
    return tag(
        "div.sheet", head, body, id=id, data_name=name, data_unasked=unasked, data_place=place
    )


_ICONS = {
    "close": "M6 6l12 12M18 6 6 18",
    "home": "M4 11l8-7 8 7v9h-5v-6H9v6H4z",
    "rules": "M12 2.5a9.5 9.5 0 1 0 .01 0M9.2 9.5a2.9 2.9 0 1 1 4.3 2.5c-1 .6-1.5 1-1.5 2m0 3h0",
    "share": "M12 15V3M8 7l4-4 4 4M7 11H5v10h14V11h-2",
    "menu": "M4 6h16M4 12h16M4 18h16",
    "stats": "M5 20v-8m7 8V4m7 16v-11",
    "settings": "M3 7h9m5 0h4M3 17h4m5 0h9"
    "M14.5 4.5a2.5 2.5 0 1 0 .01 0M9.5 14.5a2.5 2.5 0 1 0 .01 0",
    "fullscreen": "M4 9V4h5m6 0h5v5m0 6v5h-5m-6 0H4v-5",
    "left": "M19 12H5m6-6-6 6 6 6",
    "right": "M5 12h14m-6-6 6 6-6 6",
    "plus": "M12 5v14M5 12h14",
    "bin": "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13M10 11v5m4-5v5",
    "robot": "M5 9h14v10H5zM12 9V5m-3 8v1.5m6-1.5v1.5",
    "dice": "M7 4h10a3 3 0 0 1 3 3v10a3 3 0 0 1-3 3H7a3 3 0 0 1-3-3V7a3 3 0 0 1 3-3"
    "M8.5 15.5h0m3.5-3.5h0m3.5-3.5h0",
    "code": "M4 4h6v6H4zm10 0h6v6h-6zM4 14h6v6H4zm10 0h2v2h-2zm4 4h2v2h-2z",
    "phones": "M2.5 4h8v14h-8zm11 2h8v14h-8zM6.5 15h0m11 2h0",
    "watch": "M7 4l13 8-13 8z",
    "keyboard": "M3 6h18v12H3zM7 10h0m5 0h0m5 0h0M8 14h8",
    "kept": "M6 3h12v18l-6-5-6 5z",
    "link": "m9 15 6-6m-4-3 1-1a4.9 4.9 0 0 1 7 7l-1 1m-5 5-1 1a4.9 4.9 0 0 1-7-7l1-1",
    "crown": "M3 19 2 6l6 6 4-8 4 8 6-6-1 13z",
    "calendar": "M4 5h16v16H4zm0 5h16M8 3v4m8-4v4",
    "clock": "M12 5a8 8 0 1 0 .01 0M12 9v4l3 2M9 2h6",
    "before": "m15 5-7 7 7 7",
    "next": "m9 5 7 7-7 7",
    "globe": "M12 2.5a9.5 9.5 0 1 0 .01 0c-6 5-6 14 0 19 6-5 6-14 0-19M3.2 9h17.6M3.2 15h17.6",
    "print": "M7 9V3h10v6M7 17H3V9h18v8h-4M7 14h10v7H7z",
    "tip": "M9.5 21h5M9 17.5c0-3-3.5-4-3.5-8a6.5 6.5 0 0 1 13 0c0 4-3.5 5-3.5 8z",
    "star": "m12 2.5 2.9 6.2 6.8.8-5 4.7 1.3 6.7-6-3.3-6 3.3 1.3-6.7-5-4.7 6.8-.8z",
    "hills": "M2 20 9.5 6l4.5 8.5L17 10l5 10z",
    "again": "M19.5 13a7.5 7.5 0 1 1-2.7-6.3L20 9.5M20 4v5.5h-5.5",
    "take-back": "M9 4 4 9l5 5M4 9h10a5.5 5.5 0 0 1 0 11h-4",
    "pencil": "m4 20 1-5L16 4l4 4L9 19zm9.5-13.5 4 4",
    "speaker": "M3 9.5h4l5-4.5v14l-5-4.5H3zM15.5 9q2.5 3 0 6m3-9q5 6 0 12",
    "flag": "M6 21V4h12l-3 4.5 3 4.5H6",
}


@cache
def icon(name: str) -> Html:
    return tag("svg.icon", tag("path", d=_ICONS[name]), viewBox="0 0 24 24", aria_hidden=True)


@lru_cache(maxsize=32)
def short_name(players: tuple[Player, ...], seat: int) -> Html:
    """Words that another name begins with too give way first: “Gr… Rosé”, never “Grandma…”."""
    # Without the marks that fence in right-to-left text, as <bdi> does that here.
    others = [name.replace("\u2068", "").replace("\u2069", "") for name, _you in players]
    name = others.pop(seat - 1)
    for end in reversed(range(len(name))):
        start = name[: end + 1]
        if start.endswith(" ") and any(f"{other} ".startswith(start) for other in others):
            return tag("bdi.name.alike", tag("span", start[:-1]), tag("span", name[end:]))
    return tag("bdi.name", name)


def dotted(*parts: Child) -> Child:
    return [[" · " * bool(place), part] for place, part in enumerate(filter(None, parts))]


def small_door(
    picture: Html,
    title: str,
    state: str,
    label: str,
    to: str,
    done: bool = False,
    **more: Attribute,
) -> Html:
    """Of one line, on the home page."""
    words = tag("div", tag("h2", title), tag("span.state", state))
    parts = picture, words, tag("span.button" if done else "span.button.primary", label)
    return tag("a.small-door", parts, href=to, data_done=done, **more)
