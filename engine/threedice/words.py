"""The sentences that every game has."""

from threedice.game import Game, Switch, Turn
from threedice.seats import Players
from threedice.text import _, ngettext


def the_end(players: Players, winner: int, turns: int) -> str:
    """Alone there is nobody to beat."""
    if len(players) == 1:
        return ngettext("Finished in {n} turn!", "Finished in {n} turns!", turns)
    name, you = players[winner - 1]
    return wins_unfilled(you).format(name=name)


def wins_unfilled(is_you: bool) -> str:
    """For a page that puts its own markup where the `{name}` is."""
    return _("You win!") if is_you else _("{name} wins!")


def sentences(game: Game, item: Turn | Switch, players: Players) -> list[str]:
    """An item of the log, in words."""
    if isinstance(item, Switch):
        return [_switched(item)]
    told = game.tell(item, players)
    return [*told, the_end(players, item.after.winner, item.number)] if item.after.winner else told


def _switched(switch: Switch) -> str:
    setting, rule = switch.setting, switch.setting.label
    if not setting.is_switch:
        value = setting.caption(switch.value)
        return _("{rule} is {value} from the next throw.", rule=rule, value=value)
    if switch.value == setting.default:
        return _("{rule} is off from the next throw.", rule=rule)
    return _("{rule} is on from the next throw.", rule=rule)
