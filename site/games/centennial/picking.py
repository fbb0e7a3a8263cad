"""Read it yourself: the dice picked so far, the buttons, and what the page says meanwhile."""

from typing import assert_never

from app.game_view import Interface
from app.messages import Choose, Own
from app.model import Next
from app.update.moves import choose, remarking
from app.views.html import Child, Html, aria, tag
from app.views.widgets import button
from games.centennial.board import RaceModel
from threedice.game import Turn
from threedice.games.centennial.reading import COMBINATIONS
from threedice.games.centennial.rules import DONE, PICKS, Event, Overlooked, Race
from threedice.text import _, listed, ngettext


class Pick(Own):
    letter: str


class Take(Own): ...


class Hint(Own): ...


def _update(model: RaceModel, message: Pick | Take | Hint) -> Next:
    if not model.asks:
        return model, []
    match message:
        case Pick(letter):
            return model._replace(ui="".join(sorted(set(model.ui) ^ {letter})), remark=""), []
        case Take() if model.ui:
            return choose(model, model.ui)
        case Take():
            return remarking(model, _("Tap the dice that make the number first."))
        case Hint():
            picked, hint = _hint(model.match.state)
            return remarking(model._replace(ui=picked), hint)
        case _:
            assert_never(message)


PICKING: Interface[Race, Event, str, Pick | Take | Hint] = Interface(
    "", (Pick, Take, Hint), _update
)


def _hint(race: Race) -> tuple[str, str]:
    choice, number = race.automatic(), race.needs(race.chooser)
    if choice == DONE or race.reading is None:
        if race.chooser == race.seat:
            return "", _("Hint: there is no {number} to take, so say Done.", number=number)
        return "", _("Hint: there is no {number} to take, so pass.", number=number)
    faces = [str(race.reading.faces[place]) for place in COMBINATIONS[PICKS.index(choice)]]
    if len(faces) == 1:
        return choice, _("Hint: one die shows {number}.", number=number)
    return choice, _("Hint: {sum} makes {number}.", sum=" + ".join(faces), number=number)


def pickable(model: RaceModel, place: int, die: Html) -> Html:
    letter = PICKS[place]
    return button(
        die,
        Pick(letter),
        kind="pick",
        aria_pressed=aria(letter in model.ui),
        id=f"pick-{letter}",
        data_key=letter,
        data_focus=place == 0,
    )


def choices(model: RaceModel) -> Child:
    race = model.match.state
    if not race.rules.manual:
        return None
    off, stealing, take = not model.asks, race.chooser not in (0, race.seat), _("Take")
    if model.asks:
        n = race.needs(race.chooser)
        take = _("Steal {number}", number=n) if stealing else _("Take {number}", number=n)
    done = _("Pass") if stealing else _("Done")
    return [
        button(_("Hint"), Hint(), off=off, id="hint", data_key="h"),
        button(take, Take(), kind="primary", off=off, id="take", data_key="t"),
        button(done, Choose(DONE), off=off, id="done", data_key="d"),
    ]


def question(model: RaceModel) -> str:
    """The same words whether or not there is anything to find."""
    race = model.match.state
    (name, you), n = model.player(race.chooser), race.needs(race.chooser)
    if race.chooser == race.seat and you:
        return _("You need {number}: tap the dice that make it, or say Done.", number=n)
    if race.chooser == race.seat:
        return _(
            "{name} needs {number}: tap the dice that make it, or say Done.", name=name, number=n
        )
    if you:
        return _("You need {number}: steal it if you can, or pass.", number=n)
    return _("{name} needs {number}: steal it if you can, or pass.", name=name, number=n)


def note(model: RaceModel) -> str | None:
    """The next throw can follow at once, so the last turn's oversight stays by the question."""
    turns = [item for item in model.match.log[-4:] if isinstance(item, Turn)]
    if not model.asks or len(turns) < 2 or turns[-1].events:
        return None
    missed = [event for event in turns[-2].events if isinstance(event, Overlooked)]
    if not missed:
        return None
    (name, you), numbers = model.player(missed[0].seat), listed(t.number for t in missed[0].missed)
    if len(missed) > 1:
        second = model.player(missed[1].seat).name
        aside = _(
            "(On the throw before, {name} and {other} overlooked steps.)", name=name, other=second
        )
    elif you:
        aside = _("(On the throw before, you overlooked {numbers}.)", numbers=numbers)
    else:
        aside = _("(On the throw before, {name} overlooked {numbers}.)", name=name, numbers=numbers)
    return f"{question(model)} {aside}"


def found(model: RaceModel) -> Child:
    race = model.match.state
    return race.rules.manual and [tag("p", _found(model, s)) for s in model.match.seating.people]


def _found(model: RaceModel, seat: int) -> str:
    race, (name, you) = model.match.state, model.player(seat)
    found = race.steps[seat - 1]
    steps = ngettext("{n} possible step", "{n} possible steps", race.possible[seat - 1])
    if you:
        return _("You found {found} of {steps}.", found=found, steps=steps)
    return _("{name} found {found} of {steps}.", name=name, found=found, steps=steps)
