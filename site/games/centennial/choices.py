"""After a game of Second chance: how a person's choices compare with the hint's."""

from typing import NamedTuple

from app.table.dice import lifted
from app.ui.dice import die
from app.ui.html import Child, Html, tag
from games.centennial.model import RacePage, choices_in
from games.centennial.second_chance import figures
from threedice.games.centennial.second_chance import MOST_STEPS, Landed, choice_at
from threedice.text import N_, _


class Decision(NamedTuple):
    landed: Landed
    choice: str

    @property
    def hinted(self) -> str:
        return choice_at(MOST_STEPS, self.landed)

    @property
    def cost(self) -> int:
        return self.landed.prospect(self.hinted).steps - self.landed.prospect(self.choice).steps


def choices(model: RacePage) -> Child:
    if not model.match.state.rules.skills:
        return None
    by_seat: dict[int, list[Decision]] = {}
    for before, choice, by_auto_roll in choices_in(model):
        if before.state.landed and not by_auto_roll:
            by_seat.setdefault(before.seat, []).append(Decision(before.state.landed, choice))
    return [_of_one(model, seat, by_seat[seat]) for seat in sorted(by_seat)]


def _of_one(model: RacePage, seat: int, made: list[Decision]) -> Html:
    (name, you), good = model.player(seat), sum(not decision.cost for decision in made)
    text = N_("Choices as good as the hint: {good} of {all}")
    if not you:
        text = N_("{name}’s choices as good as the hint: {good} of {all}")
    told = _(text, name=name, good=good, all=len(made))
    worst = max(made, key=lambda decision: decision.cost)
    return tag("div.choices", tag("p", tag("b", told)), bool(worst.cost) and _costliest(worst))


def _costliest(decision: Decision) -> Child:
    landed, choice = decision
    own, hinted = figures(*(landed.prospect(each).mean for each in (choice, decision.hinted)))
    both = (
        _pictured(landed, choice, _("Chosen: {mean}", mean=own)),
        _pictured(landed, decision.hinted, _("Hint: {mean}", mean=hinted)),
    )
    text = N_("The costliest, needing {number}. Average steps:")
    return tag("p", _(text, number=landed.course[landed.steps])), tag("div.both", both)


def _pictured(landed: Landed, choice: str, caption: str) -> Html:
    dice = (
        die(face) if kept else [lifted(face), tag("span.unseen", _("thrown again"))]
        for face, kept in zip(landed.faces, landed.kept(choice), strict=True)
    )
    return tag("figure", tag("span.throw", dice), tag("figcaption", caption))
