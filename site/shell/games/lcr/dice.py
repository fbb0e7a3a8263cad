"""Just the dice: Left Right Center with real chips. It stores nothing: Wild is in its address."""

from shell import pace
from shell.games.lcr.view import roll_label
from shell.keeper import Keeper
from shell.messages import Command, Message
from shell.views.html import Html, join, tag
from shell.views.parts import button, control, die
from threedice.dice import Faces, dice_from, key_of
from threedice.fresh import fresh_id
from threedice.games.lcr import LCR
from threedice.games.lcr.rules import MOST_DICE, symbols
from threedice.games.lcr.words import instructions, spoken
from threedice.links import Link


def regions(faces: Faces = (), wild: bool = False, roll: int = 0) -> dict[str, Html]:
    rolled = symbols(faces, wild)
    dice = [
        tag("span.thrown.tumble", die(face, symbol), id=f"die-{roll}-{place}")
        for place, (face, symbol) in enumerate(zip(faces, rolled, strict=True))
    ]
    line = instructions(rolled) if faces else "Roll one die for each chip you hold, three at most."
    table = tag(
        "div.just-dice",
        tag(
            "div.tray",
            dice or [tag("span.thrown", die(0))] * MOST_DICE,
            role="group",
            aria_label="Dice",
        ),
        tag(
            "p.orders.later" if faces else "p.orders",
            line,
            style=f"--at:{pace.TUMBLE}",
            id=f"orders-{roll}",
        ),
        control(LCR.setting("wild"), int(wild), "set"),
    )
    buttons = (
        button(
            roll_label(count),
            "roll",
            count,
            kind="roll",
            id="roll" if count == MOST_DICE else f"roll-{count}",
            data_testid="roll" if count == MOST_DICE else None,
            data_key=count,
            data_for=roll,  # each roll is the next person's
        )
        for count in range(1, MOST_DICE + 1)
    )
    return {"table": table, "controls": join(buttons)}


class JustDice:
    def __init__(self, link: Link, keeper: Keeper) -> None:
        self._keeper = keeper
        self._key = key_of(fresh_id())
        self._rolls = 0
        self._faces: Faces = ()
        self._wild = bool(link.settings and link.settings["wild"])

    def receive(self, message: Message) -> list[Command]:
        commands: list[Command] = []
        if message.name == "set":
            self._wild, self._faces = message.texts[0] == "1", ()
        elif message.name == "roll":
            count = int(message.value) if message.value.isdigit() else MOST_DICE
            self._faces = dice_from(self._key, self._rolls * MOST_DICE, count)
            self._rolls += 1
            rolled = symbols(self._faces, self._wild)
            commands.append(("say", f"{spoken(rolled)}. {instructions(rolled)}"))
            if not self._keeper.preferences()["mute"]:
                commands.append(("sound", [("roll", 0)]))
        screen = {
            **regions(self._faces, self._wild, self._rolls),
            "playing": self._rolls > 0,
            "address": ["wild=1" if self._wild else "", ""],
        }
        return [("show", screen), *commands]


program = JustDice
