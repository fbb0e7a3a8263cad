"""A notice stands until it is dismissed, so it has to follow a change of language."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from app.effects import ForBrowser, Notice, Reword


class Wording(str):
    """What `say` gives in today's language. It can be asked again in another."""

    say: Callable[[], str]

    def __new__(cls, say: Callable[[], str]) -> Wording:
        wording = super().__new__(cls, say())
        wording.say = say
        return wording


class Noticeboard:
    """Every notice given. Only the page knows which of them still stand."""

    def __init__(self) -> None:
        self._given: dict[str, Notice] = {}  # by the words that the page has

    def note(self, reply: Sequence[ForBrowser]) -> None:
        self._given |= {each.text: each for each in reply if isinstance(each, Notice)}

    def reworded(self) -> list[Reword]:
        before = self._given
        self._given = {notice.text.say(): notice for notice in before.values()}
        return [
            Reword(old, notice.text.say(), notice.offer[0].say() if notice.offer else "")
            for old, notice in before.items()
        ]
