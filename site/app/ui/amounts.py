"""Turns, tries, hints and times in words."""

from threedice.text import _, ngettext


def time_taken(seconds: int) -> str:
    hours, minutes = divmod(seconds // 60, 60)
    return f"{hours}:{minutes:02}:{seconds % 60:02}" if hours else f"{minutes}:{seconds % 60:02}"


def turns_taken(turns: int) -> str:
    return ngettext("{n} turn", "{n} turns", turns)


def tries_taken(tries: int) -> str:
    return ngettext("{n} try", "{n} tries", tries)


def hints_taken(hints: int) -> str:
    return ngettext("{n} hint", "{n} hints", hints) if hints else _("no hints")
