"""The puzzle's rules, menu, earlier tries, calendar and Share."""

from app.core.messages import DialogName, Message, Open
from app.core.page import Dialog, Next
from app.daily.calendar import TurnMonth, calendar
from app.settings.dialog import sound_switch
from app.settings.language import language_setting
from app.share.view import ShowCode, code_sheet, message_view
from app.table.rules import way_to_play_alone
from app.ui.html import Html, tag
from app.ui.widgets import button, fold, icon, sheet, tool
from games.centennial.puzzle import words
from games.centennial.puzzle.end import End
from games.centennial.puzzle.model import PlayPuzzle, PuzzleTable
from games.centennial.puzzle.routes import route, three_dice
from games.centennial.puzzle.share import message_of
from games.centennial.puzzle.sheet import PUZZLE_SHEET
from games.centennial.sums import sum_chip
from games.centennial.worksheet import EXAMPLE
from threedice.frozen import replace
from threedice.games.centennial import CENTENNIAL
from threedice.games.centennial.puzzle.rules import LEVELS, Puzzle
from threedice.games.centennial.reading import PEAK
from threedice.text import _

_TRIES_SHOWN = 12


class Rules(Dialog[PuzzleTable]):
    def view(self, model: PuzzleTable) -> Html:
        [spent] = Puzzle("", 1, (EXAMPLE,)).play(1).spent
        sums = tag("p.sums", (sum_chip(took, EXAMPLE) for took in spent.takes))
        rules = (
            words.aim(model.puzzle),
            _("One die, any two added up, or all three can make the number that you need."),
            _("A throw takes all the numbers in a row that it can make, using each sum once."),
            _("You may not need every throw.")
            + " "
            + _("Stuck? Try again. The fewer tries and hints, the better."),
        )
        keys = _("1 to 9 play the throws, H gives a hint, and R starts again.")
        return sheet(
            "rules",
            _("Rules"),
            tag("figure.example", three_dice(EXAMPLE), sums, data_seat=1),
            tag("ol.rules", (tag("li", rule) for rule in rules)),
            fold(_("Keys"), tag("p", keys)),
        )


class Menu(Dialog[PuzzleTable]):
    def view(self, model: PuzzleTable) -> Html:
        links = (
            way_to_play_alone(CENTENNIAL),
            ("print", _(PUZZLE_SHEET.title), f"{PUZZLE_SHEET.folder}/?level={model.puzzle.level}"),
            ("settings", _("Settings"), "#settings"),
        )
        ways = (
            tag(
                "a.button.tool",
                icon(name),
                label,
                href=f"../{to}",
                data_testid=name == "settings" and name,
            )
            for name, label, to in links
        )
        label, left = _("Back to your unfinished puzzle"), model.left
        return sheet(
            "menu",
            _("Menu"),
            left
            and tag("div.row", button(label, PlayPuzzle(left.level, left.seed), id="way-back")),
            tag("h3", _("New puzzle")),
            tag("div.levels", map(_level, LEVELS)),
            sound_switch(model.preferences),
            language_setting(model.device.language),
            tag("div.tools", tool(icon("calendar"), _("Calendar"), Open("calendar")), ways),
        )


def _level(level: int) -> Html:
    course = _("Up to 12") if LEVELS[level].length == PEAK else _("Up and back")
    about = course if LEVELS[level].eager else _("{course}, tricky", course=course)
    label = words.level_in_words(level), " ", tag("small", about)
    return button(label, PlayPuzzle(level), id=f"level-{level}")


class EarlierTries(Dialog[PuzzleTable]):
    def view(self, model: PuzzleTable) -> Html:
        tries = reversed(model.latest_tries(_TRIES_SHOWN).items())
        routes = (
            route(words.try_in_words(number), each, model.shown_mistake(number), _ending(each))
            for number, each in tries
            if each.turns
        )
        return sheet("tries", _("Your tries"), tag("div.routes", routes))


def _ending(puzzle: Puzzle) -> Html | None:
    if puzzle.winner or puzzle.playable:
        return None
    return tag("p.refusal", _("No throw left makes {number}", number=words.needed(puzzle)))


class Calendar(Dialog[PuzzleTable]):
    month: int = 0  # counted from this one

    def update(self, model: PuzzleTable, message: Message) -> Next[PuzzleTable]:
        if isinstance(message, TurnMonth):
            return replace(model, dialog=Calendar(self.month + message.by)), []
        return model, []

    def view(self, model: PuzzleTable) -> Html:
        days = calendar(model.dailies, model.today, model.day, self.month)
        return sheet("calendar", _("Calendar"), days, place=True)


class Share(Dialog[PuzzleTable]):
    code: bool = False  # the QR code is in the message's place

    def update(self, model: PuzzleTable, message: Message) -> Next[PuzzleTable]:
        if isinstance(message, ShowCode):
            return replace(model, dialog=Share(message.shown)), []
        return model, []

    def view(self, model: PuzzleTable) -> Html:
        sent = message_of(model)
        if self.code:
            return code_sheet(sent)
        code = tag("div.tools", tool(icon("code"), _("QR code"), ShowCode(), id="share-code"))
        return sheet("share", _("Share"), message_view(sent, _("Puzzle")), code)


DIALOGS: dict[DialogName, type[Dialog[PuzzleTable]]] = {
    "rules": Rules,
    "menu": Menu,
    "tries": EarlierTries,
    "calendar": Calendar,
    "share": Share,
    "end": End,
}
