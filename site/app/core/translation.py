"""A language's catalogue, as the build writes it from the .po file."""

import json

from threedice.text import Catalogue

CONTEXT = "\x04"  # between a context and its message, as in gettext's own files
COUNTS = 200  # a larger count takes the form of the one in 100 to 199 that ends as it does


class Translation(Catalogue):
    """What it lacks is said in English. static/js/text.js reads the same JSON."""

    def __init__(self, text: str) -> None:
        read = json.loads(text)
        self._messages: dict[str, list[str]] = read["messages"]  # each with its plural forms
        self._plural: str = read["plural"]  # a digit for each count: the form that it takes

    def gettext(self, message: str, /) -> str:
        return self._messages.get(message, (message,))[0]

    def ngettext(self, one: str, many: str, n: int, /) -> str:
        if forms := self._messages.get(one):
            return forms[int(self._plural[n if n < 100 else 100 + n % 100])]
        return one if n == 1 else many

    def pgettext(self, context: str, message: str, /) -> str:
        return self._messages.get(context + CONTEXT + message, (message,))[0]
