"""What the dice's letters stand for. They are L, C and R in every language, as on boxed dice."""

from app.ui.dice import die
from app.ui.html import NOTHING, Html, tag
from threedice.text import cached_in_each_language, pgettext


def meanings() -> dict[str, str]:
    # Translators: what the letter L on a die stands for. The three have to fit on one line.
    left = pgettext("on a die", "left")
    return {"L": left, "C": pgettext("on a die", "center"), "R": pgettext("on a die", "right")}


@cached_in_each_language
def legend() -> Html:
    """A language whose words begin with those letters needs none."""
    words = meanings()
    if all(word.upper().startswith(letter) for letter, word in words.items()):
        return NOTHING
    items = [tag("span", die(1, letter), " ", word) for letter, word in words.items()]
    return tag("span.letters", items, id="legend")
