"""What each hill is called, and where a stored climb stands on it."""

from app.learn.climb import Climb
from threedice.games.centennial.learn.hills import HILLS
from threedice.games.centennial.learn.plain_dice import plain_standing
from threedice.games.centennial.learn.questions import Question, deal, deal_practice
from threedice.games.centennial.learn.race import Standing, standing_after
from threedice.settings import UNSAID, Setting
from threedice.text import N_

HILL = Setting("hill", N_("Hill"), None, tuple(HILLS), UNSAID)
NAMES = {
    1: N_("Up to 6"),
    2: N_("To 6 and back"),
    3: N_("With stealing"),
    4: N_("To 9 and back"),
    5: N_("Up to 12"),
    6: N_("The whole mountain"),
}
IDEAS = {
    1: N_("Find each number on the dice, and climb!"),
    2: N_("Add two dice. After 6, count back down."),
    3: N_("Now {name} throws too. Use those dice to steal a step!"),
    4: N_("No die shows 7, 8 or 9. You have to add!"),
    5: N_("Big numbers often take all three dice."),
    6: N_("Up to 12, and all the way home!"),
}


def questions_of(climb: Climb) -> tuple[Question, ...]:
    return deal_practice(climb.practice, climb.seed) if climb.practice else deal(*climb.dice)


def standing_of(climb: Climb) -> Standing:
    if climb.plain_dice:
        return plain_standing(*climb.dice, len(climb.children), climb.answered)
    stars = [mark == "+" for mark in climb.answers[2::3]]
    return standing_after(questions_of(climb), len(climb.children), stars)
