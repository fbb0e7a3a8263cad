"""A game comes to the table from storage: a link's, a new one, a kept one or another tab's."""

from app.alone import clock
from app.alone.first_try import ScoresRead
from app.core.effects import Effect, Notice, Say, ScrollToTop, Toast, Withdraw, Wording, as_sentence
from app.core.messages import DialogName, Message, Open, Sync
from app.core.page import Next, Page
from app.daily import update as daily
from app.names.rewriting import NamesChanged
from app.odds import update as odds
from app.players.naming import keep_typed, settle
from app.saves.stored import MovedElsewhere, NoLongerKept, Opened, RemovedElsewhere, StoredRead
from app.saves.tasks import OpenLink, ReadStored, ResumeGame
from app.saves.way_back import Resume
from app.settings.document import ReadPreferences
from app.share.seeds import about_seed
from app.table import dialogs, timer
from app.table.game_view import GameView, Tip
from app.table.moves import put_on_table, with_stored_claims
from app.table.page import GamePage
from threedice.dice import seed_after
from threedice.frozen import replace
from threedice.links import Link
from threedice.match import Match
from threedice.text import N_, _

# After a # in an address: start a new game, or open a dialog at once.
AGAIN, WHO = "again", "who"
AT_ONCE: dict[str, DialogName] = {WHO: "players", "kept": "kept", "settings": "settings"}


class OpeningPage(Page, kw_only=True):
    """Until storage has said which game its address means. It is never drawn."""

    view: GameView
    opens: DialogName | None = None


def first_game(page: OpeningPage, message: Opened) -> Next[GamePage]:
    model = GamePage.of(page.device, page.view, message.match, stored=message.stored)
    model, told = _opened(model, message)
    model, named = _settle_typed(model)
    model, shown = dialogs.update(model, Open(page.opens)) if page.opens else (model, [])
    model, counted = daily.count_for_today(model)
    model, timed = timer.restart(model)
    asked = clock.read_anew(model) + timed + odds.first_ask(model)
    return model, told + named + shown + counted + asked


def update(model: GamePage, message: Message) -> Next[GamePage]:
    match message:
        case Opened(stored=stored):
            after, effects = _opened(model, message)
            another: list[Effect] = [Withdraw("seed")] if stored.id != model.stored.id else []
            if message.is_new and _leaves_friends_behind(model.match, message.match):
                effects.append(Toast(_("Your friends need a link to this new game: see Share.")))
            return after, [ScrollToTop(), *another, *effects]
        case Resume(id):
            return replace(model, dialog=None), [ResumeGame(id, chosen=True)]
        case NoLongerKept():
            return model, [ReadStored(), Notice(Wording(lambda: _("That game is no longer kept.")))]
        case Sync():
            return model, [ReadPreferences(), ReadStored()]
        case NamesChanged():
            return model, [ReadStored()]
        case StoredRead(stored):
            return replace(model, stored=stored).named(), []
        case ScoresRead(dailies, friends):
            return replace(model, dailies=dailies, friends=friends), []
        case MovedElsewhere(match):
            return put_on_table(model, match), [ReadStored()]
        case RemovedElsewhere():
            fresh = OpenLink(Link("", model.chosen_settings), anew=True)
            told = Toast(_("That game was removed in another tab."))
            return replace(model, dialog=None), [fresh, told]
    return model, []


def follow(model: GamePage, before: GamePage) -> Next[GamePage]:
    return _settle_typed(model) if model.stored.id != before.stored.id else (model, [])


def _opened(model: GamePage, message: Opened) -> Next[GamePage]:
    after = put_on_table(replace(model, stored=message.stored, auto=False), message.match)
    effects: list[Effect] = []
    if link := message.link:
        effects += about_seed(link, begun=after.under_way)
        effects += [Toast(as_sentence(reason)) for reason in link.left_off]
        effects += daily.about_another_day(after)
        seating, shared = after.match.seating, N_("Everyone with this link gets the same dice.")
        if link.seed and not (after.match.turns or seating.alone or seating.friends):
            after = replace(after, tip=Tip("link", shared))
    if message.is_new:
        effects.append(Say(_("New game.") + f" {model.view.prompt(after)}"))
    return with_stored_claims(after), effects


def _settle_typed(model: GamePage) -> Next[GamePage]:
    """Names that were being typed when this game's page was closed."""
    if not model.stored.typed:
        return model, []
    after, settled = settle(model, model.stored.typed)
    return after, [keep_typed({}), *settled]


def _leaves_friends_behind(was: Match, now: Match) -> bool:
    in_step = now.seed == seed_after(was.seed) or now == was.restart()
    return bool(was.seating.friends and now.seating.friends) and not in_step
