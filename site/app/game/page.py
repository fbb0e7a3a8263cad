"""A game's page: which dialogs it has, and which features see its messages."""

from collections.abc import Callable
from functools import partial
from typing import Any, get_args

from app.alone.clock import run_clock, set_clock
from app.challenge.table import race_messages, sound_the_race
from app.core.device import Device
from app.core.effects import Effect, Notice, Screen, Wording, as_sentence
from app.core.messages import Close, Message, Open
from app.core.page import Dialog, Next, Page, through
from app.game import opening, other_game
from app.game.end import End
from app.game.menu import GameMenu
from app.game.messages import AllBack, Arrived
from app.game.settings import GameSettings
from app.game.view import game_screen
from app.game.ways import WAYS, WaysToPlay, play_rival, to_the_picker
from app.kept.dialog import KeptGames
from app.learn.prizes import PrizesRead, ReadPrizes
from app.names.dialog import NameList
from app.odds import update as odds
from app.playing.messages import PageShown
from app.playing.page import Cause, PlayingPage
from app.playing.placeholder import Placeholder
from app.saves.stored import Opened, StoredRead
from app.saves.tasks import CheckOtherTabs
from app.seating.dialog import WhoIsPlaying
from app.settings.dialog import EraseQuestion
from app.share import update as share
from app.share.dialog import Share
from app.share.share_message import ShareKind
from app.stats.dialog import DailyTab, FriendsTab
from app.stats.document import ReadRecord, RecordRead
from app.stats.record_tab import RecordTab
from app.stats.tally import WonAndLost
from app.table import moves, new_game, turn_animation
from app.table.game_table import GameTable
from app.table.game_view import GameView
from app.table.log import WholeLog
from app.table.rules import Rules
from app.ui.pawn import LOOKS
from threedice.errors import ThreeDiceError
from threedice.frozen import replace

WHO = "who"
_THEIR_WAY = "their-way"
# What a word after a # in an address asks for.
_AT_ONCE: dict[str, Message] = {
    WHO: Open("players"),
    other_game.BACK: AllBack(),
    **{name: Open(name) for name in (WAYS, "kept", "settings")},
    **{f"{other_game.PEOPLE}{people}": Arrived(people) for people in LOOKS[1:]},
}
# Each passes by the messages that are not its own.
_PARTS: tuple[Callable[[GameTable, Message], Next[GameTable]], ...] = (
    moves.update,
    turn_animation.update,
    new_game.update,
    play_rival,
    other_game.update,
    opening.update,
    share.update,
    odds.update,
)
# Each is given the table, and the one before the message.
_REACTIONS: tuple[Callable[[GameTable, GameTable], Next[GameTable]], ...] = (
    moves.reread_at_start_or_end,
    opening.settle_names_of_another_game,
    run_clock,
    sound_the_race,
    odds.ask_if_due,
)


class GamePage(GameTable, kw_only=True):
    game_view: GameView
    won_and_lost: WonAndLost = (0, 0), (0, 0)

    @property
    def dialogs(self) -> tuple[Dialog[Any], ...]:
        view = self.game_view
        return (
            *(GameMenu(view), Rules(view), End(view), WaysToPlay(game_view=view)),
            WhoIsPlaying(way_to_play=partial(to_the_picker, view, picker=_THEIR_WAY)),
            WaysToPlay(game_view=view, name=_THEIR_WAY, back_to=WhoIsPlaying.name),
            *(NameList(), KeptGames(), WholeLog()),
            *(GameSettings(), EraseQuestion()),
            *(RecordTab(), DailyTab(), FriendsTab()),
            *(
                Share(name=name, other_offers=race_messages)
                for name in ("share", *get_args(ShareKind))
            ),
        )

    def reads(self) -> list[Effect]:
        return [CheckOtherTabs(self.match)]

    def update(self, message: Message) -> Next[PlayingPage]:
        try:
            return super().update(message)
        except ThreeDiceError as error:
            model, effects = PlayingPage.update(replace(self, auto=False), Close())
            return model, [*effects, Notice(Wording(partial(as_sentence, error.reason)))]

    def handle(self, message: Message) -> Next[GameTable]:
        if isinstance(message, RecordRead):
            return replace(self, won_and_lost=message.won_and_lost), []
        if isinstance(message, PrizesRead):
            is_news = message.by_name != self.prizes_by_name
            dressed = replace(self, prizes_by_name=message.by_name)
            return dressed.with_current_names() if is_news else self, []
        model: GameTable = self
        model, effects = through(_PARTS, model, message)
        if isinstance(message, PageShown):
            effects += set_clock(model) + odds.first_ask(model)
        if isinstance(message, PageShown | Opened | StoredRead):
            effects += [ReadRecord(model.match.game), ReadPrizes()]
        return model, effects

    def react(self, cause: Cause[GameTable]) -> Next[GameTable]:
        before, message = cause
        model, claimed = moves.keep_claims(self, before, message)
        model, due = through(_REACTIONS, model, before)
        return model, claimed + due

    def screen(self) -> Screen:
        return game_screen(self, self.won_and_lost)


def _first_game(view: GameView, device: Device, found: Opened) -> Next[GameTable]:
    page = GamePage.of(device, view.table, found.match, stored=found.read.stored, game_view=view)
    return opening.opened(page, found)


def waiting_for_a_game(device: Device, view: GameView, wishes: list[str]) -> Page:
    """Storage says which game an address means."""
    queued = tuple(_AT_ONCE[wish] for wish in wishes if wish in _AT_ONCE)
    return Placeholder(
        device=device, waits_for=Opened, make=partial(_first_game, view), queued=queued
    )
