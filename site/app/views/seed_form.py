"""Where a seed is typed."""

from app.messages import PlayTypedSeed
from app.views.html import Html, aria, tag
from threedice.text import _


def seed_form(refusal: str, action: str, heading: str = "h3", current: str = "") -> Html:
    return tag(
        "form",
        tag(heading, tag("label", _("Type a seed, or paste a link"), for_="typed-seed")),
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
                placeholder=current or None,
                aria_invalid=aria(refusal),
                aria_describedby="seed-refusal" if refusal else None,
            ),
            tag("button", action),
        ),
        id="seed-form",
        data_submit=PlayTypedSeed(),
    )
