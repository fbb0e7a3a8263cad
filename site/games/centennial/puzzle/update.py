"""Playing a puzzle: a throw, a hint, a plan and another try, and what storage says of them."""

from app.core.effects import GoTo, Say
from app.core.messages import Message, Tick, Today
from app.core.page import Next
from app.daily.calendar import Calendar
from app.daily.days import daily_address, puzzle_address
from app.daily.messages import PlayDaily
from app.playing.messages import PageShown
from app.settings.messages import FoundErased
from app.share.messages import PlayPlainSeed
from app.table.messages import Hurry
from app.ui.amounts import hints_taken
from app.ui.sounds import LOSE, WIN, Play
from games.centennial.puzzle import words
from games.centennial.puzzle.messages import (
    AskForHint,
    LookAt,
    Pencil,
    PlayPuzzle,
    PlayThrow,
    Practise,
    StartAgain,
    TakeBack,
)
from games.centennial.puzzle.model import HOP, PuzzleTable
from games.centennial.puzzle.tasks import KeepTries, TriesRead
from games.centennial.sounds import sound_of_step
from threedice.dailies import read_day
from threedice.frozen import replace
from threedice.games.centennial.puzzle.tries import (
    HINT,
    START_AGAIN,
    TAKE_BACK,
    played_through,
    tries_in,
)
from threedice.games.centennial.puzzle.words import named
from threedice.text import _


def update(model: PuzzleTable, message: Message) -> Next[PuzzleTable]:
    puzzle = model.puzzle
    match message:
        case PlayThrow(place) if place in puzzle.playable:
            return _played(model, place)
        case PlayThrow(place) if place in puzzle.played:
            spent = puzzle.spent[puzzle.played.index(place)]
            return replace(model, tapped=place, looking_at=0), [Say(words.sums(spent))]
        case PlayThrow(place) if not puzzle.winner:
            return replace(model, tapped=place, looking_at=0), [Say(words.refusal(puzzle, place))]
        case TakeBack() if puzzle.turns and not puzzle.winner:
            back = _("You took back {throw}.", throw=named(puzzle.spent[-1].faces))
            return _trying_anew(_entered(model, TAKE_BACK), back)
        case StartAgain() if puzzle.turns and not puzzle.winner:
            return _trying_anew(_entered(model, START_AGAIN))
        case Practise() if puzzle.winner:
            tries = model.tries._replace(practice=model.tries.practice + START_AGAIN)
            after = _as_it_stands(replace(model, tries=tries))
            return _trying_anew(after, words.goal(after))
        case AskForHint() if not puzzle.winner:
            known = model.hinted or model.shown_mistake(model.try_number)
            after = replace(_at_rest(model), reminded=True) if known else _entered(model, HINT)
            taken = "" if model.tries.practice else f" ({hints_taken(after.tries.hints)})"
            return after, [KeepTries(after.tries), Say(words.hint(puzzle) + taken)]
        case LookAt(step) if puzzle.steps < step <= puzzle.length:
            after = replace(model, tapped=0, looking_at=step)
            return after, [Say(words.stone_aloud(after))]
        case LookAt() | Hurry() if model.looking_at:
            return replace(model, looking_at=0), [Say(words.what_next(model))]
        case Pencil(place) if model.can_pencil(place):
            return _pencilled(model, place)
        case Tick():
            return replace(model, hops=0), []
        # Each puzzle is a page of its own, so that Back leads to the one before.
        case PlayPuzzle(level, seed):
            return model, [GoTo(puzzle_address(seed, level))]
        case PlayPlainSeed(seed):
            return model, [GoTo(puzzle_address(seed, puzzle.level), instead=True)]
        case PlayDaily(date) if date != str(model.day) and not isinstance(model.dialog, Calendar):
            return model, [GoTo(daily_address(read_day(date)))]
        case TriesRead(tries, dailies, puzzles, looks):
            after = replace(model, tries=tries, dailies=dailies, puzzles=puzzles, looks=looks)
            has_moved = (tries.history, after.history) != (model.tries.history, model.history)
            return _counting_for_today(_as_it_stands(after) if has_moved else after)
        case Today():
            return _counting_for_today(model)
        case FoundErased():
            return model, model.reads()
        case PageShown() if not puzzle.winner:
            aim = "" if puzzle.turns else f"{words.goal(model)} {words.aim(puzzle)} "
            return model, [Say(aim + words.what_next(model))]
    return model, []


def _at_rest(model: PuzzleTable) -> PuzzleTable:
    return replace(model, tapped=0, looking_at=0, reminded=False)


def _as_it_stands(model: PuzzleTable) -> PuzzleTable:
    puzzle = played_through(model.puzzle, tries_in(model.history)[-1])
    return replace(_at_rest(model), puzzle=puzzle, hops=0)


def _entered(model: PuzzleTable, entry: str) -> PuzzleTable:
    tries, history = model.tries, model.history + entry
    tries = tries._replace(practice=history) if tries.practice else tries._replace(history=history)
    return _as_it_stands(replace(model, tries=tries))


def _trying_anew(after: PuzzleTable, first: str = "") -> Next[PuzzleTable]:
    said = f"{first} {words.this_try(after)}. {words.what_next(after)}"
    return after, [KeepTries(after.tries), Say(said.lstrip())]


def _played(model: PuzzleTable, place: int) -> Next[PuzzleTable]:
    after = _entered(model, str(place))
    puzzle, spent, hop = after.puzzle, after.puzzle.spent[-1], model.at_speed(HOP)
    after, solves = replace(after, hops=len(spent.takes)), after.is_over and not after.tries.solved
    if solves and not after.tries.day.date and str(model.day or "") > model.today.date:
        after = replace(after, tries=after.tries._replace(day=model.today))  # it counts on its day
    sounds = [(sound_of_step(took), n * hop) for n, took in enumerate(spent.takes)]
    if puzzle.winner or after.stuck:
        sounds.append((WIN if puzzle.winner else LOSE, len(sounds) * hop))
    said = Say(f"{words.sums(spent)} {words.what_next(after)}")
    return after, [KeepTries(after.tries, solves), said, Play(sounds)]


def _pencilled(model: PuzzleTable, place: int) -> Next[PuzzleTable]:
    """A stone has one throw, and a throw one stone."""
    step, before = model.looking_at, model.tries.pencil
    pencil = {other: at for other, at in before.items() if at != step}
    if before.get(place) != step:
        pencil[place] = step
    after = replace(_at_rest(model), tries=model.tries._replace(pencil=pencil))
    said = words.saved(after, place) if place in pencil else _("Rubbed out.")
    return after, [KeepTries(after.tries), Say(f"{said} {words.what_next(after)}")]


def _counting_for_today(model: PuzzleTable) -> Next[PuzzleTable]:
    """Settled on the day, so that midnight or a corrected clock cannot take it away."""
    if model.tries.day.date or not model.is_todays:
        return model, []
    tries = model.tries._replace(day=model.today)
    return replace(model, tries=tries), [KeepTries(tries)]
