"""I’ll count: picking dice, claiming a steal, and what the page says meanwhile."""

import re

from app.alone.clock import count_hint
from app.core.effects import Say, as_sentence
from app.core.messages import Message
from app.core.page import Next
from app.table.game_table import GameTable
from app.table.moves import moved, with_remark
from app.ui.html import Child, tag
from app.ui.widgets import button
from games.centennial import claims
from games.centennial.messages import Claim, Hint, Pick
from games.centennial.model import (
    Picks,
    RaceMatch,
    RacePage,
    RaceTable,
    thrown_in,
)
from games.centennial.picks import faces_of, toggled
from threedice.frozen import replace
from threedice.games.centennial.reading import PICKS
from threedice.games.centennial.rules import DICE, DONE, Took
from threedice.text import N_, _


def update(model: RacePage, message: Message) -> Next[GameTable]:
    if not model.asks:
        return model, []
    match message:
        case Pick(letter):
            return _pick(model, toggled(model.picks.dice, letter))
        case Claim(seat, dice):
            claimant = seat if seat in claims.still_to_ask(model.match) else 0
            model = replace(model, picks=_only_claims(model.picks), remark="")
            if claimant and dice in PICKS:
                return _claim(model, claimant, _meant(model.match, claimant, dice))
            model = replace(model, picks=model.picks._replace(claimant=claimant))
            return model, [Say(question(model))]
        case Hint():
            after, said = _hint(model)
            after, counted = count_hint(after)
            return after, said + counted
    return model, []


def claims_as_text(model: RaceTable) -> str:
    """Such as “12:2ab90”: on throw 12, seat 2 claims dice A and B, and its `claimed_at` is 90."""
    turns, at = model.match.turns, model.picks.claimed_at
    return " ".join(f"{turns}:{seat}{dice}{at.get(seat, '')}" for seat, dice in model.picks.claims)


def with_claims(model: RaceTable, text: str) -> Picks:
    match = model.match
    found = re.findall(rf"\b{match.turns}:([1-9])([abc]+)([0-9]{{0,9}})", text)
    claimed = {int(seat): dice for seat, dice, _at in found if dice in PICKS}
    held = (claim for claim in claimed.items() if claims.holds(match, claimed, claim[0]))
    return Picks(claims=tuple(held), claimed_at={int(s): int(at) for s, _dice, at in found if at})


def picker(model: RaceTable) -> int:
    return model.picks.claimant or model.match.seat


def _pick(model: RacePage, dice: str) -> Next[GameTable]:
    """The dice count as soon as they make the number, or can no longer make it."""
    match, picks = model.match, model.picks
    if len(dice) < DICE and sum(faces_of(thrown_in(match), dice)) < match.state.needs(
        picker(model)
    ):
        return replace(model, picks=picks._replace(dice=dice), remark=""), []
    if picks.claimant:
        return _claim(replace(model, picks=picks._replace(dice="")), picks.claimant, dice)
    if dice not in match.choices:
        model = replace(model, picks=picks._replace(dice=""))
        return with_remark(model, as_sentence(match.state.why_not(dice)))
    match = match.choose(dice)
    after, effects = moved(model, match)
    after, said = _with_valid_claims(after, match, _only_claims(picks), model.match.seat)
    return after, effects + said


def _meant(match: RaceMatch, seat: int, slid_over: str) -> str:
    """A slide from the first die to the last cannot help crossing the middle one."""
    ends = "".join(sorted({slid_over[0], slid_over[-1]}))
    return ends if sum(faces_of(thrown_in(match), ends)) == match.state.needs(seat) else slid_over


def _claim(model: RacePage, seat: int, dice: str) -> Next[GameTable]:
    match, claimed = model.match, {**dict(model.picks.claims), seat: dice}
    asked = claims.when_asked(match, claimed, seat)
    if asked is None:
        return with_remark(model, _("Someone before you is stealing their last number."))
    if claims.choice_for(asked, claimed) == DONE:
        return with_remark(model, as_sentence(asked.state.why_not(dice)))
    at = {**model.picks.claimed_at, seat: len(match.entries)}
    picks = Picks(claims=tuple(claimed.items()), claimed_at=at)
    after, lost = _with_valid_claims(model, match, picks, seat)
    told = _(
        "{name} will steal {number}.", name=model.player(seat).name, number=match.state.needs(seat)
    )
    return after, lost or [Say(f"{told} {question(replace(model, picks=picks))}")]


def claimed_steals(model: RaceTable) -> list[Took]:
    """They are taken when the thrower has finished."""
    race, waiting = model.match.state, model.picks.claims if model.asks else ()
    return [
        Took(seat, race.steps[seat - 1] + 1, tuple(map(PICKS.index, dice)), True, race.rules.course)
        for seat, dice in waiting
    ]


def _only_claims(picks: Picks) -> Picks:
    return Picks(claims=picks.claims, claimed_at=picks.claimed_at)


def undone(model: RaceTable, earlier: RaceMatch) -> tuple[RaceMatch, Picks]:
    """Dice that are half picked or a claim go first, if they came after the last move."""
    match, picks = model.match, _only_claims(model.picks)
    if model.picks.dice or model.picks.claimant:
        return match, picks
    now = len(match.entries)
    if picks.claims and picks.claimed_at.get(picks.claims[-1][0], now) >= now:
        return match, picks._replace(claims=picks.claims[:-1])
    if settled := claims.before_settling(match):
        return settled[0], Picks(claims=tuple(settled[1].items()))
    return earlier, picks


def _with_valid_claims(
    model: GameTable, match: RaceMatch, picks: Picks, first: int
) -> Next[GameTable]:
    """A claim goes, and the page says so, when the seat that comes `first` has used its dice."""
    claimed = dict(picks.claims)
    kept = {seat: dice for seat, dice in claimed.items() if claims.holds(match, claimed, seat)}
    text = N_("{name} cannot steal that now: {other} comes first, and has used those dice.")
    gone = [seat for seat in claimed if seat not in kept and match.choosing]
    lost = [_(text, name=model.player(seat).name, other=model.player(first).name) for seat in gone]
    model = replace(model, picks=picks._replace(claims=tuple(kept.items())))
    return with_remark(model, " ".join(lost)) if lost else (model, [])


def _hint(model: RacePage) -> Next[GameTable]:
    """First a nudge, and only then the dice."""
    match, picks, seat = model.match, model.picks, picker(model)
    asked = claims.when_asked(match, dict(picks.claims), seat)
    choice, n = asked.state.automatic() if asked else DONE, match.state.needs(seat)
    if not picks.nudged:
        nudges = {
            1: _("Hint: look at each die by itself."),
            2: _("Hint: try adding two of the dice."),
            3: _("Hint: try adding all three dice."),
        }
        nudge = _("Hint: try each die, each pair, then all three. It may not be there.")
        model = replace(model, picks=picks._replace(dice="", nudged=True))
        return with_remark(model, nudge if choice == DONE else nudges[len(choice)])
    shown = "" if choice == DONE else choice
    model = replace(model, picks=picks._replace(dice="", nudged=False, hinted=shown))
    if choice == DONE:
        return with_remark(model, _("Hint: there is no {number} to take here.", number=n))
    faces = " + ".join(map(str, faces_of(thrown_in(match), choice)))
    if len(choice) == 1:
        return with_remark(model, _("Hint: one die shows {number}.", number=n))
    return with_remark(model, _("Hint: {sum} makes {number}.", sum=faces, number=n))


def roll_choice(model: RaceTable) -> str:
    return claims.choice_for(model.match, dict(model.picks.claims)) if model.match.choosing else ""


def roll_label(model: RaceTable) -> str:
    race, seating = model.match.state, model.match.seating
    throws = not (model.own_dice or seating.is_computer(race.up_next()))
    if throws and seating.shared:
        return _("No more: {name} rolls", name=model.player(race.up_next()).name)
    if seating.shared:
        return _("No more")
    n = race.needs(picker(model))
    return _("I see no {number}. Roll!", number=n) if throws else _("I see no {number}", number=n)


def claim_button(model: RaceTable, seat: int) -> Child:
    """The whole card of every seat that may claim, whether or not there is anything for it."""
    match, picks = model.match, model.picks
    if not model.asks or seat in dict(picks.claims):
        return None
    if seat == match.seat and picks.claimant:
        label, face = _("My turn"), tag("span", _("My turn"))
    elif seat in claims.still_to_ask(match):
        # Translators: a verb, on a small button.
        label, face = _("Steal"), model.pawn(seat, "sly")
    else:
        return None
    return button(
        face,
        Claim(seat),
        kind="claim",
        aria_label=_("{action}: {name}", action=label, name=model.player(seat).name),
        aria_pressed=seat == picks.claimant,
        id=f"claim-{seat}",
        data_key=seat,
        data_slide=slide_to_steal(model, seat),
    )


def slide_to_steal(model: RaceTable, seat: int) -> Claim | None:
    """For the seat's pawn, on its card and on the mountain."""
    may = model.asks and seat not in dict(model.picks.claims)
    return Claim(seat) if may and seat in claims.still_to_ask(model.match) else None


def how_to_steal(model: RaceTable) -> Child:
    picks = model.picks
    if picks.dice or picks.claimant or picks.claims or not claims.still_to_ask(model.match):
        return None
    return tag("p.how-to", _("To steal, slide your pawn over the dice."))


def so_far(model: RaceTable) -> Child:
    """What the picked dice add up to."""
    faces = faces_of(thrown_in(model.match), model.picks.dice)
    total = len(faces) > 1 and f"={sum(faces)}"
    added = tag("b.sum", "+".join(map(str, faces)), total or "+…", data_seat=picker(model))
    return bool(faces) and tag("p.sums", added)


def question(model: RaceTable) -> str:
    """The same words whether or not there is anything to find."""
    race, seat = model.match.state, picker(model)
    (name, you), n = model.player(seat), race.needs(seat)
    if seat == race.seat and you:
        return _("Can you make {number}? Tap the dice.", number=n)
    if seat == race.seat:
        return _("{name}, can you make {number}? Tap the dice.", name=name, number=n)
    if you:
        return _("Can you steal {number}? Tap the dice.", number=n)
    return _("{name}, can you steal {number}? Tap the dice.", name=name, number=n)
