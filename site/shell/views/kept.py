"""The list of kept games, in which they are continued, watched or removed."""

from collections.abc import Sequence

from shell.views.html import Child, Html, tag
from shell.views.offer import table_in_words
from shell.views.parts import button
from threedice.keeping.replays import write_replay
from threedice.keeping.saves import Save
from threedice.keeping.shelf import FINISHED_KEPT, UNFINISHED_KEPT, newest_first
from threedice.words import counted

_SPANS = (("day", 86_400_000), ("hour", 3_600_000), ("minute", 60_000))


def kept_games(saves: Sequence[Save], removed: Sequence[Save], current: str, now: int) -> Child:
    """A removed game keeps its place until the list is closed, so that it can be put back."""
    gone = {save.id for save in removed} - {save.id for save in saves}
    listed = newest_first({save.id: save for save in (*removed, *saves)}.values(), current)

    def section(title: str, games: list[Save], limit: str) -> Child:
        rows = (_row(save, save.id in gone, save.id == current, now) for save in games)
        return [
            tag("h3", title, " ", tag("span.count", limit)),
            tag("ul.kept", rows) if games else tag("p.small", "None."),
        ]

    return [
        section("Unfinished", [s for s in listed if s.unfinished], f"up to {UNFINISHED_KEPT}"),
        section("Finished", [s for s in listed if s.winner], f"the last {FINISHED_KEPT}"),
    ]


def _row(save: Save, removed: bool, current: bool, now: int) -> Html:
    if not save.winner:
        state = "Unfinished"
    elif save.settings["mode"] == "cpu":
        state = "Won" if save.winner == 1 else "Lost"
    else:
        state = f"Seat {save.winner} won"
    about = f"kept-{save.id}-about"

    def act(label: str, message: str, id: str, kind: str = "") -> Html:
        return button(label, message, save.id, kind=kind, id=id + save.id, aria_describedby=about)

    watch = tag("a.button", "Replay", href=f"?replay={write_replay(save)}", aria_describedby=about)
    if removed:
        actions: Child = [tag("i", "Removed"), act("Put back", "put-back", "remove-")]
    else:
        actions = [
            None if save.winner else act("Continue", "resume", "continue-", "primary"),
            watch,
            tag("i", "On the table") if current else act("Remove", "remove", "remove-", "danger"),
        ]
    return tag(
        "li.removed" if removed else "li",
        tag(
            "span",
            tag("b", f"{state}, {counted(save.turns, 'turn')}"),
            tag("small", table_in_words(save), _ago(now - save.at)),
            id=about,
        ),
        tag("div", actions),
        id=f"kept-{save.id}",
    )


def _ago(age: int) -> str:
    for name, length in _SPANS:
        if age >= length:
            return f" · {counted(age // length, name)} ago"
    return " · just now" if age >= 0 else ""
