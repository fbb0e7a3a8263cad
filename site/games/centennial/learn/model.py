"""A hill on the table. The stored climb is the truth, and the beats catch up with it."""

from app.learn.climb import NOT_THERE, Climb
from app.playing.page import PlayingPage, Wait
from games.centennial.learn.beats import Beat
from games.centennial.learn.coach import SHOW, Question, question_of
from games.centennial.learn.hills import Hill, hill_of
from games.centennial.learn.tasks import LearningRead
from games.centennial.model import RaceMatch


class LearnTable(PlayingPage, kw_only=True):
    climb: Climb
    match: RaceMatch
    stored: LearningRead
    earned: tuple[int, ...] = ()  # each child's stars, from all their climbs
    spare_seed: str
    beats: tuple[Beat, ...] = ()  # still to be shown, the one on show first
    picked: str = ""  # dice by their letters, in the order picked

    @property
    def position(self) -> RaceMatch:
        return self.match

    @property
    def is_over(self) -> bool:
        return bool(self.match.winner)

    @property
    def wait(self) -> Wait | None:
        return self.beat and Wait(self.beats, self.beat.lasts)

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
    def shows_a_hand(self) -> bool:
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
