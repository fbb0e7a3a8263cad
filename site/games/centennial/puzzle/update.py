"""Playing a puzzle: a throw, a hint and another try, and what storage says of them."""

from app.core.effects import Effect, GoTo, Notice, Say, Wording
from app.core.messages import Message, Tick, Today
from app.core.page import Next
from app.daily.calendar import Calendar
from app.daily.days import daily_address, puzzle_address
from app.daily.messages import PlayDaily
from app.daily.puzzles import HINT
from app.playing.messages import PageShown
from app.settings.messages import FoundErased
from app.share.messages import PlayPlainSeed
from app.ui.amounts import hints_taken
from app.ui.sounds import LOSE, WIN, Play
from games.centennial.puzzle import words
from games.centennial.puzzle.messages import AskForHint, PlayPuzzle, PlayThrow, StartAgain
from games.centennial.puzzle.model import HOP, PuzzleTable, played_through
from games.centennial.puzzle.tasks import KeepTries, TriesRead
from games.centennial.sounds import sound_of_step
from threedice.dailies import read_day
from threedice.frozen import replace
from threedice.text import _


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
        case Tick():
            return replace(model, hops=0), []
        # Each puzzle is a page of its own, so that Back leads to the one before.
        case PlayPuzzle(level, seed):
            return model, [GoTo(puzzle_address(seed, level))]
        case PlayPlainSeed(seed):
            return model, [GoTo(puzzle_address(seed, puzzle.level), instead=True)]
        case PlayDaily(date) if date != str(model.day) and not isinstance(model.dialog, Calendar):
            return model, [GoTo(daily_address(read_day(date)))]
        case TriesRead(tries, dailies, looks, unfinished):
            if tries.history != model.tries.history:
                model = replace(_at_rest(model), puzzle=played_through(puzzle, tries.each[-1]))
            model = replace(model, tries=tries, dailies=dailies, looks=looks, unfinished=unfinished)
            return _counting_for_today(model)
        case Today():
            return _counting_for_today(model)
        case FoundErased():
            return model, model.reads()
        case PageShown() if not puzzle.winner:
            return model, _welcome(model)
    return model, []


def _welcome(model: PuzzleTable) -> list[Effect]:
    aim = "" if model.puzzle.turns else f"{words.aim(model.puzzle)} "
    said = Say(aim + words.what_next(model))
    if model.is_todays or not (model.tries.day.date and model.tries.history):
        return [said]
    text = Wording(lambda: _("This is from another day. You can still finish it."))
    offer = Wording(lambda: _("Play today’s puzzle")), PlayDaily(model.today.date)
    return [said, Notice(text, "seed", offer)]


def _at_rest(model: PuzzleTable) -> PuzzleTable:
    return replace(model, tapped=0, reminded=False, hops=0)


def _entered(model: PuzzleTable, entry: str) -> PuzzleTable:
    tries = model.tries._replace(history=model.tries.history + entry)
    return replace(model, tries=tries, tapped=0, reminded=False)


def _played(model: PuzzleTable, place: int) -> Next[PuzzleTable]:
    puzzle = model.puzzle.play(place)
    after = _entered(replace(model, puzzle=puzzle, hops=len(puzzle.spent[-1].takes)), str(place))
    if puzzle.winner and not after.tries.day.date and str(model.day or "") > model.today.date:
        after = replace(after, tries=after.tries._replace(day=model.today))  # it counts on its day
    spent, hop = puzzle.spent[-1], model.at_speed(HOP)
    sounds = [(sound_of_step(took), n * hop) for n, took in enumerate(spent.takes)]
    if puzzle.winner or after.stuck:
        sounds.append((WIN if puzzle.winner else LOSE, len(sounds) * hop))
    said = Say(f"{words.sums(spent)} {words.what_next(after)}")
    return after, [KeepTries(after.tries, solves=bool(puzzle.winner)), said, Play(sounds)]


def _counting_for_today(model: PuzzleTable) -> Next[PuzzleTable]:
    """Settled on the day, so that midnight or a corrected clock cannot take it away."""
    if model.tries.day.date or not model.is_todays:
        return model, []
    tries = model.tries._replace(day=model.today)
    return replace(model, tries=tries), [KeepTries(tries)]
