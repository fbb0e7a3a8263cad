"""The six hills. Each is a table of Centennial with I’ll count, and adds one idea."""

from typing import NamedTuple

from app.learn.climb import HILLS, Climb
from games.centennial.model import RaceMatch
from threedice.dice import key_of
from threedice.games.centennial import CENTENNIAL
from threedice.match import Match
from threedice.settings import UNSAID, Setting
from threedice.text import N_, Phrase

HILL = Setting("hill", N_("Hill"), None, tuple(HILLS), UNSAID)


class Hill(NamedTuple):
    top: int
    and_back: bool
    stealing: bool
    name: Phrase
    idea: Phrase


_HILLS = (
    Hill(6, False, False, N_("Up to 6"), N_("Make each number with the dice, and climb!")),
    Hill(6, True, False, N_("To 6 and back"), N_("After 6, count back down: 5, 4, 3 …")),
    Hill(6, True, True, N_("With stealing"), N_("Now you can steal a step from the other throw!")),
    Hill(9, True, True, N_("To 9 and back"), N_("No die shows 7, 8 or 9. You have to add!")),
    Hill(12, False, True, N_("Up to 12"), N_("Big numbers often take all three dice.")),
    Hill(12, True, True, N_("The whole mountain"), N_("Up to 12, and all the way home!")),
)


def hill_of(number: int) -> Hill:
    return _HILLS[number - 1]


def match_of(climb: Climb) -> RaceMatch:
    """A child starts against the computer. Between two children the seed says who does."""
    hill, people = hill_of(climb.hill), len(climb.children)
    rules = {"top": hill.top, "oneway": not hill.and_back, "steal": hill.stealing, "manual": 1}
    table = {"people": people, "first": key_of(climb.seed) % people + 1}
    return Match.begin(CENTENNIAL, {**rules, **table}, climb.seed).follow(climb.entries)
