"""Opening a dialog, and what is changed in one without touching the game."""

from app import effects as do
from app.formats.preferences import PREFERENCES
from app.model import Dialog, Fold, Model, Next
from app.update import show


def open_dialog(model: Model, dialog: Dialog) -> Next:
    if model.replay and dialog == "end" and model.replay.race:
        return model._replace(dialog=dialog, auto=False), []
    if model.replay and dialog not in ("rules", "share", "dice", "replay"):
        return model, []
    model = model._replace(refusal="", unfolded="", removed=model.removed if model.dialog else ())
    model = model._replace(month=0, signature=model.stored.attempt.signed)
    if dialog != "end":
        return model._replace(dialog=dialog), []
    return model._replace(dialog="end" if model.shown.winner else "", result_due=False), []


def close(model: Model) -> Next:
    """Whoever closes the list of kept games has seen what they removed, and leaves it so."""
    seen = model.dialog == "kept" or (model.dialog and model.removed)
    removed = (*model.removed, *model.stored.removed) if seen else ()
    return model._replace(dialog=""), [*map(do.ForgetRemoved, removed)]


def prefer(model: Model, name: str, text: str) -> Next:
    before = model.preferences
    after = {**before, name: PREFERENCES[name].read(text)}
    return model._replace(preferences=after), (
        [] if model.replay else [do.SavePreferences(before, after)]
    )


def unfold(model: Model, fold: Fold) -> Next:
    """The panels are drawn only at rest, so a turn that is being shown ends first."""
    return show.finish(model._replace(unfolded="" if model.unfolded == fold else fold))


def put_back(model: Model, id: str) -> Next:
    saves = [save for save in (*model.removed, *model.stored.removed) if save.id == id][:1]
    after = model._replace(removed=tuple(save for save in model.removed if save.id != id))
    return after, [*map(do.RestoreGame, saves), do.ReadStored()]
