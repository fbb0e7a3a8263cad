"""The puzzle as it is drawn: the mountain, one question, and the deal."""

from app.core.effects import Screen
from app.core.messages import Open
from app.daily.days import day_and_month, day_in_words, play_todays, puzzle_query
from app.players.looks import seat_colours
from app.ui.dice import die
from app.ui.html import Child, Html, fill, join, tag
from app.ui.pawn import Mood
from app.ui.widgets import button, heading, icon
from games.centennial.mountain import Climber, Focus, mountain
from games.centennial.puzzle import words
from games.centennial.puzzle.messages import AskForHint, PlayPuzzle, PlayThrow, StartAgain
from games.centennial.puzzle.model import HOP, PuzzleTable
from games.centennial.puzzle.routes import three_dice
from games.centennial.sums import sum_chip
from threedice.dailies import read_day
from threedice.dice import Faces
from threedice.games.centennial.puzzle.rules import LEVEL, LEVELS, Spent
from threedice.games.centennial.puzzle.words import named, spent_on
from threedice.games.centennial.reading import COURSE, PEAK
from threedice.text import N_, _, ngettext

_ROOM_FOR_WORDS = 3  # sums
_HALF_A_YEAR = 183  # days


def screen(model: PuzzleTable) -> Screen:
    puzzle = model.puzzle
    number = tag("b.sum", words.needed(puzzle), data_seat=1)
    deck = _deck(fill(_(words.asked(model)), number=number), _told(model), _deal(model))
    table = tag(
        "div.table.puzzle",
        tag("div.board", _mountain(model), _way_to_earlier_tries(model)),
        deck,
        tag("p.unseen", _("You"), data_testid="seat", data_steps=puzzle.steps, aria_hidden=True),
        seat_colours(model.looks),
        data_testid="table",
        data_seed=puzzle.seed,
        data_turns=puzzle.turns,
        data_tries=model.try_number,
        data_winner=puzzle.winner or "",
        data_stuck=model.stuck,
    )
    return {
        "caption": _heading(model),
        "table": table,
        "controls": _controls(model),
        "playing": bool(model.tries.history and not puzzle.winner),
        "address": [puzzle_query(puzzle.seed, puzzle.level), ""],
    }


def waiting() -> Screen:
    throws, length, _eager = LEVELS[int(LEVEL.default)]
    picture = mountain(COURSE[:length], [Climber(0, 0, "calm", 1)], Focus(1, 0), 0, 0)
    blanks = [tag("span.dealt", tag("span.three", [die(0)] * 3))] * throws
    deal = tag("div.deal", blanks, aria_hidden=True)
    board, deck = tag("div.board", picture), _deck(words.dealing(), None, deal)
    return {
        "caption": heading(_("Puzzle")),
        "table": tag("div.table.puzzle", board, deck, data_testid="table"),
        "controls": join(_start_again(off=True), _hint(0, off=True)),
    }


def _heading(model: PuzzleTable) -> Html:
    """A daily says its date, as its link may be opened on any day."""
    level, tried = words.level_in_words(model.puzzle.level), words.try_in_words(model.try_number)
    if not (day := model.day):
        return heading(_("Puzzle"), f"{level} · {tried}")
    ahead = (day - read_day(model.today.date)).days
    title = day_and_month(day) if abs(ahead) < _HALF_A_YEAR else day_in_words(day)
    kind = (
        _("Practice") if model.is_practice else {0: _("Today"), 1: _("Tomorrow")}.get(ahead, level)
    )
    return heading(title, f"{kind} · {tried}")


def _deck(asked: Child, told: Child, deal: Html) -> Html:
    return tag("div.dice-tray", tag("h2.asked", asked), tag("div.said", told), deal)


def _mountain(model: PuzzleTable) -> Html:
    puzzle, hops = model.puzzle, model.hops
    you = Climber(puzzle.steps, hops, _mood(model), model.looks[1])
    lasts, flag = hops * model.at_speed(HOP), int(puzzle.steps >= PEAK)
    return mountain(puzzle.course, [you], Focus(1, puzzle.steps), lasts, flag)


def _mood(model: PuzzleTable) -> Mood:
    if model.hops or model.puzzle.winner:
        return "glad"
    if model.stuck:
        return "sad"
    return "startled" if _refused(model) else "calm"


def _refused(model: PuzzleTable) -> int:
    return 0 if model.tapped in model.puzzle.played else model.tapped


def _way_to_earlier_tries(model: PuzzleTable) -> Child:
    *earlier, _now = model.latest_tries(4).values()
    bars = (tag("i", style=f"--far:{each.steps / each.length:.0%}") for each in earlier)
    label = _("Your tries"), tag("span", bars)
    return bool(earlier) and button(label, Open("tries"), kind="earlier", id="open-tries")


def _told(model: PuzzleTable) -> Child:
    puzzle = model.puzzle
    if _refused(model):
        return tag("p.refusal", words.refusal(puzzle, model.tapped))
    if model.tapped:
        return _sums(model, puzzle.spent[puzzle.played.index(model.tapped)])
    if model.hinted and not puzzle.winner:
        return tag("p.tip", icon("tip"), " ", words.hint(puzzle))
    if not puzzle.spent:
        again = _("Under each throw is what you spent it on last time. Try another order!")
        return tag("p", words.aim(puzzle) if model.try_number == 1 else again)
    return [_sums(model, puzzle.spent[-1]), (tip := _tip(model)) and tag("p", tip)]


def _tip(model: PuzzleTable) -> str:
    """Between them, the first screen and the first throws give all the rules."""
    if model.try_number > 1 or model.puzzle.winner:
        return ""
    if model.stuck:
        return _("Another order will get there.")
    tips = {
        1: _("Use one die, or add dice together."),
        2: _("Save big throws for big numbers."),
        3: _("You may not need every throw."),
    }
    return tips.get(model.puzzle.turns, "")


def _sums(model: PuzzleTable, spent: Spent) -> Html:
    """Each comes up with its hop."""
    hop = model.at_speed(HOP)
    fresh = model.hops and spent == model.puzzle.spent[-1]
    chips = (
        tag("span", sum_chip(took, spent.faces), style=f"--after:{n * hop}ms" if fresh else None)
        for n, took in enumerate(spent.takes)
    )
    took = len(spent.takes) <= _ROOM_FOR_WORDS and tag("span", _("You took"))
    return tag("p.sums", took, chips, id=f"sums-{spent.place}")


def _deal(model: PuzzleTable) -> Html:
    throws, marks = model.puzzle.throws, _marks(model)
    notes = _last_time(model) | {
        each.place: (N_("{throw}, spent on {numbers}"), "b", spent_on(each))
        for each in model.puzzle.spent
    }

    def dealt(place: int, faces: Faces) -> Html:
        name, under = named(faces), model.try_number > 1 and tag("small")  # to keep the dice level
        if place in notes:
            text, kind, numbers = notes[place]
            # Translators: what a throw was spent on last time. The word has room for 3 letters.
            shown = numbers if kind == "b" else _("was {numbers}", numbers=numbers)
            name, under = _(text, throw=name, numbers=numbers), tag(kind, shown)
        face = tag("span.face", three_dice(faces), under, aria_hidden=True)
        return button(
            [face, tag("span.unseen", name)],
            PlayThrow(place),
            kind="dealt",
            id=f"dealt-{place}",
            data_testid="dealt",
            data_key=place,
            data_seat=1 if place in model.puzzle.played else None,
            data_mark=marks.get(place),
        )

    buttons = (dealt(*each) for each in enumerate(throws, 1))
    return tag("div.deal", buttons, role="group", aria_label=_("Throws"), data_few=len(throws) < 9)


def _last_time(model: PuzzleTable) -> dict[int, tuple[str, str, str]]:
    """By place: how the throw is read out, the tag for its numbers, and the numbers."""
    last = model.latest_tries(2).get(model.try_number - 1)
    wrong, text = (
        last and model.shown_mistake(model.try_number - 1),
        N_("{throw}, last time {numbers}"),
    )
    return {
        each.place: (text, "s" if each == wrong else "small", spent_on(each))
        for each in (last.spent if last else ())
    }


def _marks(model: PuzzleTable) -> dict[int, str]:
    puzzle, marks = model.puzzle, {_refused(model): "refused"}
    if wrong := model.shown_mistake(model.try_number):
        marks[wrong.place] = "wrong"
    elif model.hinted and not puzzle.winner:
        marks[puzzle.way_on[0]] = "hinted"
    return marks


def _controls(model: PuzzleTable) -> Html:
    puzzle = model.puzzle
    if puzzle.winner:
        another = button(_("Another puzzle"), PlayPuzzle(puzzle.level), id="another", data_key="n")
        return join(button(_("Result"), Open("end"), id="result"), another)
    hint = _hint(model.tries.hints)
    if model.day and not (model.is_todays or model.tries.history):  # nothing to start again yet
        return join(play_todays(model.today, id="today"), hint)
    lost = model.stuck or bool(model.shown_mistake(model.try_number))
    return join(_start_again(not puzzle.turns, lost), hint)


def _start_again(off: bool, lost: bool = False) -> Html:
    label, kind = (_("Try again"), "primary") if lost else (_("Start again"), "")
    return button(label, StartAgain(), kind=kind, off=off, id="start-again", data_key="r")


def _hint(taken: int, off: bool = False) -> Html:
    # Translators: how many hints have been taken.
    used = ngettext("{n} used", "{n} used", taken)
    label = icon("tip"), _("Hint"), bool(taken) and tag("small", used, aria_hidden=True)
    return button(label, AskForHint(), off=off, id="hint", data_key="h")
