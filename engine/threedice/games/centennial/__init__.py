"""Centennial: count from 1 up to 12 and back with three dice."""

from threedice.game import Choosing, Game, Solo
from threedice.games.centennial.odds import SHORTCUTS
from threedice.games.centennial.reading import PEAK, TOPS
from threedice.games.centennial.rules import DICE, Event, Overlooked, Race, start
from threedice.games.centennial.second_chance import SKILLS
from threedice.games.centennial.study import STUDY
from threedice.games.centennial.words import tell
from threedice.seats import Rival
from threedice.settings import Setting, common_settings
from threedice.text import N_

TOP = Setting(
    "top",
    N_("Top of the mountain"),
    N_("A top of 6 or 9 makes a shorter game, with smaller sums."),
    TOPS,
    PEAK,
    house=True,
)

_CHARACTERS = (
    # Translators: the name of a hare.
    (N_("Hoppy"), N_("Always in a hurry. After a miss, throws all three.")),
    # Translators: the name of a fox.
    (N_("Rusty"), N_("Crafty. After a miss, keeps the dice that help.")),
    # Translators: the name of an owl.
    (N_("Hoot"), N_("Wise. Even with a good throw, looks for more.")),
)
_RIVALS = tuple(
    Rival(skill, name, about, {"reroll": 1, "skill": skill})
    for skill, (name, about) in zip(SKILLS, _CHARACTERS, strict=True)
)

CENTENNIAL: Game[Race, Event] = Game(
    name="centennial",
    title=N_("Centennial"),
    settings=(
        *common_settings(fewest=1, most=8, usual=2, luck_unless=("manual", "reroll")),
        Setting(
            "strict",
            N_("Each die once"),
            N_("A die that you have used cannot be used again in that throw."),
            live=True,
        ),
        Setting("extra", N_("Extra throw"), N_("If you take a step, you throw again."), house=True),
        Setting(
            "steal",
            N_("No stealing"),
            N_("Nobody else can use your throw."),
            default=1,
            house=True,
        ),
        Setting("oneway", N_("One way"), N_("The first to reach the top wins."), house=True),
        TOP,
        Setting(
            "manual",
            N_("I’ll count"),
            N_("You find the sums yourself and tap the dice. Others may steal what you miss."),
            house=True,
        ),
        Setting(
            "gentle",
            N_("Gentle computers"),
            N_("With “I’ll count”, a computer takes just one step a turn and never steals."),
            house=True,
            needs=("manual", 1),
        ),
        Setting(
            "reroll",
            N_("Second chance"),
            N_("After the dice land, you may throw any of them again, once."),
            house=True,
            needs=("dice", "seeded"),
        ),
        Setting(
            "skill",
            N_("Rival"),
            N_("With “Second chance”, the computers choose their dice as this rival does."),
            SKILLS,
            2,
            tuple(rival.name for rival in _RIVALS),
            needs=("reroll", 1),
        ),
    ),
    dice=DICE,
    start=start,
    tell=tell,
    choosing=Choosing(
        Race.choices, Race.choose, Race.automatic, Race.why_not, Race.by_rolling, lambda r: r.kept
    ),
    switch=Race.switch,
    shortcuts=SHORTCUTS,
    study=STUDY,
    solo=Solo(
        progress=lambda race: race.steps[0],
        missed=lambda turn: any(isinstance(event, Overlooked) for event in turn.events),
        daily={"players": 1, "manual": 1},
        daily_pars=range(18, 27),
        par_is_perfect=lambda race: not race.rules.skills,
    ),
    rivals=_RIVALS,
)
