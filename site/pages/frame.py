"""What surrounds every page: its head, the notice, the top bar and the footer."""

import json
from collections.abc import Mapping
from typing import NamedTuple

from app.home import poster
from app.ui.html import NOTHING, Child, Html, join, tag
from app.ui.widgets import icon
from pages.brand import NAME, PREVIEW_WIDTH, colour
from threedice.games import DAILY, GAMES
from threedice.text import N_, _

WEIGHTS = 600, 800  # of the typeface
DIALOG = tag("dialog", id="dialog", aria_labelledby="dialog-title")
_POLICY = (
    "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self' 'unsafe-inline'; "
    "object-src 'none'; base-uri 'none'; form-action 'none'"
)
_OFFLINE = {
    "storing": N_("Getting ready to play offline…"),
    "ready": N_("✓ Plays with no internet"),
    "failed": N_("Needs the internet for now"),
    "unsupported": N_(
        "This browser cannot store the games for offline play. "
        "For that, open this page in your usual browser."
    ),
    "insecure": N_("Playing with no connection needs an HTTPS address."),
    "update": N_("A new version is ready. It starts when you go to the home page."),
}


class StaticPage(NamedTuple):
    folder: str  # empty, or ending in a slash
    title: str
    description: str
    body: Html
    sheets: tuple[str, ...] = ("app/home/*.css",)  # besides app/ui, in any order
    starts_python: bool = False
    leads_to: str = ""  # the address, from the site's root, that is opened in its place
    early: Html = NOTHING  # the end of the body, which only the wait for Python needs

    @property
    def name(self) -> str:
        return self.folder.rstrip("/")


def way_home(folder: str) -> str:
    return "../" * folder.count("/") or "./"


def top_bar(folder: str, *children: Child) -> Html:
    label = _("{site} home", site=NAME)
    home = tag("a.button.plain", icon("home"), href=way_home(folder), aria_label=label)
    return tag("header.top", home, children)


def loading_bar(label: str) -> Html:
    return tag("progress", id="progress", max=100, value=0, aria_label=label)


def offline_state() -> Html:
    return tag("p.offline", (tag("span", _(text), data_when=w) for w, text in _OFFLINE.items()))


def footer(folder: str, *links: Child) -> Html:
    licences = tag("a", _("Licences"), href=f"{way_home(folder)}notices/")
    return tag("footer.foot", offline_state(), links, licences)


def translated(page: StaticPage) -> dict[str, str]:
    """All of a page that differs from language to language."""
    body = join(_notice(), page.body)
    return {
        "page": page.name,
        "title": _title(page),
        "description": page.description,
        "body": body,
        "early": page.early,
    }


class Unstarted(NamedTuple):
    """With no script to find out the reader's language, a page says these in every one."""

    no_script: str
    no_boot: str
    retry: str

    @classmethod
    def said(cls) -> "Unstarted":
        return cls(
            _("Three Dice needs JavaScript, which is switched off in this browser."),
            _("The game could not start: its first script is missing or could not be fetched."),
            _("Retry"),
        )


class Frame(NamedTuple):
    build: str
    assets: Mapping[str, str]  # each part's name in assets/
    styles: Mapping[tuple[str, ...], str]
    offered: Mapping[str, str]  # each language's own name, by its code
    unstarted: Mapping[str, Unstarted]  # by language
    site_url: str = ""  # ending in a slash, if the build was told it

    def around(self, page: StaticPage) -> str:
        """In English. boot/language.js puts the reader's language in before anything is shown."""
        html = tag(
            "html",
            tag("head", self._head(page)),
            tag("body", _notice(), page.starts_python and self._unstarted(), page.body, page.early),
            lang="en",
            data_site=way_home(page.folder),
            data_build=self.build,
            data_languages=json.dumps(self.offered),
            data_page=page.name,
            data_app=page.starts_python and "loading",
        )
        return f"<!doctype html>\n{html}\n"

    def _url(self, page: StaticPage, asset: str) -> str:
        return f"{way_home(page.folder)}assets/{self.assets[asset]}"

    def _head(self, page: StaticPage) -> Html:
        game = page.folder.partition("/")[0]
        picture = self.assets[f"preview-{game if game in GAMES else DAILY.name}"]
        # No og:url, or a preview would lead to the page without its seed or challenge.
        preview: dict[str, str | int] = {
            "type": "website",
            "site_name": NAME,
            "title": page.title,
            "description": page.description,
            "image": f"{self.site_url or way_home(page.folder)}assets/{picture}",
            "image:width": PREVIEW_WIDTH,
            "image:height": PREVIEW_WIDTH * poster.HEIGHT // poster.WIDTH,
            "image:alt": _("Two smiling pawns and three dice"),
        }
        return join(
            tag("meta", charset="utf-8"),
            tag("meta", http_equiv="Content-Security-Policy", content=_POLICY),
            tag(
                "meta",
                name="viewport",
                content="width=device-width, initial-scale=1, viewport-fit=cover",
            ),
            # The site has a dark theme of its own, and Dark Reader would recolour seats and codes.
            tag("meta", name="darkreader-lock"),
            tag("title", _title(page)),
            tag("meta", name="description", content=page.description),
            (tag("meta", property=f"og:{name}", content=text) for name, text in preview.items()),
            tag("meta", name="twitter:card", content="summary_large_image"),
            (
                tag(
                    "meta",
                    name="theme-color",
                    content=colour("paper", scheme == "dark"),
                    media=f"(prefers-color-scheme: {scheme})",
                )
                for scheme in ("light", "dark")
            ),
            # The browser looks no further ahead on a page with a policy. So the scripts and the
            # typeface are asked for before the styles are read, and the rest after the boot script.
            tag("link", rel="preload", href=self._url(page, "boot"), as_="script"),
            # A typeface that came after the first frame would have the page laid out twice.
            (
                tag("link", rel="preload", href=self._url(page, font), as_="font", crossorigin=True)
                for font in (f"font-{weight}" for weight in WEIGHTS)
            ),
            page.starts_python and self._python(page),
            tag("style", Html(self.styles[page.sheets])),
            tag("script", src=self._url(page, "boot")),
            tag("style", self._fonts(page)),
            tag("link", rel="icon", href=self._url(page, "icon"), type="image/svg+xml"),
            tag("link", rel="apple-touch-icon", href=self._url(page, "icon-180")),
            tag("link", rel="manifest", href=f"{way_home(page.folder)}manifest.webmanifest"),
        )

    def _fonts(self, page: StaticPage) -> Html:
        return Html(
            "".join(
                f"@font-face{{font-family:Nunito;font-weight:{weight};font-display:swap;"
                f"src:url({self._url(page, f'font-{weight}')})}}"
                for weight in WEIGHTS
            )
        )

    def _python(self, page: StaticPage) -> Html:
        return join(
            # The body is hidden until it has been read, so an earlier frame would be wasted.
            # Nothing has this id: the browser waits for it until the page ends.
            tag("link", rel="expect", href="#end", blocking="render"),
            tag("script", type="module", src=self._url(page, "start")),
            tag("script", type="py", src=self._url(page, "main"), async_="false"),
        )

    def _unstarted(self) -> Html:
        said = self.unstarted.items()
        no_boot = (
            tag("p", words.no_boot, " ", tag("a", words.retry, href=""), lang=code)
            for code, words in said
        )
        no_script = (tag("p", words.no_script, lang=code) for code, words in said)
        return join(
            tag("div.notice.unstarted", tag("div", no_boot), role="alert"),
            tag(
                "noscript",
                tag("style", Html(".unstarted{display:none}")),
                tag("div.notice", tag("div", no_script), role="alert"),
            ),
        )


def _title(page: StaticPage) -> str:
    return f"{page.title} · {NAME}" if page.folder else page.title


def _notice() -> Html:
    buttons = (
        tag("button.primary", _("Retry"), type="button", data_device="reload", hidden=True),
        tag("button", _("Dismiss"), type="button", data_device="dismiss"),
    )
    told = tag("div"), buttons
    return tag("div.notice", told, id="notice", role="alert", hidden=True, data_testid="notice")
