"""Playing a puzzle: a throw, a hint and another try, and what storage says of them."""

from app.alone.scores import hints_taken
from app.core.effects import Effect, GoTo, Play, Say, Schedule
from app.core.messages import Message, Open, Today
from app.core.page import Next
from app.daily.days import PlayDaily, daily_address, puzzle_address
from app.daily.puzzles import HINT
from app.daily.update import another_day
from app.share.seeds import PlayPlainSeed
from app.table import pace
from app.table.messages import Tick
from app.table.opening import AGAIN
from app.ui.sounds import LOSE, WIN
from games.centennial.puzzle import words
from games.centennial.puzzle.dialogs import DIALOGS
from games.centennial.puzzle.end import End
from games.centennial.puzzle.model import (
    HOP,
    AskForHint,
    PlayPuzzle,
    PlayThrow,
    PuzzleTable,
    StartAgain,
    followed,
)
from games.centennial.puzzle.tasks import KeepTries, PuzzleOpened, TriesRead
from games.centennial.sounds import sound_of_step
from threedice.dailies import level_on, read_day
from threedice.frozen import replace

_BEFORE_THE_RESULT = 700


def update(model: PuzzleTable, message: Message) -> Next[PuzzleTable]:
    puzzle = model.puzzle
    match message:
        case PlayThrow(place) if place in puzzle.playable:
            return _played(model, place)
        case PlayThrow(place) if place in puzzle.played:
            spent = puzzle.spent[puzzle.played.index(place)]
            return replace(model, tapped=place), [Say(words.sums(spent))]
        case PlayThrow(place) if not puzzle.winner:
            return replace(model, tapped=place), [Say(words.refusal(puzzle, place))]
        case StartAgain() if puzzle.turns and not puzzle.winner:
            after = _entered(replace(_at_rest(model), puzzle=puzzle.restart()), " ")
            said = f"{words.try_in_words(after.try_number)}. {words.what_next(after)}"
            return after, [KeepTries(after.tries), Say(said)]
        case AskForHint() if not puzzle.winner:
            known = model.hinted or model.shown_mistake(model.try_number)
            after = replace(model, tapped=0, reminded=True) if known else _entered(model, HINT)
            said = f"{words.hint(puzzle)} ({hints_taken(after.tries.hints)})"
            return after, [KeepTries(after.tries), Say(said)]
        case Tick(model.timer_token) if model.hopping:
            dialog = model.dialog or (End() if puzzle.winner else None)
            return replace(model, hopping=False, dialog=dialog), []
        case Open(name) if name in DIALOGS and (name != "end" or puzzle.winner):
            return replace(model, dialog=DIALOGS[name]()), []
    return _elsewhere(model, message) or _from_storage(model, message)


def _elsewhere(model: PuzzleTable, message: Message) -> Next[PuzzleTable] | None:
    """Each puzzle is a page of its own, so that Back leads to the one before."""
    match message:
        case PlayPuzzle(level, seed):
            return model, [GoTo(puzzle_address(seed, level))]
        case PlayPlainSeed(seed):
            return model, [GoTo(puzzle_address(seed, model.puzzle.level), instead=True)]
        case PlayDaily(date) if date == str(model.day):
            return replace(model, dialog=None), []
        case PlayDaily(date):
            day = read_day(date)
            anew = f"#{AGAIN}" if day in model.dailies.results and not level_on(day) else ""
            return model, [GoTo(daily_address(day) + anew)]
    return None


def _from_storage(model: PuzzleTable, message: Message) -> Next[PuzzleTable]:
    match message:
        case TriesRead(tries, dailies) if tries.history != model.tries.history:
            puzzle = followed(model.puzzle, tries.each[-1])
            dialog = None if isinstance(model.dialog, End) else model.dialog
            moved = replace(_at_rest(model), puzzle=puzzle, dialog=dialog)
            return _counting_for_today(replace(moved, tries=tries, dailies=dailies))
        case TriesRead(tries, dailies):
            return _counting_for_today(replace(model, tries=tries, dailies=dailies))
        case Today():
            return _counting_for_today(model)
        case PuzzleOpened(looks, left):
            return _opened(replace(model, looks=looks, left=left))
    return model, []


def _opened(model: PuzzleTable) -> Next[PuzzleTable]:
    if model.puzzle.winner:
        return replace(model, dialog=End()), []
    aim = "" if model.puzzle.turns else f"{words.aim(model.puzzle)} "
    effects: list[Effect] = [Say(aim + words.what_next(model))]
    if model.tries.day.date and model.tries.history and not model.is_todays:
        effects.append(another_day(model.today.date))
    return model, effects


def _at_rest(model: PuzzleTable) -> PuzzleTable:
    return replace(model, tapped=0, reminded=False, hopping=False)


def _entered(model: PuzzleTable, entry: str) -> PuzzleTable:
    tries = model.tries._replace(history=model.tries.history + entry)
    return replace(model, tries=tries, tapped=0, reminded=False)


def _played(model: PuzzleTable, place: int) -> Next[PuzzleTable]:
    puzzle, token = model.puzzle.play(place), model.timer_token + 1
    after = _entered(replace(model, puzzle=puzzle, hopping=True, timer_token=token), str(place))
    if puzzle.winner and not after.tries.day.date and str(model.day or "") > model.today.date:
        after = replace(after, tries=after.tries._replace(day=model.today))  # it counts on its day
    spent, hop = puzzle.spent[-1], pace.at_speed(model, HOP)
    sounds = [(sound_of_step(took), n * hop) for n, took in enumerate(spent.takes)]
    lands = len(sounds) * hop
    if puzzle.winner or after.stuck:
        sounds.append((WIN if puzzle.winner else LOSE, lands))
    effects: list[Effect] = [
        KeepTries(after.tries, solves=bool(puzzle.winner)),
        Say(f"{words.sums(spent)} {words.what_next(after)}"),
        Schedule(token, lands + _BEFORE_THE_RESULT * bool(puzzle.winner)),
    ]
    return after, effects if model.preferences["mute"] else [*effects, Play(sounds)]


def _counting_for_today(model: PuzzleTable) -> Next[PuzzleTable]:
    """Settled on the day, so that midnight or a corrected clock cannot take it away."""
    if model.tries.day.date or not model.is_todays:
        return model, []
    tries = model.tries._replace(day=model.today)
    return replace(model, tries=tries), [KeepTries(tries)]
