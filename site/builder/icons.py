"""The app's icon, in the sizes that browsers ask for, and the manifest for installing it."""

import base64
import json
from collections.abc import Mapping

from builder.cache import cached
from builder.output import Output
from builder.paths import SITE
from builder.tools import node
from pages.brand import DESCRIPTION, NAME, colour, logo
from threedice.games import DAILY, GAMES
from threedice.text import _

_SIZES = (180, 192, 512)


def add_icons(output: Output) -> dict[str, str]:
    """Returns each icon's name in assets/."""
    job = {"svg": logo(), "sizes": _SIZES}
    inputs = json.dumps(job), SITE / "builder" / "node" / "png.mjs", SITE / "package-lock.json"
    drawn = json.loads(cached("icons", inputs, lambda: node("png.mjs", job).encode()))
    files = {
        f"icon-{size}": output.asset(f"icon-{size}.png", base64.b64decode(png))
        for size, png in zip(_SIZES, drawn, strict=True)
    }
    return files | {"icon": output.asset("icon.svg", logo())}


def add_manifest(output: Output, files: Mapping[str, str], code: str) -> str:
    """In the language that is in use, which is `code`. Returns its path."""
    manifest = {
        "lang": code,
        "name": NAME,
        "short_name": NAME,
        "description": _(DESCRIPTION),
        "start_url": "./",
        "scope": "./",
        "display": "standalone",
        "background_color": colour("paper"),
        "theme_color": colour("felt"),
        "icons": [
            {
                "src": f"assets/{files[f'icon-{size}']}",
                "sizes": f"{size}x{size}",
                "type": "image/png",
                "purpose": purpose,
            }
            for size in _SIZES[1:]
            for purpose in ("any", "maskable")
        ],
        "shortcuts": [
            {"name": _("Today’s daily"), "url": f"{DAILY.name}/daily/"},
            *({"name": _(game.title), "url": f"{name}/"} for name, game in GAMES.items()),
        ],
    }
    path = "manifest.webmanifest" if code == "en" else f"manifest.{code}.webmanifest"
    output.add(path, json.dumps(manifest, indent=1))
    return path
