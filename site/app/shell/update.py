"""The root of the pure half. It hands each message to the page that is open."""

from app.backup.erase import EraseAll
from app.backup.export_import import ExportAll, ImportFile
from app.core.effects import Screen, Withdraw
from app.core.messages import Message
from app.core.page import Next, Page
from app.game.page import GamePage
from app.settings.messages import Erase, Export, Import


def update(model: Page, message: Message) -> Next[Page]:
    after, effects = model.update(message)
    match message:
        case Export():
            effects.append(ExportAll())
        case Import(size, data):
            on_table = {model.match.game.name: model.save.id} if isinstance(model, GamePage) else {}
            effects += [Withdraw("bad import"), ImportFile(size, data, on_table)]
        case Erase():
            effects += [Withdraw("bad import"), EraseAll()]
    return after, effects


def screen(model: Page) -> Screen:
    parts, dialog = model.screen(), model.dialog.view(model) if model.dialog else ""
    return parts and {**parts, "dialog": dialog, "theme": model.preferences["theme"]}
