"""A hill on the table. The stored climb is the truth, and the beats catch up with it."""

from app.learn.climb import Climb
from app.playing.page import PlayingPage, Wait
from games.centennial.learn.beats import Beat
from games.centennial.learn.hills import questions_of
from games.centennial.learn.tasks import LearningRead
from threedice.games.centennial.learn.hills import HILLS, PRACTICE, Hill
from threedice.games.centennial.learn.questions import Question
from threedice.games.centennial.learn.race import Standing
from threedice.games.centennial.reading import PICKS

NUDGE, SHOW = 1, 2  # the misses after which the coach does that


class LearnTable(PlayingPage, kw_only=True):
    climb: Climb
    race: Standing
    stored: LearningRead
    earned: tuple[int, ...] = ()  # each child's stars, from all their climbs
    spare_seed: str
    by_link: bool = False  # so it keeps its hill and dice, whoever is chosen to climb
    beats: tuple[Beat, ...] = ()  # still to be shown, the one on show first
    picked: str = ""  # dice by their letters, in the order picked
    robots_hops: int = 0  # since the last answer

    @property
    def position(self) -> Standing:
        return self.race

    @property
    def is_over(self) -> bool:
        return bool(self.race.winners)

    @property
    def wait(self) -> Wait | None:
        return self.beat and Wait(self.beats, self.beat.lasts)

    @property
    def hill(self) -> Hill:
        hill = PRACTICE if self.climb.practice else HILLS[self.climb.hill]
        return hill._replace(laps=1) if self.climb.plain_dice else hill

    @property
    def is_the_last_hill(self) -> bool:
        return self.climb.hill == max(HILLS) and not self.climb.practice

    @property
    def beat(self) -> Beat | None:
        return self.beats[0] if self.beats else None

    @property
    def shown(self) -> Standing:
        return self.beat.about if self.beat else self.race

    @property
    def lap(self) -> int:
        """Of the child who is on show, counted from 0."""
        laps_done = self.shown.steps[self.shown.seat - 1] // len(self.hill.lap)
        return min(laps_done, self.hill.laps - 1)

    @property
    def can_roll(self) -> bool:
        return not (self.beats or self.is_over) and self.climb.turns < self.race.turn

    @property
    def question(self) -> Question | None:
        """That can be answered now."""
        return None if self.beats or self.is_over or self.can_roll else self.race.question

    @property
    def way(self) -> str:
        """The dice that the coach would show, by their letters."""
        return "".join(PICKS[place] for place in self.race.question.way)

    @property
    def is_matching(self) -> bool:
        """On the first lap of all, before any adding."""
        return self.hill is HILLS[1] and not self.lap

    @property
    def shows_how(self) -> bool:
        """A beginner is shown their first match, their first sum and their first “no”."""
        seat = self.race.seat
        if self.hill is not HILLS[1] or not self.is_beginner(seat):
            return False
        earlier = questions_of(self.climb)[: len(self.climb.answers_of(seat))]
        return all(len(each.way) != len(self.way) for each in earlier)

    @property
    def shows_a_hand(self) -> bool:
        return bool(self.question) and (self.climb.misses >= SHOW or self.shows_how)

    @property
    def under_way(self) -> bool:
        """Until then the hill's idea is on show, which a slip of the finger must not roll away."""
        return bool(self.climb.turns)

    @property
    def seats_of_children(self) -> range:
        return range(1, len(self.climb.children) + 1)

    @property
    def is_shared(self) -> bool:
        return len(self.climb.children) > 1

    def is_beginner(self, seat: int) -> bool:
        return self.earned[seat - 1] == self.climb.earned(seat).stars and not self.climb.before
