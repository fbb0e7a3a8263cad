"""A puzzle as a message. It counts throws, and never says which they were or what they took."""

from app.daily.days import day_in_words, in_one_line, puzzle_query, streak_in_words
from app.share.share_message import ShareMessage
from games.centennial.puzzle import words
from games.centennial.puzzle.model import PuzzleTable, throws_alike
from threedice.games.centennial import CENTENNIAL
from threedice.games.centennial.puzzle.rules import Puzzle
from threedice.games.centennial.puzzle.tries import played_through
from threedice.text import N_, _

MOST_ROWS = 6


def message_of(model: PuzzleTable) -> ShareMessage:
    puzzle, day, solution = model.puzzle, model.day, model.solution
    title = _("{game} puzzle", game=CENTENNIAL.title)
    if day:
        practice = solution and not model.tries.day.date
        text = N_("{game} puzzle, {day} (practice)") if practice else N_("{game} puzzle, {day}")
        title = _(text, game=CENTENNIAL.title, day=day_in_words(day))
    rows = _rows(model)
    score = words.score(model) if solution else _("not solved yet") if rows else ""
    length = _length(model, solution) if solution else ""
    if first := model.first_result:
        score, rows, length = in_one_line(first), [], ""
    level = " · ".join(filter(None, (words.level_in_words(puzzle.level), score)))
    days = model.dailies.streak(model.today) if day in model.dailies.results else 0
    lines = title, level, *rows, length, f"🔥 {streak_in_words(days)}" if days else ""
    link = f"{model.device.address}?{puzzle_query(puzzle.seed, puzzle.level)}"
    about = (
        _("It gives nothing away. Each row is a try, and each die a throw.")
        if rows
        else _("Your friend gets the same throws.")
    )
    return ShareMessage("\n".join(filter(None, lines)), link, about)


def _rows(model: PuzzleTable) -> list[str]:
    """A blank is a throw as in the try before. A row ends at the top, stuck, or turning back."""
    tries = [played_through(model.puzzle, each) for each in model.tries.each[-MOST_ROWS - 2 :]]
    rows = []
    for before, each in zip([None, *tries], tries, strict=False):
        end = "🏁" if each.winner else "❌" if not each.playable else "↩️" * (each is not tries[-1])
        alike = throws_alike(before, each)
        rows += ["⬜" * alike + "🎲" * (each.turns - alike) + end] * bool(each.turns)
    return rows[-MOST_ROWS:]


def _length(model: PuzzleTable, solution: Puzzle) -> str:
    if solution.turns == model.par:
        return f"⭐ {words.length(model, solution)}"
    practised = model.shortest_in_practice and _("Then I found that way, in practice.")
    return f"{words.length(model, solution)} {practised or ''}".rstrip()
