"""What changes the game on the table: a move, or a step through a replay."""

from app.effects import Effect, ReadStored, SaveGame, Say, Toast
from app.formats.saves import rival_in
from app.model import Model, Next
from app.update import show, teaching
from threedice.errors import ThreeDiceError
from threedice.match import Match
from threedice.text import _


def roll(model: Model) -> Next:
    """It first answers for all who have not spoken, and throws if a person is next."""
    if model.dialog:
        return model, []
    if not model.can_roll:
        return show.finish(model) if model.match.seating.shared else (model, [])
    match, model = model.match, model._replace(early_roll=False)
    while match.choosing and (choice := model.view.answer(model._replace(match=match))):
        match = match.choose(choice)
    if model.own_dice or match.choosing or not model._replace(match=match).waits_for_person:
        return moved(model, match)
    return moved(model._replace(tips=()), match.roll(), before=match)


def roll_early(model: Model) -> Next:
    if model.plays_itself and not model.own_dice:  # it waits for the person's turn
        return model._replace(early_roll=True), []
    # Never an answer: the player may not have seen the question.
    return (model, []) if model.match.choosing else roll(model)


def skip_ahead(model: Model) -> Next:
    """To the person's next throw, or to the end."""
    if not model.can_skip:
        return model, []
    before = match = model.match
    while model._replace(match=match).plays_itself:
        before, match = match, match.roll()
    if match is before:
        return show.finish(model)
    return moved(model._replace(show=None), match, before=before)


def tap_face(model: Model, face: int) -> Next:
    if model.match.winner or model.match.choosing:
        return model, []
    return moved(model._replace(tips=()), _past_skips(model.match).tap(face))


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
    after = put_on_table(model, _undone(model.match))
    return after, [SaveGame(after.match), Say(_("Undone.") + f" {model.view.prompt(after)}")]


def _undone(match: Match) -> Match:
    """The last face or choice. A rule that was switched since has its own switch, and stays."""
    rules, earlier = match.settings_now, match
    while earlier.entries.rstrip("r ").rpartition(" ")[2].startswith("s"):
        earlier = earlier.undo()
    earlier = earlier.undo()
    for name, _value in match.switched:
        earlier = earlier.switch(name, rules[name])
    return earlier


def auto_roll(model: Model) -> Next:
    if model.replay:
        turns = model.replay.whole.turns
        start, effects = seek(model, 0) if model.match.turns == turns else (model, [])
        return start._replace(auto=not model.auto and turns > 0, dialog=""), effects
    auto = not (model.auto or model.match.winner or model.own_dice)
    after = model._replace(
        auto=auto, early_roll=False, ui=model.interface.blank, tips=(), unfolded=""
    )
    if auto and model.scored:
        return after, [Toast(_("Auto-roll gives no score. Press it again now to keep yours."))]
    question = model.view.question
    takes_over = auto and question and model.match.settings[question.setting]
    return after, [Toast(_("Auto-roll plays the whole turn for you."))] if takes_over else []


def moved(model: Model, match: Match, before: Match | None = None) -> Next:
    """`before` is where the last turn began, if the move held more than that."""
    if challenge := model.stored.attempt.challenge:
        from threedice.solo import with_switches_of

        match = with_switches_of(rival_in(match.game, challenge).match, match)
    after, taught = teaching.played(_with_match(model, match))
    early_roll = model.early_roll and not match.choosing
    after = after._replace(result_due=bool(match.winner), early_roll=early_roll)
    after, cues = show.begin(after, before or model.match, model.match)
    if model.own_dice and (ahead := _past_skips(match)).last and ahead is not match:
        # Real dice do not wait: the next faces may come at once.
        after, said = show.tell(after._replace(match=ahead), match, ahead.last)
        cues += said
    loses_its_score: list[Effect] = [ReadStored()] if model.auto and model.scored else []
    return after, [SaveGame(after.match, model.auto), *loses_its_score, *taught, *cues]


def _past_skips(match: Match) -> Match:
    while not (match.winner or match.choosing or match.state.dice):
        match = match.roll()
    return match


def seek(model: Model, turn: int) -> Next:
    if not model.replay:
        return model, []
    last = model.replay.whole.turns
    match = model.replay.moments[max(0, min(turn, last))]
    model = model._replace(auto=model.auto and turn < last)
    if match.turns == model.match.turns + 1:
        return show.begin(_with_match(model, match), model.match, model.match)
    said: list[Effect] = [Say(_("Turn {number}.", number=match.turns))]
    return model._replace(match=match, show=None), said if match is not model.match else []


def put_on_table(model: Model, match: Match) -> Model:
    """Put another game, or another tab's progress, on the table without playing it out."""
    dialog = "" if model.dialog == "end" else model.dialog
    after = _with_match(model, match)._replace(
        show=None,
        tips=(),
        early_roll=False,
        result_due=False,
        unfolded="",
        dialog=dialog or ("end" if match.winner else ""),
    )
    return after.named()


def sentence(reason: str) -> str:
    """An error's reason, in the reader's language and standing alone."""
    text = _(reason)
    return f"{text[0].upper()}{text[1:]}."


def _with_match(model: Model, match: Match) -> Model:
    auto = model.auto and not match.winner
    return model._replace(match=match, ui=model.interface.blank, remark="", auto=auto)
