"""The root of the pure half: the model is one of the pages, and each has its update and screen."""

from app.core.effects import Screen
from app.core.messages import Message, Sync
from app.core.page import Next, ReadingPage, SidePage, with_device
from app.home import page as home
from app.home.page import HomePage
from app.paper import update as paper
from app.paper.page import PaperPage
from app.replay import update as replay
from app.replay.page import ReplayPage
from app.replay.view import replay_screen
from app.saves.stored import Opened
from app.settings.document import ReadPreferences
from app.table import opening
from app.table import update as game
from app.table.opening import OpeningPage
from app.table.page import GamePage
from app.table.view import game_screen

Model = HomePage | OpeningPage | GamePage | ReplayPage | PaperPage | SidePage | ReadingPage


def update(model: Model, message: Message) -> Next[Model]:
    match model:
        case GamePage():
            return game.update(model, message)
        case ReplayPage():
            return replay.update(model, message)
        case HomePage():
            return home.update(model, message)
        case OpeningPage() if isinstance(message, Opened):
            return opening.first_game(model, message)
        case _ if isinstance(message, Sync):
            return model, [ReadPreferences()]
        case PaperPage():
            return paper.update(with_device(model, message), message)
        case SidePage():
            return with_device(model, message).update(message)
        case OpeningPage() | ReadingPage():
            return with_device(model, message), []


def screen(model: Model) -> Screen:
    match model:
        case GamePage():
            return game_screen(model)
        case ReplayPage():
            return replay_screen(model)
        case PaperPage():
            return model.paper.screen(model)
        case SidePage():
            return model.screen()
        case HomePage():
            return home.screen(model)
        case OpeningPage() | ReadingPage():
            return {}
