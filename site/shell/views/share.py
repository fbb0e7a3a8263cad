"""The Share dialog: a link to the same dice or to a replay, and its QR code."""

from functools import lru_cache

from segno import encoder

from shell.model import Model
from shell.views.html import Html, aria, tag
from shell.views.parts import button, dialog
from threedice.keeping.replays import write_replay
from threedice.links import write_link
from threedice.match import Match
from threedice.words import listed

_LONGEST_CODE = 1000  # characters; a denser code does not scan from a phone's screen
_QUIET_ZONE = 4


def share(model: Model, match: Match, address: str) -> Html:
    replay = model.dialog == "share-replay" and bool(match.turns)
    if replay:
        link = f"{address}?replay={write_replay(match)}"
        about = "This link shows this very game, turn by turn."
    else:
        link = f"{address}?{write_link(match.game, match.settings, match.seed)}"
        about = _about_the_same(match)
    code = qr_code(link) if len(link) <= _LONGEST_CODE else None
    return dialog(
        "share",
        "Share",
        tag(
            "div.row.tabs",
            button(
                "Same dice" if match.seed else "Same start" if match.switched else "Same rules",
                "open",
                "share",
                aria_pressed=aria(not replay),
            ),
            button(
                "Replay", "open", "share-replay", aria_pressed=aria(replay), off=not match.turns
            ),
        ),
        tag("p", about),
        code or tag("p.small", "This link is too long for a QR code."),
        tag(
            "input.link",
            type="text",
            readonly=True,
            value=link,
            aria_label="Link",
            id=f"link-{replay:d}",
        ),
        tag(
            "div.row",
            tag(
                "button.primary.share",
                "Share…",
                type="button",
                data_device="share",
                data_value=link,
            ),
            tag("button", "Copy link", type="button", data_device="copy", data_value=link),
        ),
        None if model.watching else _seed_form(model.refusal),
    )


def _about_the_same(match: Match) -> str:
    if not match.switched:
        return f"This link starts a game with the same {'dice and ' if match.seed else ''}rules."
    rules = listed(match.game.setting(name).label for name, _ in match.switched)
    return (
        f"This link starts a game with {'the same dice and ' if match.seed else ''}the rules as "
        f"they were at the start. Your switch of {rules} in mid-game is only in the replay."
    )


def _seed_form(refusal: str) -> Html:
    return tag(
        "form",
        tag("h3", tag("label", "Type a seed", for_="typed-seed")),
        tag("p.refusal", refusal, id="seed-refusal", role="alert")
        if refusal
        else tag("p.small", "Any word or number. Everyone who types it gets the same dice."),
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
            tag("button", "Play this seed"),
        ),
        data_submit="seed",
    )


@lru_cache(maxsize=2)
def qr_code(link: str) -> Html:
    rows = encoder.encode(link, error="L", micro=False).matrix
    size = len(rows) + 2 * _QUIET_ZONE
    path = "".join(
        f"M{x} {y}h1v1h-1z" for y, row in enumerate(rows) for x, dark in enumerate(row) if dark
    )
    box = f"-{_QUIET_ZONE} -{_QUIET_ZONE} {size} {size}"
    return tag(
        "svg.qr", tag("path", d=path), viewBox=box, role="img", aria_label="QR code of the link"
    )
