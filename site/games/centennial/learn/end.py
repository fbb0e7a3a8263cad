"""The end of a climb: the stars, whoever has won, and the way on."""

from app.learn.climb import HILLS
from app.playing.page import EndOverlay
from app.playing.result import confetti, crowned, end_sheet, headline
from app.ui.html import Html, tag
from app.ui.widgets import button, icon, not_saved, short_name
from games.centennial.learn import words
from games.centennial.learn.messages import ClimbHill
from games.centennial.learn.model import LearnTable
from games.centennial.learn.pictures import STAR, hill_picture
from threedice.text import _

_ONE_ROW, _DRAWN = 8, 24  # stars at most; the number says the rest


class Summit(EndOverlay[LearnTable]):
    def view(self, model: LearnTable) -> Html:
        winner, hill = model.match.state.winner, model.climb.hill
        title = crowned(model.player(winner), model.looks[winner])
        if winner not in model.seats_of_children:
            first = _("{name} got there first.", name=model.player(winner).name)
            title = headline(model.looks[1], _("Good climbing!"), first)
        has_next = hill + 1 in HILLS
        goes_on = has_next and all(_came_easily(model, s) for s in model.seats_of_children)
        again = button(
            [icon("again"), _("Again")],
            ClimbHill(hill),
            kind="" if goes_on else "primary",
            data_testid="play-again",
            data_key="n",
        )
        onward = has_next and button(
            [hill_picture(hill + 1), _("Next hill")],
            ClimbHill(hill + 1),
            kind="primary" if goes_on else "",
            id="next-hill",
        )
        return end_sheet(
            title,
            [_stars(model, seat) for seat in model.seats_of_children],
            confetti(),
            model.device.cannot_save and not_saved(),
            tag("div.row.last", again, onward),
        )


def _came_easily(model: LearnTable, seat: int) -> bool:
    return 2 * model.climb.stars_of(seat) >= len(model.climb.answers_of(seat))


def _stars(model: LearnTable, seat: int) -> Html:
    """Only those that were earned: a row of empty ones would be a mark."""
    n, shared = model.climb.stars_of(seat), model.match.seating.shared
    drawn = [tag("span", STAR, style=f"--n:{place}") for place in range(min(n, _DRAWN))]
    across = len(drawn) if len(drawn) <= _ONE_ROW else (len(drawn) + 1) // 2
    who = shared and [model.pawn(seat, "glad"), short_name(model.players, seat), " "]
    said = tag("b", words.stars(n) if n else _("You kept going to the end!"))
    rows = bool(n) and tag("div", drawn, style=f"--across:{across}")
    return tag("div.earned", rows, tag("p", who, said))
