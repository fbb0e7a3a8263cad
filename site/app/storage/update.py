"""Export, Import and Erase at a game's page, and what they then say."""

from functools import partial

from app.core.effects import Effect, FollowLanguage, Notice, Outcome, Toast, Withdraw, Wording
from app.core.messages import Message
from app.core.page import Next
from app.saves.open_game import GameTask, OpenGame
from app.saves.stored import FoundErased
from app.saves.tasks import OpenLink, ReadStored, ResumeGame
from app.settings.document import ReadPreferences
from app.storage.export_import import ExportAll, Imported, ImportFile
from app.table.page import GamePage
from threedice.frozen import replace
from threedice.links import Link
from threedice.match import Match
from threedice.text import N_, _, listed, ngettext


# fmt: off
class Export(Message): ...
class Import(Message):
    """It may come when Settings has been closed again."""
    size: int
    base64: str
class Erase(Message): ...
# fmt: on


class EraseAll(GameTask):
    on_table: Match

    def carry_out(self, held: OpenGame) -> Outcome:
        why = N_("This browser blocks storage, so what it holds could not be erased.")
        wholly = held.erasure.erase()
        said = (
            Toast(_("Everything has been erased.")) if wholly else Notice(Wording(partial(_, why)))
        )
        return [*held.news(self.on_table), Withdraw("unsaved import"), said]


def update(model: GamePage, message: Message) -> Next[GamePage]:
    match message:
        case Export():
            return model, [ExportAll()]
        case Import(size, data):
            merge = ImportFile(size, data, model.match)
            return replace(model, dialog=None), [Withdraw("bad import"), merge]
        case Imported():
            return model, _imported(model, message)
        case Erase():
            return model, [EraseAll(model.match)]
        case FoundErased():
            return replace(model, dialog=None), [ReadPreferences(), OpenLink(Link())]
    return model, []


def _imported(model: GamePage, came: Imported) -> list[Effect]:
    effects = [ReadPreferences(), ReadStored(), Withdraw("unsaved import"), FollowLanguage()]
    if came.unfinished and not model.under_way:
        effects.append(ResumeGame(came.unfinished))
    told = Wording(lambda: _what_came(came))
    return [*effects, Toast(told) if came.saved is None else Notice(told, "unsaved import")]


def _what_came(came: Imported) -> str:
    games = ngettext("{n} game", "{n} games", came.games)
    results = ngettext("{n} score", "{n} scores", came.results)
    if came.saved is None:
        added = [games] * bool(came.games) + [results] * bool(came.results)
        moves = ngettext("new moves in {n} game", "new moves in {n} games", came.moved_on)
        added += [moves] * bool(came.moved_on) + [_("names or settings")] * came.more
        told = _("Added from the file: {things}.", things=listed(added)) if added else ""
        nothing = _("Nothing new: all that is in the file is here already.")
        return " ".join(filter(None, (told, *_limits(came)))) or nothing
    text = N_(
        "The import is not complete: {saved_games} of {games} and {saved_results} of {results} "
        "are saved. What is not saved is gone when this page closes, so keep the file."
    )
    saved = {"saved_games": came.saved[0], "saved_results": came.saved[1]}
    return " ".join([_(text, games=games, results=results, **saved), *_limits(came)])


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
    return told and [*told, _("Only the latest games are kept, but every result counts.")]
