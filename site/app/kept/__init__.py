"""Kept games: the list in which they are continued, watched or removed."""
