"""Which dialog is open, and what it needs. Each is imported when it is first opened."""

from collections.abc import Callable

from shell.keeper import Keeper, game_key
from shell.model import Model
from shell.views.html import NOTHING, Html
from shell.views.parts import not_saved
from shell.views.view import Chances
from threedice.game import State
from threedice.keeping.record import table_settings
from threedice.match import Match

_SWING_MARGIN = 0.03
_SWING_POINTS = 40  # estimated positions in a chart; each costs up to a thousand games
_STATS_MARGIN = 0.01


class Dialogs:
    def __init__(
        self, keeper: Keeper, address: str, chances: Callable[[State, int, float], Chances | None]
    ) -> None:
        self._keeper = keeper
        self._address = address
        self._chances = chances
        self._charted: Match | None = None
        self._positions: list[tuple[int, State]] = []

    def draw(self, model: Model, whole: Match, current: str) -> Html:
        """`whole` is the match to share: in a replay, more than is on the table."""
        name = model.dialog
        if name in ("rules", "settings", "erase"):
            from shell.views.menus import MENUS

            return MENUS[name](model)
        if name in ("share", "share-replay"):
            from shell.views.share import share

            return share(model, whole, self._address)
        if name == "stats":
            return self._stats(model)
        if name == "kept":
            from shell.views.kept import kept_games
            from shell.views.stats import stats

            keeper = self._keeper
            games = kept_games(keeper.saves(model.match.game), model.removed, current, keeper.now())
            return stats(model, [None if self._is_saved(model) else not_saved(), games])
        return self._end(model) if name == "end" else NOTHING

    def _is_saved(self, model: Model) -> bool:
        return not self._keeper.storage.waits(game_key(model.match.game))

    def _stats(self, model: Model) -> Html:
        from shell.views.stats import record_page, stats
        from threedice.odds.shortcuts import assumptions

        game = model.match.game
        tally = self._keeper.record(game).total()
        odds = {}
        for table in tally.tables:
            settings = table_settings(game, table)
            if not assumptions(game, settings):
                players = int(settings["players"])
                odds[table] = self._chances(game.start(settings), players, _STATS_MARGIN)
        return stats(model, record_page(model, tally, odds))

    def _end(self, model: Model) -> Html:
        from shell.views.end import end

        match = model.match
        if self._charted is not match:
            self._charted, self._positions = match, _positions(match)
        swing = [(n, self._chances(s, match.players, _SWING_MARGIN)) for n, s in self._positions]
        names = model.chosen_names.shown("device")
        tally = self._keeper.evening().tally(names, self._keeper.now())
        return end(model, swing, tally, self._is_saved(model))


def _positions(match: Match) -> list[tuple[int, State]]:
    """The position after each turn, or after some of them where the odds are estimated."""
    from threedice.odds.shortcuts import shortcuts_of

    states = [*(turn.before for turn in match.all_turns()), match.state]
    if shortcuts_of(match.game).table_name(states[0]):
        return list(enumerate(states))
    spaced = {round(match.turns * i / _SWING_POINTS) for i in range(_SWING_POINTS + 1)}
    return [(turn, states[turn]) for turn in sorted(spaced | {match.turns - 1})]
