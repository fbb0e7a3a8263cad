"""The score of a game alone: whether it counts, and how it is said."""

from app.saves.save import result_id
from app.table.game_table import GameTable
from threedice.challenges import SoloResult
from threedice.match import Match
from threedice.solo import par, par_is_perfect
from threedice.text import N_, _


def is_practice(model: GameTable) -> bool:
    """A second try at these dice. The first may also have come from another device."""
    counted = model.other_racer and model.friends.races.get(model.other_racer.id)
    return model.save.attempt.practice or bool(counted and counted.game != result_id(model.save.id))


def against_par(match: Match, scored: bool) -> str:
    if not (match.seed and scored):
        return match.seed and _("No score")
    return _(N_("Perfect: {par}") if par_is_perfect(match) else N_("Par: {par}"), par=par(match))


def solo_result(model: GameTable) -> SoloResult:
    """The finished game on the table."""
    attempt, id = model.save.attempt, result_id(model.save.id)
    return SoloResult.of(model.match, id, attempt.seconds, attempt.hints, model.people.signature)
