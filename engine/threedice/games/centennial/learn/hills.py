"""The six hills. A short course is climbed more than once, so that each takes about as long."""

from typing import NamedTuple

from threedice.games.centennial.reading import Course, course_to


class Hill(NamedTuple):
    top: int
    and_back: bool
    laps: int
    most_dice: int  # that a sum needs
    own_throws: int = 0  # with stealing, the child has so many for each of the rival's
    matching: int = 2  # the first stones, where one die is the answer

    @property
    def stealing(self) -> bool:
        return bool(self.own_throws)

    @property
    def lap(self) -> Course:
        return course_to(self.top, self.and_back)


HILLS = {
    1: Hill(6, False, laps=3, most_dice=2, matching=6),
    2: Hill(6, True, laps=2, most_dice=2),
    3: Hill(6, True, laps=2, most_dice=3, own_throws=2),
    4: Hill(9, True, laps=1, most_dice=3, own_throws=4),
    5: Hill(12, False, laps=2, most_dice=3, own_throws=4),
    6: Hill(12, True, laps=1, most_dice=3, own_throws=4),
}
PRACTICE = Hill(6, False, laps=1, most_dice=3, matching=0)  # its stones have other numbers
