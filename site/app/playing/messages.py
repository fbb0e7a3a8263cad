"""What can happen on any page that is played."""

from app.core.messages import Move, Report


class Roll(Move): ...
class RollEarly(Move):
    """Pressed while Python was starting."""
class PageShown(Report):
    """It has just taken the place of its `Placeholder`."""
