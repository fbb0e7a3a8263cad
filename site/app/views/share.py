"""The Share dialog: a message, its link and a QR code, on a page for each thing to send."""

from app.formats.checked_json import checksum
from app.messages import Open, Sign, TakeSeat
from app.model import Model, Sharing
from app.seat_offer import is_under_way
from app.views.html import Child, Html, aria, fill, tag
from app.views.letters import Letter, letter, on_offer, own_seat
from app.views.qr import qr_code
from app.views.seed_form import seed_form
from app.views.widgets import button, dialog, name_field
from threedice.names import isolated
from threedice.text import _


def share(model: Model) -> Html:
    match = model.whole
    offered = on_offer(model)
    ready = [kind for kind in offered if kind != "replay" or match.turns]
    kind = next((kind for kind in ready if kind == model.dialog), ready[0])
    same = _("Same dice") if match.seed else _("Same start") if match.switched else _("Same rules")
    labels: dict[Sharing, str] = {
        "seat": _("A seat"),
        "answer": _("Answer"),
        "result": _("Result"),
        "challenge": _("Challenge"),
        "replay": _("Replay"),
        "dice": same,
    }
    tabs = (
        button(
            labels[each],
            Open(each),
            aria_pressed=aria(each == kind),
            off=each not in ready,
            id=f"tab-{each}",
        )
        for each in labels
        if each in offered
    )
    return dialog("share", _("Share"), tag("div.row.tabs", tabs), _page(model, kind))


def _page(model: Model, kind: Sharing) -> Child:
    sent = letter(model, kind)
    if kind == "seat" and is_under_way(model.match):
        start = button(_("Start a game for several phones"), TakeSeat(1), kind="primary")
        return [
            tag("p", sent.about),
            tag("p", _("This game is under way, and is kept.")),
            tag("div.row", start),
        ]
    # Whoever sends a seat, in any way, takes their own, or the phones would play different games.
    seat = TakeSeat(own_seat(model.match)) if kind == "seat" else None
    return [
        tag("p.about", sent.about),
        sent.signed and _signature(model),
        tag("p.message", _signed(model, sent), id="message"),
        tag("div.row", button(_("Show the QR code"), seat, id="show-qr"))
        if seat and not model.match.seating.friends
        else qr_code(sent.link),
        _link(sent, seat),
        kind in ("dice", "seat")
        and not model.replay
        and seed_form(model.refusal, _("Play this seed")),
        tag(
            "div.row.last",
            tag(
                "button.primary.share",
                _("Share…"),
                type="button",
                data_device="share",
                data_do=seat,
            ),
            tag(
                "button", _("Copy message"), type="button", data_device="copy-message", data_do=seat
            ),
            tag("button", _("Copy link"), type="button", data_device="copy", data_do=seat),
        ),
    ]


def _signed(model: Model, sent: Letter) -> str:
    name = sent.signed and model.stored.attempt.signed
    return (
        _("From {name}: {message}", name=isolated(name), message=sent.message)
        if name
        else sent.message
    )


def _link(sent: Letter, seat: TakeSeat | None) -> Html:
    """Another link is another field, as a field keeps its text."""
    id = f"link-{checksum(sent.link)}"
    return tag(
        "input.link",
        type="text",
        readonly=True,
        value=sent.link,
        aria_label=_("Link"),
        id=id,
        data_do=seat,
    )


def _signature(model: Model) -> Html:
    """Empty for each game, so that no name leaves the device unasked."""
    stored = model.stored
    known = (*(save.attempt.signed for save in stored.saves), stored.people.lone_player.name)
    usual = "" if model.signature else next(filter(None, known), "")
    field = name_field(
        "signature",
        model.signature,
        Sign(),
        placeholder=_("Your name"),
        aria_label=_("Your name, if you like"),
    )
    again = usual and button(
        tag("span", fill(_("Sign as {name}"), name=tag("bdi", usual))), Sign(usual), id="sign-as"
    )
    return tag("div.row.typed", field, again)
