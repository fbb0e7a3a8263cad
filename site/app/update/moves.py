"""What changes the game on the table: a move, or a step through a replay."""

from app.effects import Effect, SaveGame, Say
from app.model import Model, Next, Show
from app.update.cues import announcement, sounds
from threedice.errors import ThreeDiceError
from threedice.match import Match
from threedice.text import _


def roll(model: Model) -> Next:
    if model.can_roll and not model.dialog:
        return moved(model._replace(early_roll=False), model.match.roll())
    return model, []


def roll_early(model: Model) -> Next:
    if model.plays_itself and not model.own_dice:  # it waits for the person's turn
        return model._replace(early_roll=True), []
    return roll(model)


def tap_face(model: Model, face: int) -> Next:
    if not model.waits_for_person or model.match.choosing:
        return model, []
    return moved(model, model.match.tap(face))


def choose(model: Model, choice: str) -> Next:
    """A wrong choice costs nothing, and is explained on the spot."""
    if not model.asks:
        return model, []
    try:
        return moved(model, model.match.choose(choice))
    except ThreeDiceError as error:
        return remarking(model._replace(ui=model.interface.blank), sentence(error.reason))


def remarking(model: Model, remark: str) -> Next:
    return model._replace(remark=remark), [Say(remark)]


def undo(model: Model) -> Next:
    if not (model.own_dice and model.match.entries):
        return model, []
    after = put_on_table(model, model.match.undo())
    return after, [SaveGame(after.match), Say(f"{_('Undone.')} {model.view.prompt(after)}")]


def auto_roll(model: Model) -> Next:
    if model.replay:
        turns = model.replay.whole.turns
        start, effects = seek(model, 0) if model.match.turns == turns else (model, [])
        return start._replace(auto=not model.auto and turns > 0), effects
    auto = not (model.auto or model.match.winner or model.own_dice)
    return model._replace(auto=auto, early_roll=False, ui=model.interface.blank), []


def moved(model: Model, match: Match) -> Next:
    after = _played_out(model, match)._replace(result_due=bool(match.winner))
    return after, [SaveGame(match), *_cues(model.match, after)]


def seek(model: Model, turn: int) -> Next:
    if not model.replay:
        return model, []
    last = model.replay.whole.turns
    match = model.replay.moments[max(0, min(turn, last))]
    model = model._replace(auto=model.auto and turn < last)
    if match.turns == model.match.turns + 1:
        after = _played_out(model, match)
        return after, _cues(model.match, after)
    said: list[Effect] = [Say(_("Turn {number}.", number=match.turns))]
    return model._replace(match=match, show=None), said if match is not model.match else []


def put_on_table(model: Model, match: Match) -> Model:
    """Put another game, or another tab's progress, on the table without playing it out."""
    dialog = "" if model.dialog == "end" else model.dialog
    after = _with_match(model, match, None)._replace(
        early_roll=False, result_due=False, dialog=dialog or ("end" if match.winner else "")
    )
    return after.named()


def sentence(reason: str) -> str:
    """An error's reason, in the reader's language and standing alone."""
    text = _(reason)
    return f"{text[0].upper()}{text[1:]}."


def _played_out(model: Model, match: Match) -> Model:
    before, last, show = model.match, match.last, None
    if last and match.turns > before.turns:
        show = Show(bool(last.faces), 0)
    elif last and before.last and before.choosing:
        show = Show(False, len(before.last.events))
    return _with_match(model, match, show)


def _with_match(model: Model, match: Match, show: Show | None) -> Model:
    auto = model.auto and not match.winner
    return model._replace(match=match, show=show, ui=model.interface.blank, remark="", auto=auto)


def _cues(before: Match, model: Model) -> list[Effect]:
    return [Say(announcement(before, model)), *sounds(model)]
