"""The puzzle's rules, menu, earlier tries and Share."""

from app.core.page import Dialog
from app.playing.menu import Menu, way_to
from app.settings.dialog import sound_and_language
from app.share.messages import ShowCode
from app.share.view import ShareDialog, code_sheet, message_view
from app.ui.html import Child, Html, tag
from app.ui.widgets import button, fold, icon, sheet, tool
from games.centennial.puzzle import words
from games.centennial.puzzle.messages import PlayPuzzle
from games.centennial.puzzle.model import PuzzleTable
from games.centennial.puzzle.routes import route, three_dice
from games.centennial.puzzle.share import message_of
from games.centennial.puzzle.sheet import PUZZLE_SHEET
from games.centennial.sums import sum_chip
from games.centennial.worksheet import EXAMPLE
from threedice.games.centennial.puzzle.rules import LEVELS, Puzzle
from threedice.games.centennial.reading import PEAK
from threedice.text import _

_TRIES_SHOWN = 12


class PuzzleRules(Dialog[PuzzleTable]):
    name = "rules"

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
            self.name,
            _("Rules"),
            tag("figure.example", three_dice(EXAMPLE), sums, data_seat=1),
            tag("ol.rules", (tag("li", rule) for rule in rules)),
            fold(_("Keys"), tag("p", keys)),
        )


class PuzzleMenu(Menu[PuzzleTable]):
    def body(self, model: PuzzleTable) -> Child:
        to = f"../{PUZZLE_SHEET.folder}/?level={model.puzzle.level}"
        on_paper = tag("a.button.tool", icon("print"), _(PUZZLE_SHEET.title), href=to)
        tools = way_to("calendar", _("Calendar")), on_paper, way_to("settings", _("Settings"))
        label, other = _("Back to your unfinished puzzle"), model.unfinished
        back = other and button(label, PlayPuzzle(other.level, other.seed), id="way-back")
        return [
            back and tag("div.row", back),
            tag("h3", _("New puzzle")),
            tag("div.levels", map(_level, LEVELS)),
            sound_and_language(model),
            tag("div.tools", tools),
        ]


def _level(level: int) -> Html:
    course = _("Up to 12") if LEVELS[level].length == PEAK else _("Up and back")
    about = course if LEVELS[level].eager else _("{course}, tricky", course=course)
    label = words.level_in_words(level), " ", tag("small", about)
    return button(label, PlayPuzzle(level), id=f"level-{level}")


class EarlierTries(Dialog[PuzzleTable]):
    name = "tries"

    def view(self, model: PuzzleTable) -> Html:
        tries = reversed(model.latest_tries(_TRIES_SHOWN).items())
        routes = (
            route(words.try_in_words(number), each, model.shown_mistake(number), _ending(each))
            for number, each in tries
            if each.turns
        )
        return sheet(self.name, _("Your tries"), tag("div.routes", routes))


def _ending(puzzle: Puzzle) -> Html | None:
    if puzzle.winner or puzzle.playable:
        return None
    return tag("p.refusal", _("No throw left makes {number}", number=words.needed(puzzle)))


class SharePuzzle(ShareDialog[PuzzleTable]):
    def view(self, model: PuzzleTable) -> Html:
        sent = message_of(model)
        if self.code:
            return code_sheet(sent)
        code = tag("div.tools", tool(icon("code"), _("QR code"), ShowCode(), id="share-code"))
        return sheet("share", _("Share"), message_view(sent, _("Puzzle")), code)
