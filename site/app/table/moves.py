"""What changes the game on the table: a press, or the timer."""

from app.core.effects import Effect, Say, Toast, as_sentence
from app.core.messages import Message, Tick
from app.core.page import Next
from app.playing.messages import Roll, RollEarly
from app.saves.save import other_racer_in
from app.saves.stored import MovedElsewhere, Opened, StoredRead
from app.saves.tasks import AmendSave, ReadStored, SaveGame
from app.table import messages, pace
from app.table.game_table import GameTable
from app.table.turn_animation import begin_turn, finish_turn, next_stage, tell
from threedice.errors import ThreeDiceError
from threedice.frozen import replace
from threedice.match import Match
from threedice.solo import with_switches_of
from threedice.text import _


def update(model: GameTable, message: Message) -> Next[GameTable]:
    match message:
        case Roll():
            return _roll(model)
        case RollEarly():
            return _roll_early(model)
        case messages.TapFace(face) if not (model.match.winner or model.match.choosing):
            return moved(replace(model, tip=None), _past_skips(model.match).tap(face))
        case messages.Choose(choice) if model.asks:
            return _choose(model, choice)
        case messages.Undo() if model.own_dice and model.match.entries:
            return _undo(model)
        case messages.SkipAhead() if model.can_skip:
            return _skip_ahead(model)
        case messages.AutoRoll():
            return _auto_roll(model)
        case Tick():
            return _tick(model)
        case messages.Hurry():
            model, told = finish_turn(model)
            model, hurried = model.with_timer(pace.HURRIED)
            return model, told + hurried
    return model.view.picking.update(model, message)


def reread_at_start_or_end(model: GameTable, before: GameTable) -> Next[GameTable]:
    """Storage is not read on every move, as that means looking at each kept game."""
    match, stored = model.match, model.stored
    at_either_end = match.winner or before.match.winner or not match.entries
    is_due = at_either_end and match is not before.match and stored is before.stored
    return model, [ReadStored()] if is_due else []


def keep_claims(model: GameTable, before: GameTable, message: Message) -> Next[GameTable]:
    """Keeps the claims on the table and those in its save alike."""
    claims = model.view.picking.claims(model)
    if isinstance(message, StoredRead):
        return with_stored_claims(model), []
    if isinstance(message, Opened | MovedElsewhere) or claims == model.view.picking.claims(before):
        return model, []
    model = model.with_save(model.save._replace(claims=claims))
    return model, [AmendSave(lambda save: save._replace(claims=claims))]


def with_stored_claims(model: GameTable) -> GameTable:
    picking, claims = model.view.picking, model.save.claims
    if claims == picking.claims(model):
        return model
    return replace(model, picks=picking.with_claims(model, claims))


def _tick(model: GameTable) -> Next[GameTable]:
    if model.animating:
        return next_stage(model)
    if model.plays_itself:
        # Only Auto-roll chooses for people: a computer's throw must stop to ask them.
        return moved(model, model.match.advance() if model.auto else model.match.roll())
    return _roll(model)


def _roll(model: GameTable) -> Next[GameTable]:
    """It first chooses for all who have not spoken, and throws if a person is next."""
    if model.dialog:
        return model, []
    if not model.can_roll:
        return finish_turn(model) if model.match.seating.shared else (model, [])
    match, model = model.match, replace(model, early_roll=False)
    while match.choosing and (
        choice := model.view.picking.roll_choice(replace(model, match=match))
    ):
        match, earlier = match.choose(choice), match
        if match.dice_used > earlier.dice_used:  # a second throw, which has to be seen first
            return moved(model, match)
    if model.own_dice or match.choosing or not replace(model, match=match).waits_for_person:
        return moved(model, match)
    return moved(replace(model, tip=None), match.roll(), before=match)


def _roll_early(model: GameTable) -> Next[GameTable]:
    if model.plays_itself and not model.own_dice:  # it waits for the person's turn
        return replace(model, early_roll=True), []
    # Never a choice: the player may not have seen the question.
    return (model, []) if model.match.choosing else _roll(model)


def _skip_ahead(model: GameTable) -> Next[GameTable]:
    """To the person's next throw, or to the end."""
    before = match = model.match
    while replace(model, match=match).plays_itself:
        before, match = match, match.roll()
    if match is before:
        return finish_turn(model)
    return moved(replace(model, animation=None), match, before=before)


def _choose(model: GameTable, choice: str) -> Next[GameTable]:
    """A wrong choice costs nothing, and is explained on the spot."""
    try:
        return moved(model, model.match.choose(choice))
    except ThreeDiceError as error:
        return with_remark(
            replace(model, picks=model.view.picking.blank), as_sentence(error.reason)
        )


def with_remark(model: GameTable, remark: str) -> Next[GameTable]:
    return replace(model, remark=remark), [Say(remark)]


def _undo(model: GameTable) -> Next[GameTable]:
    picking, match = model.view.picking, _undone(model.match)
    match, picks = picking.undone(model, match) if picking.undone else (match, picking.blank)
    after = replace(put_on_table(model, match), picks=picks)
    return after, [SaveGame(match), Say(_("Undone.") + f" {model.view.prompt(after)}")]


def last_entry(match: Match) -> str:
    """The one that `Match.undo` would take back."""
    return match.entries.rstrip("r ").rpartition(" ")[2]


def _undone(match: Match) -> Match:
    """The last face or choice. A rule that was switched since has its own switch, and stays."""
    rules, earlier = match.settings_now, match
    while last_entry(earlier).startswith("s"):
        earlier = earlier.undo()
    earlier = earlier.undo()
    for name, _value in match.switched:
        earlier = earlier.switch(name, rules[name])
    return earlier


def _auto_roll(model: GameTable) -> Next[GameTable]:
    auto = not (model.auto or model.match.winner or model.own_dice)
    after = replace(
        model, auto=auto, early_roll=False, picks=model.view.picking.blank, tip=None, dialog=None
    )
    if auto and model.scored:
        return after, [Toast(_("Auto-roll gives no score. Stop it now to keep yours."))]
    takes_over = auto and model.view.picking.is_on(model.match.settings)
    return after, [Toast(_("Auto-roll plays the whole turn for you."))] if takes_over else []


def moved(model: GameTable, match: Match, before: Match | None = None) -> Next[GameTable]:
    """`before` is where the last turn began, if the move held more than that."""
    if challenge := model.save.attempt.challenge:
        match = with_switches_of(other_racer_in(match.game, challenge).match, match)
    early_roll = model.early_roll and not match.choosing
    after = replace(_with_match(model, match), early_roll=early_roll)
    after, told = begin_turn(after, before or model.match, model.match)
    if model.own_dice and (ahead := _past_skips(match)).last and ahead is not match:
        # Real dice do not wait: the next faces may come at once.
        after, said = tell(replace(after, match=ahead), match, ahead.last)
        told += said
    loses_its_score: list[Effect] = [ReadStored()] if model.auto and model.scored else []
    return after, [SaveGame(after.match, model.auto), *loses_its_score, *told]


def _past_skips(match: Match) -> Match:
    while not (match.winner or match.choosing or match.state.dice):
        match = match.roll()
    return match


def put_on_table(model: GameTable, match: Match) -> GameTable:
    """Put another game, or another tab's progress, on the table without playing it out."""
    return replace(
        _with_match(model, match), animation=None, tip=None, early_roll=False
    ).with_current_names()


def _with_match(model: GameTable, match: Match) -> GameTable:
    auto = model.auto and not match.winner
    return replace(model, match=match, picks=model.view.picking.blank, remark="", auto=auto)
