"""Five of a Kind in the page: tap a die to mark its face, then score it."""

from app.core.messages import Message, Move
from app.core.page import Next
from app.odds.view import chance_badge
from app.table.dice import thrown
from app.table.game_view import GameView
from app.table.messages import Choose
from app.table.model import Table
from app.table.seats import seat_element, turn_prompt
from app.table.table_view import Pacing, Picking, TableView
from app.ui.html import Child, Html, tag
from app.ui.sounds import Note, Sound, pitch
from app.ui.widgets import button
from threedice.frozen import replace
from threedice.game import Turn
from threedice.games.five import FIVE, Scored, Scores
from threedice.text import N_, _

FiveTable = Table[Scores, Scored, str]  # what is picked is the face that is marked


class Mark(Move):
    face: str


def _mark(model: FiveTable, message: Message) -> Next[FiveTable]:
    marks = isinstance(message, Mark) and model.asks
    return replace(model, picks=message.face) if marks else model, []


def _board(model: FiveTable) -> Child:
    seats = (
        seat_element(
            model,
            seat,
            "li.score",
            model.pawn(seat),
            tag("bdi", model.player(seat).name),
            chance_badge(model, seat),
            tag("b", total),
        )
        for seat, total in enumerate(model.shown.state.totals, 1)
    )
    return tag("ol", seats)


def _die(model: FiveTable, turn: Turn, place: int) -> Html:
    if not model.asks:
        return thrown(model, turn, place)
    face = str(model.match.state.faces[place])
    marked = face == model.picks
    die = thrown(model, turn, place)
    return button(die, Mark(face), kind="mark", aria_pressed=marked, data_focus=place == 0)


def _score_button(model: FiveTable) -> Child:
    points = model.match.state.points(model.picks) if model.picks else 0
    label = _("Score {points}", points=points)
    return model.asks and button(
        label, Choose(model.picks), kind="primary", off=not model.picks, id="score"
    )


TABLE = TableView(
    game=FIVE,
    sample=(6, 6, 2, 6, 3),
    board=_board,
    prompt=lambda model: _("Tap a die, then Score.") if model.asks else turn_prompt(model),
    roll_label=lambda state: _("Roll five dice"),
    pacing=Pacing(sound=lambda event: Sound([Note(0, 0.2, pitch(event.points))])),
    picking=Picking(blank="", update=_mark, die=_die, button=_score_button),
)
VIEW = GameView(
    table=TABLE,
    pitch=N_("Throw five dice, and score the best of them."),
    rules=lambda settings: [_("The first to {goal} wins.", goal=settings["goal"])],
)
