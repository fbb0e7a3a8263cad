"""A setting is declared once; controls, link, save, command line and checks all read that."""

from collections.abc import Mapping
from typing import NamedTuple

from threedice.errors import ThreeDiceError, quoted

Value = int | str
Settings = Mapping[str, Value]

_SWITCH_WORDS = {"true": 1, "on": 1, "yes": 1, "false": 0, "off": 0, "no": 0}


class Setting(NamedTuple):
    name: str
    label: str  # for a switch, what it is called when it is not at its default
    about: str
    values: tuple[Value, ...] = (0, 1)
    default: Value = 0
    captions: tuple[str, ...] = ()  # one per value, where the value is no word for players
    house: bool = False  # a house rule: such games are kept apart in the record
    live: bool = False  # can change in mid-game; any other change starts a new one
    page_only: bool = False

    @property
    def is_switch(self) -> bool:
        return self.values == (0, 1)

    @property
    def allows(self) -> str:
        if len(self.values) > 2 and isinstance(self.default, int):
            return f"a whole number from {self.values[0]} to {self.values[-1]}"
        return " or ".join(map(str, self.values))

    def caption(self, value: Value) -> str:
        return self.captions[self.values.index(value)] if self.captions else str(value)

    def shown(self, value: Value) -> str:
        return self.label if self.is_switch else f"{self.label}: {self.caption(value)}"

    def at_table(self, players: int) -> "Setting":
        """The setting as it stands at a table of this size: only a seat that is there can start."""
        if self.name != "first":
            return self
        return self._replace(values=self.values[:players], captions=self.captions[:players])

    def read(self, given: object) -> Value:
        text = str(given).strip().lower()
        value: Value = text
        if text.isascii() and text.isdigit() and len(text) < 10:
            value = int(text)
        elif self.is_switch:
            value = _SWITCH_WORDS.get(text, text)
        if value not in self.values:
            raise ThreeDiceError(f"{self.name} must be {self.allows}, not {quoted(given)}")
        return value


def table_settings(fewest: int, most: int, usual: int) -> tuple[Setting, ...]:
    """The settings that every game has."""
    seats = tuple(range(1, most + 1))
    return (
        Setting("players", "Players", "How many sit at the table.", seats[fewest - 1 :], usual),
        Setting(
            "mode",
            "Mode",
            "Play against computers, or pass this device round.",
            ("cpu", "device"),
            "cpu",
            ("Vs computers", "This device"),
        ),
        Setting(
            "first",
            "Who starts",
            "That seat has the first turn.",
            seats,
            1,
            tuple(f"Seat {seat}" for seat in seats),
            house=True,
        ),
        Setting(
            "dice",
            "Dice",
            "With your own dice, tap in what each seat really threw and the page keeps the score.",
            ("seeded", "own"),
            "seeded",
            ("On screen", "Our own dice"),
            page_only=True,
        ),
    )


def read_settings(declared: tuple[Setting, ...], given: Mapping[str, object]) -> Settings:
    """Check what was given, and fill in the defaults."""
    known = [setting.name for setting in declared]
    for name in given:
        if name not in known:
            raise ThreeDiceError(f"there is no setting {quoted(name)}; try {', '.join(known)}")
    settings: dict[str, Value] = {}
    for setting in declared:
        here = setting.at_table(int(settings["players"])) if "players" in settings else setting
        settings[setting.name] = here.read(given.get(setting.name, setting.default))
    return settings


def changed(declared: tuple[Setting, ...], settings: Settings) -> dict[str, Value]:
    """Only the settings that are not at their default, in the order declared."""
    return {s.name: settings[s.name] for s in declared if settings[s.name] != s.default}


def house_rules(declared: tuple[Setting, ...], settings: Settings) -> list[Setting]:
    return [s for s in declared if s.house and settings[s.name] != s.default]
