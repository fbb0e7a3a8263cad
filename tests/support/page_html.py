"""HTML as a browser parses it.

Two traps in selectolax 1.0.2: `:is(a, b) c` and `:has(a) c` can miss a `c` that is not a child,
so write `:is(a c, b c)`; and `a, b` lists an element twice if it matches both.
"""

from functools import lru_cache

from selectolax.lexbor import LexborHTMLParser


@lru_cache(maxsize=64)
def parsed(html):
    """The tree is shared: `clone()` it to change it."""
    return LexborHTMLParser(html)


def words(node):
    """Of a tree or an element. A tag counts as a space."""
    return " ".join(node.text(separator=" ").split())


def values(node, selector, attribute=None):
    """Of each element that matches: that attribute, or else its text."""
    return [each.attributes[attribute] if attribute else each.text() for each in node.css(selector)]
