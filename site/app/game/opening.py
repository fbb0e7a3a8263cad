"""A game comes to the table from storage: a link's, a new one, a kept one or another tab's."""

from app.core.effects import Effect, Notice, Say, ScrollToTop, Toast, Withdraw, Wording, as_sentence
from app.core.messages import Message, Open, Sync
from app.core.page import Next
from app.names.rewriting import NamesChanged
from app.playing.messages import PageShown
from app.playing.page import EndOverlay
from app.saves.stored import MovedElsewhere, NoLongerKept, Opened, RemovedElsewhere, StoredRead
from app.saves.tasks import OpenLink, ReadStored, ResumeGame
from app.seating.naming import keep_typed, settle
from app.settings.messages import FoundErased, Imported
from app.share.seeds import about_seed
from app.storage.dialog import ShowsStored
from app.table.game_table import GameTable
from app.table.messages import Resume
from app.table.moves import put_on_table, with_stored_claims
from app.table.table_view import Tip
from threedice.dice import seed_after
from threedice.frozen import replace
from threedice.links import Link
from threedice.match import Match
from threedice.text import N_, _


def update(model: GameTable, message: Message) -> Next[GameTable]:
    match message:
        case Opened():
            after, effects = opened(model, message)
            another: list[Effect] = [Withdraw("seed")] if after.save.id != model.save.id else []
            if message.is_new and _leaves_friends_behind(model.match, message.match):
                effects.append(Toast(_("Your friends need a link to this new game: see Share.")))
            return after, [ScrollToTop(), *another, *effects]
        case Resume(id):
            return replace(model, dialog=None), [ResumeGame(id, chosen=True)]
        case NoLongerKept():
            return model, [ReadStored(), Notice(Wording(lambda: _("That game is no longer kept.")))]
        case PageShown():
            return _settle_typed(model)
        case Sync() | NamesChanged():
            return model, [ReadStored()]
        case Open() if isinstance(model.dialog, ShowsStored | EndOverlay):
            return model, [ReadStored()]
        case StoredRead():
            return model.with_read(message).with_current_names(), []
        case Imported(unfinished) if model.match.game.name in unfinished and not model.under_way:
            return model, [ResumeGame(unfinished[model.match.game.name])]
        case FoundErased():
            return model, [OpenLink(Link())]
        case MovedElsewhere(match):
            return put_on_table(model, match), [ReadStored()]
        case RemovedElsewhere():
            fresh = OpenLink(Link("", model.chosen_settings), anew=True)
            told = Toast(_("That game was removed in another tab."))
            return replace(model, dialog=None), [fresh, told]
    return model, []


def settle_names_of_another_game(model: GameTable, before: GameTable) -> Next[GameTable]:
    return _settle_typed(model) if model.save.id != before.save.id else (model, [])


def opened(model: GameTable, message: Opened) -> Next[GameTable]:
    after = put_on_table(replace(model, auto=False).with_read(message.read), message.match)
    effects: list[Effect] = []
    if link := message.link:
        effects += about_seed(link, begun=after.under_way)
        effects += [Toast(as_sentence(reason)) for reason in link.left_off]
        seating, shared = after.match.seating, N_("Everyone with this link gets the same dice.")
        if link.seed and not (after.match.turns or seating.alone or seating.friends):
            after = replace(after, tip=Tip("link", shared))
    if message.is_new:
        effects.append(Say(_("New game.") + f" {model.view.prompt(after)}"))
    return with_stored_claims(after), effects


def _settle_typed(model: GameTable) -> Next[GameTable]:
    """Names that were being typed when this game's page was closed."""
    if not model.save.typed:
        return model, []
    after, settled = settle(model, model.save.typed)
    return after, [keep_typed({}), *settled]


def _leaves_friends_behind(was: Match, now: Match) -> bool:
    in_step = now.seed == seed_after(was.seed) or now == was.restart()
    return bool(was.seating.friends and now.seating.friends) and not in_step
