"""The scripts' own sentences, which a page has to carry because they are said without Python."""

from babel.messages.extract import extract_from_dir

from builder.paths import SITE
from threedice.text import _, ngettext


def script_words() -> dict[str, str]:
    """By their English, and only where they differ from it. static/js/text.js reads them."""
    words = {}
    for _file, _line, message, *_rest in extract_from_dir(
        SITE / "static", [("**.js", "javascript")]
    ):
        if isinstance(message, str):
            words[message] = _(message)
        else:
            one, many = message
            words |= {one: ngettext(one, many, 1), many: ngettext(one, many, 2)}
    return {english: said for english, said in words.items() if said != english}
