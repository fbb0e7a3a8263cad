"""Centennial in the page."""

from app.table.game_view import Ending, GameView
from app.table.seats import turn_prompt
from app.table.table_view import Pacing, Picking, TableView, Telling
from games.centennial import (
    choosing,
    ending,
    picking,
    racers,
    second_chance,
    sheet,
    story,
    teaching,
    throw,
    worksheet,
)
from games.centennial.board import board, place
from games.centennial.choices import choices
from games.centennial.learn.page import LEARN_PAGE
from games.centennial.model import Picks, RaceTable, RaceTurn, takes
from games.centennial.poster import poster
from games.centennial.puzzle.page import PUZZLE_PAGE
from games.centennial.puzzle.sheet import PUZZLE_SHEET
from games.centennial.sounds import sound_of
from games.centennial.sums import chance_of, look_for
from games.centennial.ways import WAYS
from threedice.games.centennial import CENTENNIAL
from threedice.games.centennial.words import again, throws_again
from threedice.text import N_, _


def _needs(model: RaceTable) -> str:
    race = model.match.state
    (name, you), n = model.player(race.seat), race.needs(race.seat)
    needs = (
        _("You need {number}.", number=n)
        if you
        else _("{name} needs {number}.", name=name, number=n)
    )
    if not (model.preferences["odds"] and model.match.seating.is_here(race.seat)):
        return needs
    return f"{needs} " + _("{chance} of throws make it.", chance=chance_of(n))


def _prompt(model: RaceTable) -> str:
    if model.match.choosing:
        return choosing.prompt(model)
    return f"{turn_prompt(model)} {_needs(model)}"


def _status(model: RaceTable) -> str | None:
    """The sun already says who needs what, so this says how."""
    match, last = model.match, model.match.last
    if match.state.landed:
        return second_chance.question(model)
    if match.state.rules.gentle and not match.entries:
        return _("The computer plays gently, and never steals.")
    if match.choosing:
        return None
    if last and throws_again(last):
        return again(model.player(last.seat))
    if not match.turns:
        return _("You may throw any dice again, once a turn.") if match.state.rules.skills else ""
    return look_for(match.state.needs(match.seating.you or match.seat))


def _touches(turn: RaceTurn, seat: int) -> bool:
    """A steal by that seat, or any throw of its only rival."""
    return len(turn.before.steps) == 2 or any(took.seat == seat for took in takes(turn))


_TABLE = TableView(
    game=CENTENNIAL,
    sample=worksheet.EXAMPLE,
    board=board,
    prompt=_prompt,
    roll_label=lambda race: _("Roll Three Dice"),
    seats=racers.cards,
    status=_status,
    place=place,
    side=racers.side,
    telling=Telling(
        aim=teaching.aim,
        tips=teaching.tips,
        results=throw.results,
        caption=throw.caption,
        in_brief=throw.in_brief,
        moment=story.moment,
        in_a_race=ending.in_a_race,
    ),
    pacing=Pacing(sound_of, _touches),
    picking=Picking(
        blank=Picks(),
        update=choosing.update,
        die=throw.lit_die,
        button=choosing.hint_button,
        dice_roll=choosing.dice_roll,
        is_on=choosing.is_on,
        roll_choice=choosing.roll_choice,
        roll_label=choosing.roll_label,
        is_last_resort=choosing.is_last_resort,
        claims=picking.claims_as_text,
        with_claims=picking.with_claims,
        undone=picking.undone,
    ),
)
VIEW = GameView(
    table=_TABLE,
    pitch=N_("Race up to 12 and back."),
    rules=teaching.rules,
    keys=teaching.keys,
    ending=Ending(story.story, ending.outcome, ending.comfort, choices, ending.review),
    ways=WAYS,
    poster=poster,
    subpages=(PUZZLE_PAGE, LEARN_PAGE, sheet.BOARD, worksheet.WORKSHEET, PUZZLE_SHEET),
)
