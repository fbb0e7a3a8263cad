"""Under a solved daily: the streak, the time until the next, and the tries of all days."""

from collections import Counter
from datetime import date

from app.core.device import Day
from app.core.messages import Open
from app.daily.days import play_todays, streak_in_words
from app.daily.document import Dailies, Solved
from app.ui.amounts import tries_taken
from app.ui.html import Html, fill, tag
from app.ui.widgets import button, icon
from threedice.dailies import read_day
from threedice.text import _, ngettext

_MOST = 5  # tries that have a bar; the last has any more too


def days_so_far(dailies: Dailies, day: date, today: Day) -> Html:
    label = icon("calendar"), streak_in_words(dailies.streak(today))
    streak = button(label, Open("calendar"), kind="link", id="streak")
    next_one = tag("p", fill(_("Next puzzle in {time}"), time=tag("b", id="until-midnight")))
    if read_day(today.date) not in dailies.results:
        next_one = play_todays(today, kind="link")
    return tag("div.days-so-far", tag("div", streak, next_one), _chart(dailies, day))


def _chart(dailies: Dailies, day: date) -> Html:
    tries = {d: min(r.tries, _MOST) for d, r in dailies.results.items() if isinstance(r, Solved)}
    days = Counter(tries.values())

    def bar(taken: int) -> Html:
        share = days[taken] / max(days.values(), default=1)
        label, said = str(taken), tries_taken(taken)
        if taken == _MOST:
            label, said = f"{taken}+", _("{tries} or more", tries=said)
        told = ngettext("{tries}: {n} day", "{tries}: {n} days", days[taken], tries=said)
        parts = tag("i", style=f"--share:{share:.2f}"), label
        seen, is_this = tag("span", parts, aria_hidden=True), taken == tries.get(day)
        return tag("li", seen, tag("span.unseen", told), aria_current=is_this or None)

    bars = tag("ol", map(bar, range(1, _MOST + 1)))
    return tag("figure.tries-chart", bars, tag("figcaption.small", _("Tries you usually take")))
