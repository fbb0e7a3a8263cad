"""When things happen, in milliseconds at Normal speed. Styles, sounds and timers all read this."""

from app.model import Model

TUMBLE = 600
BEAT = 420  # one step counted, or one chip passed
PAUSE = 750  # before a computer rolls
HURRIED = 150
FAST = 5


def speed(model: Model) -> int:
    return FAST if model.preferences["speed"] == "fast" else 1


def event_time(model: Model, index: int) -> int | None:
    """When an event of the last turn is shown; None if it is not new."""
    show = model.show
    if show is None or index < show.first_event:
        return None
    return TUMBLE * show.tumble + BEAT * (index - show.first_event)


def end_time(model: Model) -> int:
    last = model.match.last
    return (last and event_time(model, len(last.events))) or 0
