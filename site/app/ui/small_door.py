"""A door of one line on the home page, under those of the games."""

from app.ui.html import Attribute, Html, tag


def small_door(
    picture: Html,
    title: str,
    state: str,
    label: str,
    to: str,
    done: bool = False,
    **more: Attribute,
) -> Html:
    words = tag("div", tag("h2", title), tag("span.state", state))
    parts = picture, words, tag("span.button" if done else "span.button.primary", label)
    return tag("a.small-door", parts, href=to, data_done=done, **more)
