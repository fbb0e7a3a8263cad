"""A turn of Left Right Center in words."""

from threedice.game import Turn
from threedice.games.lcr import rules
from threedice.seats import Player, Players
from threedice.text import _, listed, ngettext


def spoken(rolled: str) -> str:
    return ", ".join(_("dot") if symbol == rules.DOT else symbol for symbol in rolled)


def tell(turn: Turn[rules.Circle, rules.Event], players: Players) -> list[str]:
    name, you = roller = players[turn.seat - 1]
    if not turn.faces and you:
        return [_("You have no chips, so the turn is skipped.")]
    if not turn.faces:
        return [_("{name} has no chips, so the turn is skipped.", name=name)]
    rolled = rules.symbols(turn.faces, turn.before.wild)
    if any(isinstance(event, rules.DottedOut) for event in turn.events):
        return [_rolled(roller, spoken(rolled), []), _("No L, C or R: that is a dot out.")]
    to = {event.symbol: event.target for event in turn.events if isinstance(event, rules.Moved)}
    fates = [
        _fate(symbol, rolled.count(symbol), players[to.get(symbol, turn.seat) - 1])
        for symbol in ("L", "C", "R", rules.DOT)
        if symbol in rolled
    ]
    told = [_rolled(roller, spoken(rolled), fates)]
    for event in turn.events:
        if isinstance(event, rules.Lapsed):
            told.append(_("No opponent has a chip for the W to take."))
        elif isinstance(event, rules.NewChips):
            told.append(new_chips(event.each))
        elif isinstance(event, rules.Moved) and event.symbol == "W":
            victim = None if event.source == rules.CENTRE else players[event.source - 1]
            told.append(_took(roller, event.chips, victim))
    alone = 0 if turn.after.chooser else rules.last_holder(turn.after.piles)
    if turn.after.dot_out and alone not in (0, rules.last_holder(turn.before.piles)):
        told.append(must_dot_out(players[alone - 1]))
    return told


def new_chips(n: int) -> str:
    return ngettext(
        "Nobody has a chip, so everyone gets {n} new one.",
        "Nobody has a chip, so everyone gets {n} new ones.",
        n,
    )


def must_dot_out(holder: Player) -> str:
    if holder.is_you:
        return _("Only you have chips: roll all dots to win.")
    return _("Only {name} has chips, and wins on all dots.", name=holder.name)


def _rolled(roller: Player, faces: str, fates: list[str]) -> str:
    name, you = roller
    if not fates:
        if you:
            return _("You roll {faces}.", faces=faces)
        return _("{name} rolls {faces}.", name=name, faces=faces)
    if you:
        return _("You roll {faces}: {chips}.", faces=faces, chips=listed(fates))
    return _("{name} rolls {faces}: {chips}.", name=name, faces=faces, chips=listed(fates))


def _fate(symbol: str, n: int, neighbour: Player) -> str:
    name, you = neighbour
    if symbol == rules.DOT:
        # Translators: this and the next five are listed in “You roll {faces}: {chips}.”
        return ngettext("{n} chip kept", "{n} chips kept", n)
    if symbol == "C":
        return ngettext("{n} chip to the center", "{n} chips to the center", n)
    if symbol == "L" and you:
        # Translators: left is the direction.
        return ngettext("{n} chip left to you", "{n} chips left to you", n)
    if symbol == "L":
        return ngettext("{n} chip left to {name}", "{n} chips left to {name}", n, name=name)
    if you:
        return ngettext("{n} chip right to you", "{n} chips right to you", n)
    return ngettext("{n} chip right to {name}", "{n} chips right to {name}", n, name=name)


def _took(roller: Player, n: int, victim: Player | None) -> str:
    name, you = roller
    if victim and you:
        return _("You take 1 chip from {victim}.", victim=victim.name)
    if victim and victim.is_you:
        return _("{name} takes 1 chip from you.", name=name)
    if victim:
        return _("{name} takes 1 chip from {victim}.", name=name, victim=victim.name)
    if you:
        return ngettext(
            "You take {n} chip from the center.", "You take {n} chips from the center.", n
        )
    return ngettext(
        "{name} takes {n} chip from the center.",
        "{name} takes {n} chips from the center.",
        n,
        name=name,
    )
