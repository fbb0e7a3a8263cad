"""After a game of Second chance: how a person's choices compare with the hint's."""

from typing import NamedTuple

from app.table.dice import lifted
from app.ui.dice import die
from app.ui.html import Child, Html, tag
from games.centennial.model import RacePage, choices_in
from games.centennial.second_chance import figures
from threedice.games.centennial.second_chance import MOST_STEPS, Landed, choice_at
from threedice.text import N_, _, ngettext


class Decision(NamedTuple):
    turn: int
    landed: Landed
    choice: str

    @property
    def hinted(self) -> str:
        return choice_at(MOST_STEPS, self.landed)

    @property
    def cost(self) -> int:
        return self.landed.prospect(self.hinted).steps - self.landed.prospect(self.choice).steps


def choices(model: RacePage, seat: int) -> Child:
    made = model.match.state.rules.skills and [
        Decision(before.turns, before.state.landed, choice)
        for before, choice, by_auto_roll in choices_in(model)
        if before.state.landed and before.seat == seat and not by_auto_roll
    ]
    if not made:
        return None
    (name, you), good = model.player(seat), sum(not decision.cost for decision in made)
    if you:
        told = ngettext(
            "{good} of your {n} choice was as good as the hint.",
            "{good} of your {n} choices were as good as the hint.",
            len(made),
            good=good,
        )
    else:
        told = ngettext(
            "{good} of {name}’s {n} choice was as good as the hint.",
            "{good} of {name}’s {n} choices were as good as the hint.",
            len(made),
            good=good,
            name=name,
        )
    worst = max(made, key=lambda decision: decision.cost)
    return tag("div.choices", tag("p", tag("b", told)), bool(worst.cost) and _costliest(worst))


def _costliest(decision: Decision) -> Child:
    turn, landed, choice = decision
    text, needed = N_("Turn {number}, needing {needed}, cost most:"), landed.course[landed.steps]
    own, hinted = figures(*(landed.prospect(each).mean for each in (choice, decision.hinted)))
    both = (
        _pictured(landed, choice, _("{mean} steps on average", mean=own)),
        _pictured(landed, decision.hinted, _("Hint: {mean}", mean=hinted)),
    )
    return tag("p", _(text, number=turn, needed=needed)), tag("div.both", both)


def _pictured(landed: Landed, choice: str, caption: str) -> Html:
    dice = (
        die(face) if kept else [lifted(face), tag("span.unseen", _("thrown again"))]
        for face, kept in zip(landed.faces, landed.kept(choice), strict=True)
    )
    return tag("figure", tag("span.throw", dice), tag("figcaption", caption))
