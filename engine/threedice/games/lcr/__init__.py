"""Left Right Center: pass chips as the dice say, and be the last to hold any."""

from threedice.game import Choosing, Game
from threedice.games.lcr.odds import SHORTCUTS
from threedice.games.lcr.rules import MOST_CHIPS, MOST_DICE, USUAL_CHIPS, Circle, Event, start
from threedice.games.lcr.study import STUDY
from threedice.games.lcr.words import tell
from threedice.settings import Setting, common_settings
from threedice.text import N_

LCR: Game[Circle, Event] = Game(
    name="lcr",
    title=N_("Left Right Center"),
    settings=(
        *common_settings(fewest=3, most=10, usual=4, luck_unless=("wild",)),
        Setting(
            "chips",
            N_("Starting chips"),
            N_("Every seat starts with that many chips."),
            tuple(range(1, MOST_CHIPS + 1)),
            USUAL_CHIPS,
            house=True,
        ),
        Setting(
            "wild",
            N_("Wild"),
            N_(
                "Each die gets a W. Roll one, and take a chip from anyone. "
                "Roll three, and take the center."
            ),
            house=True,
        ),
        Setting(
            "dotout",
            N_("Dot out"),
            N_(
                "The last one with chips must roll only dots to win. "
                "If all the chips are gone, everyone gets three new ones."
            ),
            house=True,
        ),
    ),
    dice=MOST_DICE,
    start=start,
    tell=tell,
    choosing=Choosing(Circle.choices, Circle.choose, Circle.automatic, Circle.why_not),
    shortcuts=SHORTCUTS,
    study=STUDY,
)
