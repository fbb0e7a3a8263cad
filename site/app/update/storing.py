"""When storage is read again, and what the page does and says about its answers."""

from app import effects as do
from app.formats.kept_games import FINISHED_KEPT, UNFINISHED_KEPT
from app.formats.saves import person_has_moved
from app.messages import Imported, SavingChecked
from app.model import Model, Next
from app.notices import Wording
from threedice.links import Link
from threedice.text import _, ngettext


def follow(before: Model, after: Model) -> Next:
    """Not on every move: reading means looking at each kept game."""
    match, stored = after.match, after.stored
    if stored.way_back and person_has_moved(match):
        after = after._replace(stored=stored._replace(way_back=None))
    at_either_end = match is not before.match and (match.winner or not match.entries)
    on_show = after.dialog != before.dialog and after.dialog in ("end", "stats", "kept")
    stale = (at_either_end or on_show) and stored.id and stored is before.stored
    return after, [do.ReadStored()] if stale else []


def removed_elsewhere(model: Model) -> Next:
    fresh = do.OpenLink(Link("", model.chosen_settings), anew=True)
    return model._replace(dialog=""), [fresh, do.Toast(_("That game was removed in another tab."))]


def found_erased(model: Model) -> Next:
    return model._replace(dialog="", typed={}), [do.ReadPreferences(), do.OpenLink(Link())]


def erased(model: Model, wholly: bool) -> Next:
    why = Wording(lambda: _("This browser blocks storage, so what it holds could not be erased."))
    said = do.Toast(_("Everything has been erased.")) if wholly else do.Notice(why)
    return model, [do.Withdraw("unsaved import"), said]


def saving_checked(model: Model, checked: SavingChecked) -> Next:
    """The notice stands for as long as it is true."""
    # Nothing tells a page that room has been made.
    effects: list[do.Effect] = [do.SyncSoon()] if checked.full else []
    if checked.refused == model.cannot_save:
        return model, effects
    if checked.refused:
        effects.append(do.Notice(Wording(lambda: _not_saving(checked.full)), "saving"))
    else:
        effects += [do.Withdraw("saving"), do.Withdraw("unsaved import")]
        if checked.wrote:
            effects.append(do.Toast(_("There is room again, so Three Dice is saving.")))
    return model._replace(cannot_save=checked.refused), effects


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


def import_refused(model: Model, reason: str) -> Next:
    text = Wording(
        lambda: _("That file was not imported: {reason}. Nothing has changed.", reason=reason)
    )
    return model, [do.Notice(text, "bad import")]


def imported(model: Model, came: Imported) -> Next:
    effects: list[do.Effect] = [
        do.ReadPreferences(),
        do.ReadStored(),
        do.Withdraw("unsaved import"),
        do.FollowLanguage(),
    ]
    if came.unfinished and not model.under_way:
        effects.append(do.ResumeGame(came.unfinished))
    told = Wording(lambda: _what_came(came))
    effects.append(do.Toast(told) if came.saved is None else do.Notice(told, "unsaved import"))
    return model, effects


def _what_came(came: Imported) -> str:
    games = ngettext("{n} game", "{n} games", came.games)
    results = ngettext("{n} new result", "{n} new results", came.results)
    if came.saved is None:
        told = [_("Imported {games} and {results}.", games=games, results=results)]
        told += [_("Names or settings came too.")] * came.more
        return " ".join(told + _limits(came))
    text = _(
        "The import is not complete: {saved_games} of {games} and {saved_results} of {results} "
        "are saved. What is not saved is gone when this page closes, so keep the file.",
        saved_games=came.saved[0],
        games=games,
        saved_results=came.saved[1],
        results=results,
    )
    return " ".join([text, *_limits(came)])


def _limits(came: Imported) -> list[str]:
    told = []
    if n := came.left_out:
        told.append(
            ngettext("{n} game in the file did not fit.", "{n} games in the file did not fit.", n)
        )
    if n := came.made_room:
        told.append(
            ngettext("{n} older finished game made room.", "{n} older finished games made room.", n)
        )
    limits = _(
        "Each game keeps {finished} finished and {unfinished} unfinished.",
        finished=FINISHED_KEPT,
        unfinished=UNFINISHED_KEPT,
    )
    return told and [*told, limits]
