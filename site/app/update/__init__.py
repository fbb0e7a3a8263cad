"""The one `update`, pure: a model and a message in; the next model and its effects out."""

from functools import partial
from typing import assert_never

from app import effects as do
from app import messages as on
from app.formats.attempt import Day
from app.messages import Message
from app.model import Model, Next
from app.notices import Wording
from app.update import (
    alone,
    claims,
    cues,
    dialogs,
    invitations,
    language,
    moves,
    naming,
    odds,
    opening,
    paper,
    players,
    show,
    storing,
    timer,
    watching,
)
from threedice.errors import ThreeDiceError
from threedice.links import Link
from threedice.text import _

_FOLLOWERS = storing.follow, naming.follow, alone.follow, cues.follow, timer.follow, odds.follow
_ENDS_THE_TYPING = on.ChangesSeats | on.TakeSeat


def update(model: Model, message: Message) -> Next:
    if isinstance(message, paper.OtherSeed) and model.on_paper:
        return paper.other_seed(model, message)
    if not _belongs(model, message):
        return model, []
    ready, settled = naming.settle(model) if isinstance(message, _ENDS_THE_TYPING) else (model, [])
    try:
        after, effects = _by_kind(ready, message)
    except ThreeDiceError as error:
        after = ready._replace(dialog="", auto=False)
        effects = [do.Notice(Wording(partial(moves.sentence, error.reason)))]
    after, noted = claims.follow(model, after, message)
    effects = settled + effects + noted
    # What any message may have made due, once there is a game or a replay on the table.
    if after is not model and (after.stored.id or after.replay):
        for follow in _FOLLOWERS:
            after, more = follow(model, after)
            effects += more
    return after, effects


def _belongs(model: Model, message: Message) -> bool:
    """Every page is a game's table until Python has started, and presses made on it are kept."""
    if model.side_page:
        return isinstance(message, on.Own | on.Sync | on.PreferencesRead | on.Language)
    return not (model.replay and isinstance(message, on.OnlyInPlay))


def _by_kind(model: Model, message: Message) -> Next:
    match message:
        case on.Roll():
            return moves.roll(model)
        case on.RollEarly():
            return moves.roll_early(model)
        case on.TapFace(face):
            return moves.tap_face(model, face)
        case on.Choose(choice):
            return moves.choose(model, choice)
        case on.Undo():
            return moves.undo(model)
        case on.Own():
            return model.interface.update(model, message)

        case on.Tick(token):
            return timer.tick(model, token)
        case on.Hurry():
            return timer.hurry(model)
        case on.SkipAhead():
            return moves.skip_ahead(model)
        case on.AutoRoll():
            return moves.auto_roll(model)
        case on.Step(turns):
            return moves.seek(model._replace(auto=False), model.match.turns + turns)
        case on.Seek(turn):
            return moves.seek(model._replace(auto=False), int(turn))
        case on.Hidden():
            return show.finish(model._replace(hidden=True))
        case on.Visible():
            return model._replace(hidden=False), []
        case on.Today(date, zone):
            return model._replace(today=Day(date, zone)), []
        case on.Motion(reduced):
            return model._replace(still=reduced), []
        case on.Language():
            return language.changed(model, message)

        case on.NewGame():
            return opening.begin(model, model.chosen_settings)
        case on.SameDiceAgain():
            return opening.same_dice_again(model)
        case on.Rematch():
            return opening.rematch(model)
        case on.PlayTypedSeed(text):
            return opening.typed_seed(model, text)
        case on.PlayPlainSeed(seed):
            return model._replace(dialog=""), [do.OpenLink(Link(seed, model.match.settings))]
        case on.Resume(id):
            return model._replace(dialog=""), [do.ResumeGame(id)]
        case on.PlayDaily(date):
            return invitations.play_daily(model, date)
        case on.TakeSeat(seat, closing):
            return invitations.take_seat(model, seat, closing)
        case on.Set(name, text):
            return opening.change_setting(model, name, text)
        case on.Opened():
            return opening.opened(model, message)
        case on.NoLongerKept():
            gone = Wording(lambda: _("That game is no longer kept."))
            return model, [do.ReadStored(), do.Notice(gone)]

        case on.Open(dialog):
            return dialogs.open_dialog(model, dialog)
        case on.Close():
            return dialogs.close(model)
        case on.Unfold(fold):
            return dialogs.unfold(model, fold)
        case on.Prefer(name, text):
            return dialogs.prefer(model, name, text)
        case on.Sign(text):
            return invitations.sign(model, text)
        case on.TurnMonth(by):
            return model._replace(month=model.month + by), []
        case on.Remove(id):
            return model, [] if id == model.stored.id else [do.RemoveGame(id), do.ReadStored()]
        case on.Removed(save):
            return model._replace(removed=(*model.removed, save)), []
        case on.PutBack(id):
            return dialogs.put_back(model, id)

        case on.OpenName(seat):
            return naming.open_name(model, seat)
        case on.Rename(seat, text):
            return naming.rename(model, seat, text)
        case on.SamePerson(seat):
            return naming.same_person(model, seat)
        case on.Count(name, by):
            return players.count(model, name, by)
        case on.SwapSeats(seat):
            return players.swap(model, seat)
        case on.Leave(seat):
            return players.leave(model, seat)
        case on.Rejoin(name):
            return players.rejoin(model, name)
        case on.ForgetNames():
            return players.forget(model)

        case on.Sync():
            return model, [do.ReadPreferences(), *([] if model.side_page else [do.ReadStored()])]
        case on.StoredRead(stored):
            return model._replace(stored=stored).named(), []
        case on.StandingsRead(standings):
            return watching.named(model._replace(standings=standings)), []
        case on.Recognised():
            return model._replace(replay=model.replay and model.replay._replace(yours=True)), []
        case on.PreferencesRead(preferences):
            return model._replace(preferences=preferences), []
        case on.MovedElsewhere(match):
            return moves.put_on_table(model, match), [do.ReadStored()]
        case on.RemovedElsewhere():
            return storing.removed_elsewhere(model)
        case on.SavingChecked():
            return storing.saving_checked(model, message)
        case on.Erase():
            return model, [do.EraseAll()]
        case on.FoundErased():
            return storing.found_erased(model)
        case on.Erased(wholly):
            return storing.erased(model, wholly)
        case on.Export():
            return model, [do.ExportAll()]
        case on.Import(size, base64):
            effects: list[do.Effect] = [do.Withdraw("bad import"), do.ImportFile(size, base64)]
            return model._replace(dialog=""), effects
        case on.Imported():
            return storing.imported(model, message)
        case on.ImportRefused(reason):
            return storing.import_refused(model, reason)

        case on.Idle():
            return model, [] if model.hidden or model.showing else [do.Simulate()]
        case on.Fetched(solution, base64):
            return model, [do.UseSolution(solution, base64)]
        case on.OddsKnown():
            return odds.known(model, message), []
        case unknown:
            assert_never(unknown)
