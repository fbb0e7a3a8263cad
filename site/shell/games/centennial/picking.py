"""Read it yourself: the dice to tap, the buttons, and what the page says meanwhile."""

from shell.games.centennial.board import table_of
from shell.model import Model
from shell.views.html import Child, Html, aria, tag
from shell.views.parts import button
from threedice.game import Turn
from threedice.games.centennial.reading import COMBINATIONS
from threedice.games.centennial.rules import DONE, PICKS, Overlooked
from threedice.words import counted, does, listed, whom


def pickable(model: Model, place: int, die: Html) -> Html:
    letter = PICKS[place]
    return button(
        die,
        "pick",
        letter,
        kind="pick",
        aria_pressed=aria(letter in model.picked),
        id=f"pick-{letter}",
        data_key=letter,
        data_focus=place == 0,
    )


def choices(model: Model) -> Child:
    table = table_of(model)
    if not table.rules.manual:
        return None
    off, stealing = not model.asks, table.chooser not in (0, table.seat)
    take = (
        f"{'Steal' if stealing else 'Take'} {table.needs(table.chooser)}" if model.asks else "Take"
    )
    return [
        button("Hint", "hint", off=off, id="hint", data_key="h"),
        button(take, "choose", kind="primary", off=off, id="take", data_key="t"),
        button("Pass" if stealing else "Done", "choose", DONE, off=off, id="done", data_key="d"),
    ]


def question(model: Model) -> str:
    """The same words whether or not there is anything to find."""
    table = table_of(model)
    needs = f"{does(model.names[table.chooser - 1], 'need')} {table.needs(table.chooser)}"
    if table.chooser == table.seat:
        return f"{needs}: tap the dice that make it, or say Done."
    return f"{needs}: steal it if you can, or pass."


def note(model: Model) -> str | None:
    """The next throw can follow at once, so the last turn's oversight stays by the question."""
    if not model.asks:
        return None
    turns = [item for item in model.match.log[-4:] if isinstance(item, Turn)]
    if len(turns) < 2 or turns[-1].events:
        return None
    missed = [event for event in turns[-2].events if isinstance(event, Overlooked)]
    if not missed:
        return None
    who = listed(whom(model.names[event.seat - 1]) for event in missed[:2])
    what = listed(took.number for took in missed[0].missed) if len(missed) == 1 else "steps"
    return f"{question(model)} (On the throw before, {who} overlooked {what}.)"


def hint(model: Model) -> tuple[str, str]:
    table = table_of(model)
    choice, number = table.automatic(), table.needs(table.chooser)
    if choice == DONE or table.reading is None:
        then = "say Done" if table.chooser == table.seat else "pass"
        return "", f"Hint: there is no {number} to take, so {then}."
    faces = [str(table.reading.faces[place]) for place in COMBINATIONS[PICKS.index(choice)]]
    how = f"{' + '.join(faces)} makes" if len(faces) > 1 else "one die shows"
    return choice, f"Hint: {how} {number}."


def found(model: Model) -> Child:
    table = table_of(model)
    people = [s for s in range(1, len(table.steps) + 1) if not model.match.is_computer(s)]
    return table.rules.manual and [
        tag(
            "p",
            f"{model.names[s - 1]} found {table.steps[s - 1]} of ",
            f"{counted(table.possible[s - 1], 'possible step')}.",
        )
        for s in people
    ]
