"""The puzzle's rules, menu, earlier tries and Share."""

from app.core.page import Dialog
from app.playing.menu import Menu, way_to
from app.settings.dialog import sound_and_language
from app.share.messages import ShowCode
from app.share.view import ShareDialog, code_sheet, message_view
from app.ui.html import Child, Html, tag
from app.ui.widgets import button, fold, icon, sheet, tool
from games.centennial.puzzle import words
from games.centennial.puzzle.messages import BeginLesson, PlayPuzzle
from games.centennial.puzzle.model import PuzzleTable, throws_alike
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
            _("Tap a stone to see which throws make it, and to save one for it. That is free."),
            _("Taking throws back begins a new try. The fewer tries and hints, the better."),
        )
        keys = _(
            "1 to 9 play the throws, U takes one back, H gives a hint, and R starts again. "
            "The left and right arrows look at the stones ahead, and Esc looks away."
        )
        return sheet(
            self.name,
            _("Rules"),
            tag("figure.example", three_dice(EXAMPLE), sums, data_seat=1),
            tag("ol.rules", (tag("li", rule) for rule in rules)),
            tag("div.row", button(_("Try a tiny puzzle"), BeginLesson())),
            fold(_("Keys"), tag("p", keys)),
        )


class PuzzleMenu(Menu[PuzzleTable]):
    def body(self, model: PuzzleTable) -> Child:
        to = f"../{PUZZLE_SHEET.folder}/"
        on_paper = tag("a.button.tool", icon("print"), _(PUZZLE_SHEET.title), href=to)
        tools = way_to("calendar", _("Calendar")), on_paper, way_to("settings", _("Settings"))
        others = (each for each in model.puzzles.tried.values() if each != model.tries)
        label = _("Back to your unfinished puzzle")
        other = next((each for each in reversed([*others]) if each.is_open), None)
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
        tries = model.latest_tries(_TRIES_SHOWN + 1)
        shown = [n for n, each in tries.items() if each.turns][-_TRIES_SHOWN:]
        routes = (_try(model, n, tries[n], tries.get(n - 1)) for n in reversed(shown))
        return sheet(self.name, _("Your tries"), routes)


def _try(model: PuzzleTable, number: int, puzzle: Puzzle, before: Puzzle | None) -> Child:
    alike, parted, stuck = throws_alike(before, puzzle), "", ""
    if alike:
        last = words.stone(puzzle, puzzle.spent[alike - 1].takes[-1].step)
        parted = _("parted from try {number} after stone {stone}", number=number - 1, stone=last)
    if not (puzzle.winner or puzzle.playable):
        stuck = _("No throw left makes {number}", number=words.needed(puzzle))
    return [
        tag("h3", words.try_in_words(number), parted and (" ", tag("small", parted))),
        route(puzzle, wrong=model.shown_mistake(number), alike=alike),
        stuck and tag("p.refusal", stuck),
    ]


class SharePuzzle(ShareDialog[PuzzleTable]):
    def view(self, model: PuzzleTable) -> Html:
        sent = message_of(model)
        if self.code:
            return code_sheet(sent)
        code = tag("div.tools", tool(icon("code"), _("QR code"), ShowCode(), id="share-code"))
        return sheet("share", _("Share"), message_view(sent, _("Puzzle")), code)
