"""What a page says when storage is full or blocked."""

from app.core.effects import Effect, Notice, SyncSoon, Toast, Withdraw, Wording
from app.core.messages import Message, Report
from app.core.page import Next, P
from threedice.frozen import replace
from threedice.text import _


class SavingChecked(Report):
    refused: bool
    full: bool
    wrote: bool


def say_if_saving(model: P, checked: Message) -> Next[P]:
    """The notice stands for as long as it is true."""
    if not isinstance(checked, SavingChecked):
        return model, []
    # Nothing tells a page that room has been made.
    effects: list[Effect] = [SyncSoon()] if checked.full else []
    if checked.refused == model.device.cannot_save:
        return model, effects
    if checked.refused:
        effects.append(Notice(Wording(lambda: _not_saving(checked.full)), "saving"))
    else:
        effects += [Withdraw("saving"), Withdraw("unsaved import")]
        if checked.wrote:
            effects.append(Toast(_("There is room again, so Three Dice is saving.")))
    return replace(model, device=model.device._replace(cannot_save=checked.refused)), effects


def _not_saving(full: bool) -> str:
    if full:
        cause = _("This browser’s storage is full, so Three Dice cannot save.")
    else:
        cause = _("This browser blocks storage, so Three Dice cannot save.")
    advice = _(
        "You can still play, but what you play is lost when you leave this page. "
        "Export, in Settings, keeps a copy."
    )
    return f"{cause} {advice}"
