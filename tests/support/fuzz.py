"""Stored JSON, damaged as a slip of the hand or a full disk would damage it."""

import json

from hypothesis import strategies as st

ANYTHING = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(st.characters(), max_size=6),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=4), inner),
    max_leaves=4,
)


def _places(value):
    if isinstance(value, dict | list):
        for key in list(value) if isinstance(value, dict) else range(len(value)):
            yield value, key
            yield from _places(value[key])


@st.composite
def damaged(draw, document):
    text = json.dumps(document)
    kind = draw(st.sampled_from(["replace", "replace", "remove", "splice"]))
    if kind == "splice":
        at = draw(st.integers(0, len(text)))
        return text[:at] + draw(st.text(max_size=3)) + text[at + draw(st.integers(0, 9)) :]
    copy = json.loads(text)
    holder, key = draw(st.sampled_from(list(_places(copy))))
    if kind == "remove":
        del holder[key]
    else:
        holder[key] = draw(ANYTHING)
    return json.dumps(copy)
