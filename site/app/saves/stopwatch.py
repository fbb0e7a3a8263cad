"""The clock of a game alone. It counts ticks, which no change of the device's date can move."""

from collections.abc import Callable

PUT_DOWN = 180_000  # milliseconds without a move, after which the clock stands. See awake.js.


class Stopwatch:
    def __init__(self, ticks: Callable[[], float]) -> None:
        self._ticks = ticks
        self._time = 0
        self._since: float | None = None

    def read(self) -> int:
        """In milliseconds."""
        lap = 0 if self._since is None else self._ticks() - self._since
        return self._time + min(int(lap * 1000), PUT_DOWN)

    def set(self, time: int, running: bool = False) -> None:
        self._time, self._since = time, self._ticks() if running else None
