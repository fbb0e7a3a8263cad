"""A hill on the table. The stored climb is the truth, and the beats catch up with it."""

from app.core.messages import Message, Move
from app.core.page import SidePage
from app.learn.climb import NOT_THERE, Climb
from app.learn.learning import Learning
from app.learn.stars import Stars
from app.players.looks import Looks
from app.players.people import People
from app.ui.html import Html
from app.ui.pawn import Mood, pawn
from games.centennial.learn.beats import Beat
from games.centennial.learn.coach import SHOW, Question, question_of
from games.centennial.learn.hills import Hill, hill_of
from games.centennial.model import RaceMatch
from threedice.seats import Player


# fmt: off
class PickDie(Move):
    letter: str
class NotThere(Move): ...
class ClimbHill(Message):
    hill: int
# fmt: on


class LearnTable(SidePage, kw_only=True):
    climb: Climb
    match: RaceMatch
    learning: Learning
    stars: Stars
    people: People
    someone_removed: bool  # and can still be put back
    players: tuple[Player, ...]
    looks: Looks
    earned: tuple[int, ...]  # each child's stars, from all their climbs
    spare_seed: str
    beats: tuple[Beat, ...] = ()  # still to be shown, the one on show first
    picked: str = ""  # dice by their letters, in the order picked
    timer_token: int = 0

    @property
    def position(self) -> RaceMatch:
        return self.match

    @property
    def hill(self) -> Hill:
        return hill_of(self.climb.hill)

    @property
    def beat(self) -> Beat | None:
        return self.beats[0] if self.beats else None

    @property
    def question(self) -> Question | None:
        """That can be answered now."""
        return None if self.beats else question_of(self.match)

    @property
    def points(self) -> bool:
        """Whether a hand shows the answer. A beginner's first find and first “no” get one too."""
        if not (question := self.question):
            return False
        is_new = self.climb.hill == 1 and self.is_beginner(question.seat)
        kinds = {answer.number != NOT_THERE for answer in self.climb.answers_of(question.seat)}
        return self.climb.misses >= SHOW or (is_new and bool(question.ways) not in kinds)

    @property
    def can_roll(self) -> bool:
        return not (self.beats or self.match.choosing or self.match.winner)

    @property
    def under_way(self) -> bool:
        """Until then the hill's idea is on show, which a slip of the finger must not roll away."""
        return bool(self.match.turns)

    @property
    def seats_of_children(self) -> list[int]:
        return self.match.seating.people

    def is_beginner(self, seat: int) -> bool:
        return self.earned[seat - 1] == self.climb.earned(seat).stars and not self.climb.before

    def player(self, seat: int) -> Player:
        return self.players[seat - 1]

    def pawn(self, seat: int, mood: Mood = "calm") -> Html:
        return pawn(self.looks[seat], mood)
