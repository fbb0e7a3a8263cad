"""The root of the pure half. It hands each message to the page that is open."""

from app.backup.checking import CheckFile, CheckGames, FileChecked, GamesChecked, NextSlice
from app.backup.erase import EraseAll
from app.backup.export_import import ExportAll, ImportFile
from app.core.effects import Screen, Withdraw
from app.core.messages import GoOn, Message
from app.core.page import Next, Page
from app.game.page import GamePage
from app.settings.messages import Erase, Export, Import


def update(model: Page, message: Message) -> Next[Page]:
    after, effects = model.update(message)
    match message:
        case Export():
            effects.append(CheckGames())
        case Import(size, data):
            effects += [Withdraw("bad import"), CheckFile(size, data)]
        case GoOn():
            effects.append(NextSlice())
        case GamesChecked(saves):
            effects.append(ExportAll(saves))
        case FileChecked(file):
            on_table = {model.match.game.name: model.save.id} if isinstance(model, GamePage) else {}
            effects.append(ImportFile(file, on_table))
        case Erase():
            effects += [Withdraw("bad import"), EraseAll()]
    return after, effects


def screen(model: Page) -> Screen:
    parts, dialog = model.screen(), model.dialog.view(model) if model.dialog else ""
    return parts and {**parts, "dialog": dialog, "theme": model.preferences["theme"]}
