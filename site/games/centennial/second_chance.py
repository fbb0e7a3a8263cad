"""Second chance: lifting dice to throw again, what they would give as they lie, and the hint."""

from app.alone.clock import count_hint
from app.core.effects import Say
from app.core.messages import Message
from app.core.page import Next
from app.table.game_table import GameTable
from app.table.moves import with_remark
from games.centennial.messages import Hint, Pick
from games.centennial.model import RacePage, RaceTable
from games.centennial.picks import faces_of, toggled
from threedice.frozen import replace
from threedice.games.centennial.reading import PICKS
from threedice.games.centennial.rules import Race, Took
from threedice.games.centennial.second_chance import KEEP, Landed
from threedice.text import N_, _, figure, listed, ngettext


def landed(model: RaceTable) -> Landed | None:
    """While a person here decides which of them to throw again."""
    return model.match.state.landed if model.asks else None


def update(model: RacePage, message: Message) -> Next[GameTable]:
    if not (dice := landed(model)):
        return model, []
    match message:
        case Pick(letter):
            picks = model.picks._replace(dice=toggled(model.picks.dice, letter))
            after = replace(model, picks=picks, remark="")
            faces = listed(faces_of(dice.faces, picks.dice)) if picks.dice else ""
            return after, [
                Say(_("To throw again: {dice}.", dice=faces) if faces else _("Keep all"))
            ]
        case Hint():
            best = model.match.state.automatic()
            picks = model.picks._replace(dice="" if best == KEEP else best, hinted=best)
            hinted, said = with_remark(replace(model, picks=picks), _hint(dice, best))
            counted, kept = (hinted, []) if model.picks.hinted else count_hint(hinted)
            return counted, said + kept
    return model, []


def choice(model: RaceTable) -> str:
    return model.picks.dice or KEEP


def roll_label(model: RaceTable) -> str:
    n = len(model.picks.dice)
    return ngettext("Throw {n} again", "Throw {n} again", n) if n else _("Keep all")


def if_kept(model: RaceTable) -> list[tuple[Took, bool]]:
    """Each step and steal, and whether it is still sure with the lifted dice thrown again."""
    if not (dice := landed(model)):
        return []
    sure = dice.steps + dice.prospect(choice(model)).fewest
    return [
        (took, not model.picks.dice if took.steal else took.step <= sure)
        for took in model.match.state.if_kept()
    ]


def is_worth_pressing(model: RaceTable) -> bool:
    """The big button is, unless it would keep a throw that shows no step."""
    return bool(model.picks.dice or _own_numbers(model.match.state))


def _own_numbers(race: Race) -> list[int]:
    return [took.number for took in race.if_kept() if not took.steal]


def question(model: RaceTable) -> str:
    race, (name, you) = model.match.state, model.player(model.match.seat)
    if _own_numbers(race):
        return _("Keep them, or tap dice to try for more.")
    asked = _("Tap dice to throw them again.")
    if not you:
        asked = _("{name}, tap dice to throw them again.", name=name)
    if race.rules.manual:
        return f"{asked} " + _("Counting comes next.")
    return _("No {number} yet.", number=race.needs(race.seat)) + f" {asked}"


def spoken(model: RaceTable) -> str:
    """What the trail shows, and then the question."""
    race, told = model.match.state, list[str]()
    if own := _own_numbers(race):
        told.append(_("As they lie, they make {numbers}.", numbers=listed(own)))
    for took in race.if_kept()[len(own) :]:
        name, you = model.player(took.seat)
        text = N_("You would steal {number}.") if you else N_("{name} would steal {number}.")
        told.append(_(text, name=name, number=took.number))
    return " ".join([*told, question(model)])


def figures(*means: float) -> list[str]:
    """With as few decimals as tell them apart."""
    places = next((n for n in (1, 2) if len({round(m, n) for m in means}) == len({*means})), 3)
    return [figure(mean, 0 if mean.is_integer() else places) for mean in means]


def _hint(dice: Landed, best: str) -> str:
    as_they_lie = dice.prospect(KEEP).mean
    if best == KEEP:
        other = max(dice.prospect(pick).mean for pick in PICKS)
        n, mean = round(as_they_lie), figures(as_they_lie, other)[1]
        if other == as_they_lie:
            return _("Keep all: throwing again gives no more on average.")
        return ngettext(
            "Keep all: {n} step, against at most {mean} on average.",
            "Keep all: {n} steps, against at most {mean} on average.",
            n,
            mean=mean,
        )
    mean, now = figures(dice.prospect(best).mean, as_they_lie)
    if kept := [face for face in dice.kept(best) if face]:
        text = N_("Keep {dice}: {mean} steps on average, against {now}.")
        if len(kept) == 1:  # “Keep 3” would be three dice
            text = N_("Keep the {dice}: {mean} steps on average, against {now}.")
        return _(text, dice=listed(kept), mean=mean, now=now)
    return _("Throw all three: {mean} steps on average, against {now}.", mean=mean, now=now)
