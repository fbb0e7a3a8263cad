"""The Share dialog: a link to the same dice or to a replay, and its QR code."""

from functools import lru_cache

from segno import encoder

from app.messages import Open, PlayTypedSeed
from app.model import Model
from app.views.html import Html, aria, tag
from app.views.widgets import button, dialog
from threedice.links import write_link
from threedice.match import Match
from threedice.replays import write_replay
from threedice.text import _, listed

_LONGEST_CODE = 1000  # characters; a denser code does not scan from a phone's screen
_QUIET_ZONE = 4


def share(model: Model) -> Html:
    match = model.replay.whole if model.replay else model.match
    replay = model.dialog == "share-replay" and bool(match.turns)
    if replay:
        link = f"{model.address}?replay={write_replay(match)}"
        about = _("This link shows this very game, turn by turn.")
    else:
        link = f"{model.address}?{write_link(match.game, match.settings, match.seed)}"
        about = _about_the_same(match)
    code = qr_code(link) if len(link) <= _LONGEST_CODE else None
    same = _("Same dice") if match.seed else _("Same start") if match.switched else _("Same rules")
    return dialog(
        "share",
        _("Share"),
        tag(
            "div.row.tabs",
            button(same, Open("share"), aria_pressed=aria(not replay)),
            button(
                _("Replay"), Open("share-replay"), aria_pressed=aria(replay), off=not match.turns
            ),
        ),
        tag("p", about),
        code or tag("p.small", _("This link is too long for a QR code.")),
        tag(
            "input.link",
            type="text",
            readonly=True,
            value=link,
            aria_label=_("Link"),
            id=f"link-{replay:d}",
        ),
        tag(
            "div.row",
            tag("button.primary.share", _("Share…"), type="button", data_device="share"),
            tag("button", _("Copy link"), type="button", data_device="copy"),
        ),
        None if model.replay else _seed_form(model.refusal),
    )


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


def _seed_form(refusal: str) -> Html:
    return tag(
        "form",
        tag("h3", tag("label", _("Type a seed"), for_="typed-seed")),
        tag("p.refusal", refusal, id="seed-refusal", role="alert")
        if refusal
        else tag("p.small", _("Any word or number. Everyone who types it gets the same dice.")),
        tag(
            "div.row.typed",
            tag(
                "input",
                type="text",
                id="typed-seed",
                autocomplete="off",
                autocapitalize="none",
                dir="auto",
                aria_invalid=aria(refusal),
                aria_describedby="seed-refusal" if refusal else None,
            ),
            tag("button", _("Play this seed")),
        ),
        data_submit=PlayTypedSeed(),
    )


def qr_code(link: str) -> Html:
    path, box = _modules(link)
    label = _("QR code of the link")
    return tag("svg.qr", tag("path", d=path), viewBox=box, role="img", aria_label=label)


@lru_cache(maxsize=2)
def _modules(link: str) -> tuple[str, str]:
    rows = encoder.encode(link, error="L", micro=False).matrix
    size = len(rows) + 2 * _QUIET_ZONE
    path = "".join(
        f"M{x} {y}h1v1h-1z" for y, row in enumerate(rows) for x, dark in enumerate(row) if dark
    )
    return path, f"-{_QUIET_ZONE} -{_QUIET_ZONE} {size} {size}"
