"""A setting is declared once; controls, link, save, command line and checks all read that."""

from collections.abc import Mapping
from typing import NamedTuple

from threedice.errors import ThreeDiceError, quoted
from threedice.text import N_, Phrase, _, either

Value = int | str
Settings = Mapping[str, Value]

UNSAID = ""  # the default of a setting that others stand in for

_SWITCH_WORDS = {"true": 1, "on": 1, "yes": 1, "false": 0, "off": 0, "no": 0}


class Setting(NamedTuple):
    name: str
    label: Phrase  # for a switch, what it is called when it is not at its default
    about: Phrase | None = None
    values: tuple[Value, ...] = (0, 1)
    default: Value = 0
    captions: tuple[Phrase, ...] = ()  # one per value, where the value is no word for players
    house: bool = False  # a house rule: such games are kept apart in the record
    live: bool = False  # can change in mid-game; any other change starts a new one
    page_only: bool = False
    needs: tuple[str, Value] | None = None  # a setting and value, or it stays at its default
    not_with: tuple[str, ...] = ()  # settings that must be at their default for this one

    @property
    def is_switch(self) -> bool:
        return self.values == (0, 1)

    @property
    def allows(self) -> Phrase:
        low, count = self.values[0], len(self.values)
        if count > 2 and isinstance(low, int) and self.values == tuple(range(low, low + count)):
            return N_("a whole number from {low} to {high}", low=low, high=self.values[-1])
        return either(self.values)

    def caption(self, value: Value) -> str:
        return _(self.captions[self.values.index(value)]) if self.captions else str(value)

    def shown(self, value: Value) -> str:
        return _(self.named(value))

    def named(self, value: Value) -> Phrase:
        if self.is_switch:
            return self.label
        caption = self.captions[self.values.index(value)] if self.captions else str(value)
        return N_("{setting}: {value}", setting=self.label, value=caption)

    def for_players(self, players: int) -> "Setting":
        """Only a seat that is there can start, or hold a person."""
        if self.name not in ("first", "people", "me"):
            return self
        return self._replace(values=self.values[:players], captions=self.captions[:players])

    def read(self, given: object) -> Value:
        text = str(given).strip().lower()
        value: Value = text
        if text.isascii() and text.isdigit() and len(text) < 10:
            value = int(text)
        elif self.is_switch:
            value = _SWITCH_WORDS.get(text, text)
        if value not in self.values and value != self.default:
            text = N_("{name} must be {allowed}, not {given}")
            raise ThreeDiceError(N_(text, name=self.name, allowed=self.allows, given=quoted(given)))
        return value


def common_settings(
    fewest: int, most: int, usual: int, luck_unless: tuple[str, ...] | None = None
) -> tuple[Setting, ...]:
    """The settings that every game has.

    A game of pure luck, unless these switches give people choices, can be played on several phones.
    """
    seats = tuple(range(1, most + 1))
    me = Setting(
        "me",
        N_("Your seat"),
        N_("This device plays one seat, and the others roll by themselves."),
        seats,
        UNSAID,
        page_only=True,
        not_with=("dice", *(luck_unless or ())),
    )
    return (
        Setting(
            "players", N_("Players"), N_("How many sit at the table."), seats[fewest - 1 :], usual
        ),
        Setting(
            "mode",
            N_("Mode"),
            N_("Play against computers, or pass this device round."),
            ("cpu", "device"),
            "cpu",
            (N_("Vs computers"), N_("This device")),
        ),
        Setting(
            "people",
            N_("People"),
            N_("The first seats are people, and the rest computers."),
            seats,
            UNSAID,
        ),
        *([] if luck_unless is None else [me]),
        Setting(
            "first",
            N_("Who starts"),
            N_("Any seat can have the first turn."),
            seats,
            1,
            tuple(N_("Seat {seat}", seat=seat) for seat in seats),
            house=True,
        ),
        Setting(
            "dice",
            N_("Dice"),
            N_(
                "Have you got real dice? Throw them, tap in what they show, and the page keeps the "
                "score."
            ),
            ("seeded", "own"),
            "seeded",
            (N_("On screen"), N_("Our own dice")),
            page_only=True,
        ),
    )


def read_settings(declared: tuple[Setting, ...], given: Mapping[str, object]) -> Settings:
    """Check what was given, and fill in the defaults."""
    known = [setting.name for setting in declared]
    for name in given:
        if name not in known:
            text = N_("there is no setting {name}; try {names}")
            raise ThreeDiceError(N_(text, name=quoted(name), names=", ".join(known)))
    settings: dict[str, Value] = {}
    for setting in declared:
        here = setting.for_players(int(settings["players"])) if "players" in settings else setting
        value = here.read(given.get(setting.name, setting.default))
        can_apply = not setting.needs or setting.needs in settings.items()
        settings[setting.name] = value if can_apply else setting.default
    people = 1 if settings["players"] == 1 else settings["people"]
    if people in (1, settings["players"]):
        # One table has one link, so `people` is kept only where `mode` cannot say the same.
        settings |= {"mode": "cpu" if people == 1 else "device", "people": UNSAID}
    elif people:
        settings |= {"mode": "cpu"}
    if settings.get("me"):
        if reason := against_a_seat(declared, settings):
            raise ThreeDiceError(reason)
        if people_at(settings) == 1:  # it says nothing
            settings["me"] = UNSAID
    return settings


def has_all(settings: Settings, wanted: Settings) -> bool:
    return wanted.items() <= settings.items()


def people_at(settings: Settings) -> int:
    """How many of the seats are people's. `mode` is a link's short way to say one, or all."""
    return int(settings["people"] or (settings["players"] if settings["mode"] == "device" else 1))


def against_a_seat(declared: tuple[Setting, ...], settings: Settings) -> Phrase | None:
    """Why `me` cannot be as these settings have it."""
    by_name = {setting.name: setting for setting in declared}
    for name in by_name["me"].not_with:
        if settings[name] != by_name[name].default:
            text = N_("me cannot go with {name}={value}, as phones share only the seed’s dice")
            return N_(text, name=name, value=settings[name])
    people = range(1, people_at(settings) + 1)
    if settings["me"] not in people:
        text = N_("me must be one of the people’s seats ({seats}), not {given}")
        return N_(text, seats=either(people), given=quoted(settings["me"]))
    return None


def without_seat(settings: Settings) -> Settings:
    """The same table, all on one device."""
    return {**settings, "me": UNSAID} if "me" in settings else settings


def left_off(declared: tuple[Setting, ...], given: Mapping[str, object]) -> list[Phrase]:
    """Why some of these settings will have no effect."""
    settings = read_settings(declared, given)
    return [
        why_left_off(declared, s, s.needs)
        for s in declared
        if s.needs and s.read(given.get(s.name, s.default)) != settings[s.name]
    ]


def why_left_off(declared: tuple[Setting, ...], rule: Setting, needs: tuple[str, Value]) -> Phrase:
    other = next(each for each in declared if each.name == needs[0]).named(needs[1])
    return N_("{rule} is left off, because it needs “{other}”", rule=rule.label, other=other)


def changed(declared: tuple[Setting, ...], settings: Settings) -> dict[str, Value]:
    """Only the settings that are not at their default, in the order declared."""
    return {s.name: settings[s.name] for s in declared if settings[s.name] != s.default}


def house_rules(declared: tuple[Setting, ...], settings: Settings) -> list[Setting]:
    return [s for s in declared if s.house and settings[s.name] != s.default]
