"""A link as a QR code."""

from functools import lru_cache

from app.ui.html import Html, tag
from threedice.text import _

_LONGEST = 1000  # characters; a denser code does not scan from a phone's screen
_DENSE = 150
_QUIET_ZONE = 4


def qr_code(link: str) -> Html:
    if len(link) > _LONGEST:
        return tag("p.small", _("This link is too long for a QR code."))
    path, box = _modules(link)
    label = _("QR code of the link")
    return tag("svg.qr", tag("path", d=path), viewBox=box, role="img", aria_label=label)


@lru_cache(maxsize=4)
def _modules(link: str) -> tuple[str, str]:
    from segno import encoder  # late: no roll needs it

    # A name changes a link at every key, and trying all eight masks is most of the work. A packed
    # game looks like noise under any of them.
    mask = 2 if len(link) > _DENSE else None
    rows = encoder.encode(link, error="L", micro=False, mask=mask).matrix
    size = len(rows) + 2 * _QUIET_ZONE
    path = "".join(
        f"M{x} {y}h1v1h-1z" for y, row in enumerate(rows) for x, dark in enumerate(row) if dark
    )
    return path, f"-{_QUIET_ZONE} -{_QUIET_ZONE} {size} {size}"
