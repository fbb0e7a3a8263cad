"""A puzzle as a message. Its rows say how far each try got, and nothing of the order."""

from app.daily.days import day_in_words, in_one_line, puzzle_query
from app.share.share_message import ShareMessage
from games.centennial.puzzle import words
from games.centennial.puzzle.model import PuzzleTable
from threedice.games.centennial import CENTENNIAL
from threedice.games.centennial.puzzle.rules import Puzzle
from threedice.text import N_, _

MOST_ROWS = 6
_SQUARES = 12  # more would wrap in a chat


def message_of(model: PuzzleTable) -> ShareMessage:
    puzzle, day, address = model.puzzle, model.day, model.device.address
    title = _("{game} puzzle", game=CENTENNIAL.title)
    if day:
        practice = puzzle.winner and not model.tries.day.date
        text = N_("{game} puzzle, {day} (practice)") if practice else N_("{game} puzzle, {day}")
        title = _(text, game=CENTENNIAL.title, day=day_in_words(day))
    rows = [_row(each) for each in model.latest_tries(MOST_ROWS + 1).values() if each.turns]
    score = words.score(model) if puzzle.winner else _("not solved yet") if rows else ""
    if first := model.first_result:
        score, rows = in_one_line(first), []
    level = " · ".join(filter(None, (words.level_in_words(puzzle.level), score)))
    link = f"{address}?{puzzle_query(puzzle.seed, puzzle.level)}"
    about = (
        _("It gives nothing away. Each row is a try.")
        if rows
        else _("Your friend gets the same throws.")
    )
    return ShareMessage("\n".join([title, level, *rows[-MOST_ROWS:]]), link, about)


def _row(puzzle: Puzzle) -> str:
    """Only a try that got there fills its row."""
    filled = max(1, puzzle.steps * _SQUARES // puzzle.length)
    return ("🟩" if puzzle.winner else "🟨") * filled + "⬜" * (_SQUARES - filled)
