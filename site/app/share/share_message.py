"""A link with the message that goes with it, and how Share shows one."""

from collections.abc import Callable
from typing import NamedTuple

from app.core.messages import DialogName, Message, Open, ShareTab
from app.storage.checked_json import checksum
from app.ui.html import Attribute, Child, Html, tag
from app.ui.qr import qr_code
from app.ui.widgets import button, sheet
from threedice.dailies import day_of
from threedice.links import same_dice
from threedice.match import Match
from threedice.replays import write_replay
from threedice.text import N_, _, listed


class ShareMessage(NamedTuple):
    text: str
    link: str
    about: str  # for the sender
    signed: bool = False  # a name can be typed for it


def replay_message(match: Match, address: str, text: str, name: str) -> ShareMessage:
    link = f"{address}?replay={write_replay(match, name)}"
    return ShareMessage(text, link, _("This link shows this very game, turn by turn."))


def same_dice_message(match: Match, address: str) -> ShareMessage:
    if day_of(match):
        text = N_("Try the {game} daily: a two-minute puzzle with three dice.")
    elif match.seed:
        text = N_("Play {game} with the same dice as mine.")
    else:
        text = N_("Play {game} with the same rules as ours.")
    link = f"{address}?{same_dice(match)}"
    return ShareMessage(_(text, game=match.game.title), link, _about_the_same(match))


def _about_the_same(match: Match) -> str:
    if not match.switched and match.seed:
        return _("This link starts a game with the same dice and rules.")
    if not match.switched:
        return _("This link starts a game with the same rules.")
    if match.seed:
        text = _(
            "This link starts a game with the same dice and the rules as they were at the start."
        )
    else:
        text = _("This link starts a game with the rules as they were at the start.")
    rules = listed(_(match.game.setting(name).label) for name in dict(match.switched))
    return f"{text} " + _("Your switch of {rules} in mid-game is only in the replay.", rules=rules)


def share_sheet(
    match: Match, offered: list[ShareTab], wanted: DialogName, body: Callable[[ShareTab], Child]
) -> Html:
    """It is at the tab that is `wanted`, or else at the first."""
    ready = [kind for kind in offered if kind != "replay" or match.turns]
    kind = next((kind for kind in ready if kind == wanted), ready[0])
    same = _("Same dice") if match.seed else _("Same start") if match.switched else _("Same rules")
    labels: dict[ShareTab, str] = {
        "seat": _("A seat"),
        "answer": _("Answer"),
        "result": _("Result"),
        "challenge": _("Challenge"),
        "replay": _("Replay"),
        "dice": same,
    }
    tabs = (
        button(labels[t], Open(t), aria_pressed=t == kind, off=t not in ready, id=f"tab-{t}")
        for t in filter(offered.__contains__, labels)
    )
    return sheet("share", _("Share"), tag("div.row.tabs", tabs), body(kind))


def message_view(
    sent: ShareMessage,
    signature: Child = None,
    instead_of_the_code: Child = None,
    form: Child = None,
    on_sending: Message | None = None,
) -> Child:
    def send(label: str, device: str, kind: str = "") -> Html:
        return tag(f"button{kind}", label, type="button", data_device=device, data_do=on_sending)

    id = f"link-{checksum(sent.link)}"  # another link is another field, as a field keeps its text
    field: dict[str, Attribute] = {"value": sent.link, "aria_label": _("Link"), "id": id}
    return [
        tag("p.about", sent.about),
        signature,
        tag("p.message", sent.text, id="message"),
        instead_of_the_code or qr_code(sent.link),
        tag("input.link", type="text", readonly=True, **field, data_do=on_sending),
        form,
        tag(
            "div.row.last",
            send(_("Share…"), "share", ".primary.share"),
            send(_("Copy message"), "copy-message"),
            send(_("Copy link"), "copy"),
        ),
    ]
