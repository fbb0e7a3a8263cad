"""The grammar that both games' sentences share."""

from collections.abc import Iterable

from threedice.game import Game, Names, Switch, Turn


def does(name: str, verb: str) -> str:
    """Subject and verb: “You roll”, but “CPU 1 rolls”."""
    if name == "You":
        return f"You {verb}"
    return f"{name} {({'have': 'has', 'pass': 'passes'}).get(verb, verb + 's')}"


def whom(name: str) -> str:
    return "you" if name == "You" else name


def whose(name: str) -> str:
    return "Your" if name == "You" else f"{name}’s"


def counted(count: int, one: str, many: str = "") -> str:
    return f"{count:,} {one if count == 1 else many or one + 's'}"


def listed(items: Iterable[object]) -> str:
    *most, last = map(str, items)
    return f"{', '.join(most)} and {last}" if most else last


def sentences(game: Game, item: Turn | Switch, names: Names) -> list[str]:
    """An item of the log, in words."""
    if isinstance(item, Switch):
        setting = item.setting
        if setting.is_switch:
            state = "off" if item.value == setting.default else "on"
        else:
            state = setting.caption(item.value)
        return [f"{setting.label} is {state} from the next throw."]
    told = game.tell(item, names)
    if item.after.winner:
        told.append(f"{does(names[item.after.winner - 1], 'win')}!")
    return told
