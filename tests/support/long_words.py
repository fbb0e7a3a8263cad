"""A made-up language: English with longer words, and an accent on every letter."""

import re

from babel.messages import Catalog

from builder.catalogues import forms
from builder.languages import edition
from builder.messages import template

CODE = "eo"  # any that the site lacks
GROWTH = 1.4
_ACCENTED = str.maketrans(
    "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ",
    "áƀçđéƒğĥíĵķĺɱñóþǫŕšţúṽŵẋýžÁƁÇĐÉƑĞĤÍĴĶĹṀÑÓÞǪŔŠŢÚṼŴẊÝŽ",
)
_WORD = re.compile(r"\{+\w+\}+|\]\([^)]*\)|&\w+;|([A-Za-z]+)")


def _longer(found):
    word = found[1]
    if not word:
        return found[0]
    return (word + word.lower())[: round(len(word) * GROWTH)].translate(_ACCENTED)


def long_words():
    source, catalogue = template(), Catalog(CODE)
    for message in source:
        if message.id:
            said = tuple(_WORD.sub(_longer, form) for form in forms(message.id))
            catalogue.add(message.id, said if said[1:] else said[0], context=message.context)
    return edition(CODE, "Long words", catalogue, source)
