"""A game page's update: its parts, each of which passes by the messages that are not its own."""

from collections.abc import Callable
from functools import partial

from app.alone import clock
from app.challenge import table as challenge
from app.core.effects import Notice, Wording, as_sentence
from app.core.messages import Close, Message
from app.core.page import Next, through, update_dialog, with_device
from app.daily import update as daily
from app.odds import update as odds
from app.settings.document import prefer
from app.share import update as share
from app.storage import update as storage
from app.storage.not_saving import say_if_saving
from app.table import dialogs, moves, new_game, opening, turn_animation
from app.table.page import GamePage
from threedice.errors import ThreeDiceError
from threedice.frozen import replace

_PARTS: tuple[Callable[[GamePage, Message], Next[GamePage]], ...] = (
    update_dialog,
    dialogs.update,
    moves.update,
    turn_animation.update,
    new_game.update,
    opening.update,
    daily.update,
    share.update,
    odds.update,
    storage.update,
    say_if_saving,
    prefer,
)
# What any message may have made due. Each is given the model, and the one before the message.
_FOLLOWERS: tuple[Callable[[GamePage, GamePage], Next[GamePage]], ...] = (
    moves.follow,
    opening.follow,
    daily.follow,
    clock.follow,
    challenge.follow,
    moves.set_timer,
    odds.follow,
)


def update(before: GamePage, message: Message) -> Next[GamePage]:
    try:
        model, effects = through(_PARTS, with_device(before, message), message)
    except ThreeDiceError as error:
        model, effects = update_dialog(replace(before, auto=False), Close())
        effects.append(Notice(Wording(partial(as_sentence, error.reason))))
    model, claimed = moves.keep_claims(model, before, message)
    model, due = (model, []) if model is before else through(_FOLLOWERS, model, before)
    return model, effects + claimed + due
