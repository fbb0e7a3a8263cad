"""The app's icon, the pictures for link previews, and the manifest for installing it."""

import base64
import json
from collections.abc import Mapping

from app.home.poster import poster
from builder.cache import cached
from builder.output import Output
from builder.paths import SITE
from builder.tools import node
from games import VIEWS
from pages.brand import DESCRIPTION, NAME, PREVIEW_WIDTH, as_a_file, colour, logo
from threedice.games import DAILY, GAMES
from threedice.text import _

_SIZES = (180, 192, 512)


def add_icons(output: Output) -> dict[str, str]:
    """Returns each picture's name in assets/."""
    icon = as_a_file(logo())
    pictures = {f"icon-{size}": (icon, size) for size in _SIZES}
    pictures |= {
        f"preview-{name}": (as_a_file(poster(view)), PREVIEW_WIDTH) for name, view in VIEWS.items()
    }
    job = {"pictures": list(pictures.values())}
    inputs = json.dumps(job), SITE / "builder" / "node" / "png.mjs", SITE / "package-lock.json"
    drawn = json.loads(cached("icons", inputs, lambda: node("png.mjs", job).encode()))
    files = {
        name: output.asset(f"{name}.png", base64.b64decode(png))
        for name, png in zip(pictures, drawn, strict=True)
    }
    return files | {"icon": output.asset("icon.svg", icon)}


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
        "theme_color": colour("paper"),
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
            {"name": _("Today’s puzzle"), "url": f"{DAILY.name}/daily/"},
            *({"name": _(game.title), "url": f"{name}/"} for name, game in GAMES.items()),
        ],
    }
    path = "manifest.webmanifest" if code == "en" else f"manifest.{code}.webmanifest"
    output.add(path, json.dumps(manifest, indent=1))
    return path
