"""Just the dice: Left Right Center with real chips. It stores nothing: see its address."""

from typing import Self

from app.core.device import Device
from app.core.effects import Say, Screen
from app.core.messages import Message
from app.core.page import Next
from app.playing.page import PlayingPage
from app.table.game_view import PageToPlay
from app.ui.dice import die
from app.ui.html import join, tag
from app.ui.sounds import ROLL, Play
from app.ui.widgets import button, control
from games.lcr.legend import legend
from threedice.dice import Faces, dice_from, key_of
from threedice.frozen import replace
from threedice.games.lcr import LCR
from threedice.games.lcr.rules import MOST_DICE, NEW_CHIPS, keeps_all, symbols, takes_centre
from threedice.games.lcr.words import spoken
from threedice.links import Link
from threedice.settings import Settings
from threedice.text import N_, _, ngettext

_RULES = ("wild", "dotout")


class RollDice(Message):
    count: int


class SetRule(Message):
    name: str
    text: str = ""


def roll_label(dice: int) -> str:
    return ngettext("Roll {n} die", "Roll {n} dice", dice) if dice else _("No dice to roll")


def instructions(rolled: str) -> str:
    """What to do with real chips."""
    if takes_centre(rolled):
        return _("Take the whole center!")
    left, centre, right, wild = counts = [rolled.count(symbol) for symbol in "LCRW"]
    orders = (
        ngettext("Pass {n} chip to the left.", "Pass {n} chips to the left.", left),
        ngettext("Put {n} chip in the center.", "Put {n} chips in the center.", centre),
        ngettext("Pass {n} chip to the right.", "Pass {n} chips to the right.", right),
        ngettext("Take {n} chip from the others.", "Take {n} chips from the others.", wild),
    )
    told = (order for order, n in zip(orders, counts, strict=True) if n)
    return " ".join(told) or _("Nothing to pass.")


def if_alone(rolled: str) -> str:
    """With Dot out. Only the players can see whether anyone else holds a chip."""
    if keeps_all(rolled):
        return _("If nobody else has chips, you win!")
    if rolled.strip("C"):
        return ""
    return _("If that leaves nobody a chip, everyone takes {n} new ones.", n=NEW_CHIPS)


class JustTheDice(PlayingPage, kw_only=True):
    seed: str
    rules: Settings
    faces: Faces = ()
    rolls: int = 0

    stores_anything = False

    @classmethod
    def open(cls, device: Device, link: Link, seed: str, bookmark: str) -> Next[Self]:
        return cls(device=device, seed=seed, rules=link.settings or {}), []

    def handle(self, message: Message) -> Next[Self]:
        if isinstance(message, SetRule):
            rules = {**self.rules, message.name: LCR.setting(message.name).read(message.text)}
            return replace(self, rules=rules, faces=()), []
        if not isinstance(message, RollDice):
            return self, []
        faces = dice_from(key_of(self.seed), self.rolls * MOST_DICE, message.count)
        rolled = symbols(faces, bool(self.rules["wild"]))
        said = _("{faces}. {orders}", faces=spoken(rolled), orders=instructions(rolled))
        said = f"{said} {if_alone(rolled) * int(self.rules['dotout'])}".strip()
        return replace(self, faces=faces, rolls=self.rolls + 1), [Say(said), Play([(ROLL, 0)])]

    def screen(self) -> Screen:
        return _screen(self.rules, self.faces, self.rolls)


def _screen(rules: Settings, faces: Faces, rolls: int) -> Screen:
    rolled = symbols(faces, bool(rules["wild"]))
    orders = _("Roll one die for each chip you hold, three at most.")
    dot_out = _("The last one with chips must roll only dots to win.")
    if faces:
        orders, dot_out = instructions(rolled), if_alone(rolled)
    dice = [
        tag("span.thrown.tumble", die(face, symbol), data_back=bool((rolls + place) % 2))
        for place, (face, symbol) in enumerate(zip(faces, rolled, strict=True))
    ] or [tag("span.thrown", die(0))] * MOST_DICE
    tray = tag("div.tray", dice, legend(), role="group", aria_label=_("Dice"))
    small = bool(rules["dotout"]) and [" ", tag("small", dot_out)]
    told = tag("p.orders.later" if faces else "p.orders", orders, small, id=f"orders-{rolls}")
    switches = (control(LCR.setting(name), on, SetRule(name)) for name, on in rules.items())
    table = tag("div.just-dice", tray, told, tag("div.rules", switches))
    buttons = (
        button(
            roll_label(count),
            RollDice(count),
            kind="roll",
            id="roll" if count == MOST_DICE else f"roll-{count}",
            data_testid="roll" if count == MOST_DICE else None,
            data_key=count,
            data_for=rolls,  # each roll is the next person's
            data_quick=True,
        )
        for count in range(1, MOST_DICE + 1)
    )
    address = ["&".join(f"{name}=1" for name, on in rules.items() if on), ""]
    return {"table": table, "controls": join(buttons), "playing": rolls > 0, "address": address}


JUST_THE_DICE = PageToPlay(
    "dice",
    N_("Just the dice"),
    N_("Left Right Center dice for a real table: roll one, two or three and see what to pass."),
    tuple(map(LCR.setting, _RULES)),
    open=JustTheDice.open,
    waiting=lambda: _screen(dict.fromkeys(_RULES, 0), (), 0),
)
