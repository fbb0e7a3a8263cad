"""Share as it is drawn: one message and one button, and under them the other things to send."""

from collections.abc import Iterable

from app.core.messages import Message, Open
from app.core.page import Dialog, Next, P
from app.share.messages import AskForSeed, ShowCode
from app.share.share_message import ShareKind, ShareMessage
from app.storage.checked_json import checksum
from app.ui.html import Child, Html, tag
from app.ui.qr import qr_code
from app.ui.widgets import icon, sheet, tool
from threedice.frozen import replace
from threedice.match import Match
from threedice.text import _


def title_of(kind: ShareKind, match: Match) -> str:
    same = _("Same dice") if match.seed else _("Same start") if match.switched else _("Same rules")
    titles: dict[ShareKind, str] = {
        "answer": _("Answer"),
        "challenge": _("Challenge"),
        "dice": same,
        "seat": _("A phone each"),
        # Translators: a noun: a past game to watch.
        "replay": _("Replay"),
    }
    return titles[kind]


def ways_on(match: Match, others: Iterable[ShareKind], seed: bool = False) -> Html:
    pictures = {"challenge": "flag", "seat": "phones", "replay": "watch"}

    def way(picture: str, label: str, message: Message, id: str) -> Html:
        return tool(icon(picture), label, message, id=f"share-{id}")

    return tag(
        "div.tools",
        way("code", _("QR code"), ShowCode(), "code"),
        (way(pictures.get(k, "dice"), title_of(k, match), Open(k), k) for k in others),
        seed and way("keyboard", _("Open a link"), AskForSeed(), "seed"),
    )


def message_view(sent: ShareMessage, title: str, name: Child = None) -> Child:
    """`title` stands for the link. The styles show Send where the device can, and else Copy."""
    return [
        tag("div.message", tag("p", sent.text, id="message"), tag("b", icon("link"), title)),
        name,
        _link(sent, hidden=True),
        tag(
            "div.row.send",
            _device([icon("share"), _("Send")], "share", "primary.can-share"),
            _device(_("Copy message"), "copy-message", "primary.cannot-share"),
        ),
        tag("p.about", sent.about),
    ]


def code_sheet(sent: ShareMessage) -> Html:
    about = tag("p.about", _("Your friend points their phone’s camera at it."))
    copy = tag("div.row.typed", _link(sent), _device(_("Copy link"), "copy"))
    return sheet("share", _("QR code"), qr_code(sent.link), about, copy, back=ShowCode(False))


def _link(sent: ShareMessage, hidden: bool = False) -> Html:
    id = f"link-{checksum(sent.link)}"  # another link is another field, as a field keeps its text
    return tag(
        "input.link",
        type="text",
        readonly=True,
        value=sent.link,
        aria_label=_("Link"),
        id=id,
        hidden=hidden,
    )


def _device(label: Child, does: str, kind: str = "") -> Html:
    selector = f"button.{kind}" if kind else "button"
    return tag(selector, label, type="button", data_device=does)


class ShareDialog(Dialog[P]):
    """Any page's Share."""

    name: str = "share"  # this opens at the message that fits the moment, and a `ShareKind` at that
    code: bool = False  # the QR code is in the message's place

    def update(self, model: P, message: Message) -> Next[P]:
        if isinstance(message, ShowCode):
            return replace(model, dialog=replace(self, code=message.shown)), []
        return model, []
