"""The sentences that every game has."""

from threedice.game import Game, Switch, Turn
from threedice.seats import Player, Players
from threedice.text import _


def wins(winner: Player) -> str:
    return wins_unfilled(winner.is_you).format(name=winner.name)


def wins_unfilled(is_you: bool) -> str:
    """For a page that puts its own markup where the `{name}` is."""
    return _("You win!") if is_you else _("{name} wins!")


def sentences(game: Game, item: Turn | Switch, players: Players) -> list[str]:
    """An item of the log, in words."""
    if isinstance(item, Switch):
        return [_switched(item)]
    told = game.tell(item, players)
    return [*told, wins(players[item.after.winner - 1])] if item.after.winner else told


def _switched(switch: Switch) -> str:
    setting, rule = switch.setting, switch.setting.label
    if not setting.is_switch:
        value = setting.caption(switch.value)
        return _("{rule} is {value} from the next throw.", rule=rule, value=value)
    if switch.value == setting.default:
        return _("{rule} is off from the next throw.", rule=rule)
    return _("{rule} is on from the next throw.", rule=rule)
