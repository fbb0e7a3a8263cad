"""Centennial's part of the game page."""

from shell.games.centennial import picking
from shell.games.centennial.board import board, need, table_of, takes
from shell.model import Model
from shell.views.html import Child, Html, tag
from shell.views.parts import die, token
from shell.views.pieces import thrown, turn_prompt
from shell.views.view import View
from threedice.games.centennial.reading import PEAK
from threedice.games.centennial.rules import Took
from threedice.settings import Settings
from threedice.words import counted, does

_PICKING_KEYS = "On a keyboard, A, B and C pick the dice, T takes, D is Done or Pass, and H hints."


def _rules(settings: Settings) -> list[str]:
    course = "from 1 up to 12" if settings["oneway"] else "from 1 up to 12 and back down to 1"
    once = "Each die" if settings["strict"] else "Each of these combinations"
    stealing = [
        "Then each opponent in turn may steal: they take their own next number, one step at most, "
        "from what the thrower left unused."
    ]
    return [
        f"Be the first to count {course}, in order.",
        "On your turn, throw three dice. One die, any two added up, or all three can make the "
        "number that you need.",
        f"Keep counting for as long as the throw makes your next number. {once} counts only once.",
        *(stealing if settings["steal"] else []),
        "Whoever counts the last number wins at once.",
        *([_PICKING_KEYS] if settings["manual"] else []),
    ]


def _prompt(model: Model) -> str:
    table = table_of(model)
    if table.chooser:
        return picking.question(model)
    name = model.names[table.seat - 1]
    return f"{turn_prompt(model)} {does(name, 'need')} {table.needs(table.seat)}."


def _dice(model: Model) -> Child:
    if model.match.last is None or model.match.typed:
        return None
    gained = takes(model)
    dice = []
    for place in range(3):
        counted_in = [(took, at) for took, at in gained if place in took.dice]
        lights = [_light(model, place, took, at) for took, at in counted_in]
        shown = thrown(model, place, lights, counted_in and tag("span.unseen", "counted"))
        dice.append(picking.pickable(model, place, shown) if model.asks else shown)
    return dice


def _light(model: Model, place: int, took: Took, at: int | None) -> Html:
    selector = "i.light.stolen" if took.steal else "i.light"
    if at is None:
        return tag(selector)
    return tag(
        f"{selector}.counting", style=f"--at:{at}", id=f"light-{took.seat}-{took.step}-{place}"
    )


def _last_throw(model: Model) -> Html:
    last = model.match.last
    rows = [
        tag(
            "tr" if at is None else "tr.later",
            tag("th", took.number, scope="row"),
            tag("td", (die(last.faces[place]) for place in took.dice)),
            tag(
                "td",
                token(took.seat),
                tag("bdi", model.names[took.seat - 1]),
                took.steal and " (steal)",
            ),
            style=f"--at:{at or 0}",
            id=f"took-{took.seat}-{took.step}",
        )
        for took, at in takes(model)
        if last
    ]
    heads = tag("tr", (tag("th", head, scope="col") for head in ("Number", "Dice", "Who")))
    empty = "Nothing taken." if last else "No throw yet."
    body = (
        tag("table.taken", tag("thead", heads), tag("tbody", rows))
        if rows
        else tag("p.small", empty)
    )
    return tag("section.panel", tag("h2", "Last Throw"), body, id="last-throw")


def _outcome(model: Model) -> Child:
    table = table_of(model)
    length = table.rules.length
    losers = sorted((-steps, seat) for seat, steps in enumerate(table.steps, 1) if steps < length)
    return [
        tag("p.lead", f"The game took {counted(model.match.turns, 'throw')}."),
        tag(
            "ul.legend",
            (
                tag(
                    "li",
                    token(seat),
                    f"{model.names[seat - 1]} still needed {need(-behind, length)}",
                    f", {counted(length + behind, 'step')} from home." if -behind < PEAK else ".",
                )
                for behind, seat in losers
            ),
        ),
        picking.found(model),
    ]


def _sound(event: object) -> str:
    if not isinstance(event, Took):
        return ""
    return "steal" if event.steal else f"step {event.number}"


VIEW = View(
    pitch="Race from 1 up to 12 and back again, and steal what the others leave.",
    sample=(1, 2, 4),
    rules=_rules,
    board=board,
    prompt=_prompt,
    roll_label=lambda dice: "Roll Three Dice",
    outcome=_outcome,
    sound=_sound,
    odds_key="Beside the little die is the chance that one throw makes the needed number.",
    dice=_dice,
    choices=picking.choices,
    note=picking.note,
    hint=picking.hint,
    panel=_last_throw,
)
