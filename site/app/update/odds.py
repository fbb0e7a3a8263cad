"""Which odds are on show, and so have to be worked out. The odds' own code loads only then."""

from app.effects import AskOdds, Position
from app.formats.record import settings_of
from app.messages import OddsKnown
from app.model import Model, Next, Odds

_SWING_POINTS = 40  # estimated positions in a chart


def follow(before: Model, after: Model) -> Next:
    # They move once a turn has been shown, or they would give the roll away.
    moved = not after.showing and (before.match is not after.match or before.showing)
    was, now = _wanted(before), _wanted(after)
    if was == now and not (any(now) and (moved or before.hidden != after.hidden)):
        return after, []
    match = after.shown
    # While a choice is open the odds stand still: moving, they would give a steal away.
    state = match.last.before if match.choosing and match.last else match.state
    asked = AskOdds(
        (state, match.players) if _shows_chances(after) else None,
        _swing(after) if _shows_chart(after) else {},
        _setups(after) if after.dialog == "stats" else {},
    )
    return after, [asked]


def known(model: Model, message: OddsKnown) -> Model:
    """Until a new estimate is worth showing, the last one stays."""
    match, held, now = model.match, model.odds.now, message.now
    fits = held and match.turns and len(held.win) == match.players
    if now is None and held and fits and model.preferences["odds"]:
        now = held._replace(settled=False)
    odds = Odds(now, message.swing, message.setups)
    return model if odds == model.odds else model._replace(odds=odds)


def _wanted(model: Model) -> tuple[object, ...]:
    setups = model.dialog == "stats" and set(model.stored.record.setups)
    return _shows_chances(model), _shows_chart(model), setups


def _shows_chances(model: Model) -> bool:
    return bool(model.preferences["odds"]) and not model.match.seating.alone


def _shows_chart(model: Model) -> bool:
    return model.dialog == "end" and model.unfolded == "chart" and not model.match.seating.alone


def _swing(model: Model) -> dict[int, Position]:
    """The position after each turn, or after some of them where the odds are estimated."""
    from threedice.odds.shortcuts import shortcuts_of

    match = model.match
    states = [*(turn.before for turn in match.all_turns()), match.state]
    turns = list(range(len(states)))
    if not shortcuts_of(match.game).solution(states[0]):
        spaced = {round(match.turns * i / _SWING_POINTS) for i in range(_SWING_POINTS + 1)}
        turns = sorted(spaced | {match.turns - 1})
    return {turn: (states[turn], match.players) for turn in turns}


def _setups(model: Model) -> dict[str, Position]:
    """Only those of pure luck."""
    from threedice.odds.shortcuts import assumptions

    game = model.match.game
    played = {setup: settings_of(game, setup) for setup in model.stored.record.setups}
    return {
        setup: (game.start(settings), int(settings["players"]))
        for setup, settings in played.items()
        if not assumptions(game, settings)
    }
