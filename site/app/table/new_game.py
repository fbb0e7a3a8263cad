"""What starts another game: New game, Same dice again, Play again, or a changed setting."""

from collections.abc import Callable
from functools import partial

from app.core.effects import Effect, Toast, as_sentence
from app.core.messages import Message
from app.core.page import Next
from app.players.document import PEOPLE
from app.players.people import People, people_among, respelled, spelling_in, with_name
from app.saves.tasks import BeginGame, SaveGame
from app.storage.document import Change
from app.table.game_table import GameTable
from app.table.messages import NewGame, Rematch, SameDiceAgain, Set
from app.table.turn_animation import finish_turn
from threedice.dice import seed_after
from threedice.frozen import replace
from threedice.game import Game
from threedice.seats import seating_of
from threedice.settings import (
    Settings,
    Value,
    against_a_seat,
    house_rules,
    read_settings,
    why_left_off,
    without_seat,
)
from threedice.text import _


def update(model: GameTable, message: Message) -> Next[GameTable]:
    match message:
        case NewGame():
            return begin_game(model, model.chosen_settings)
        case SameDiceAgain():
            return begin_game(model, model.match.settings, model.match.seed, model.stored.challenge)
        case Rematch():
            return _rematch(model)
        case Set(name, text):
            return change_setting(model, name, text)
    return model, []


def with_people(
    model: GameTable, change: Callable[[People], People] = lambda people: people
) -> Next[GameTable]:
    """Those at the table are the next to play, but for this change."""
    seated = model.persons

    def whole_change(people: People) -> People:
        return change(people.with_first_in_line(seated))

    after = replace(model, people=whole_change(model.people))
    return after.with_current_names(), [Change(PEOPLE, whole_change)]


def begin_game(
    model: GameTable, settings: Settings, seed: str = "", challenge: str = ""
) -> Next[GameTable]:
    after, seated = with_people(replace(model, dialog=None))
    return after, [*seated, BeginGame(settings, seed, model.starter, challenge)]


def _rematch(model: GameTable) -> Next[GameTable]:
    """Phones that share the dice all come to the same next game."""
    seed = seed_after(model.match.seed) if model.match.seating.friends else ""
    after, begun = begin_game(
        model, {**model.chosen_settings, "first": model.rematch_starter}, seed
    )
    told = Toast(_("Finish this game, and then send it as your challenge."))
    return after, [*begun, told] if model.other_racer else begun


def change_setting(model: GameTable, name: str, text: str) -> Next[GameTable]:
    match = model.match
    setting = match.game.setting(name)
    value = setting.read(text)
    if setting.live and value != match.settings_now[name]:
        if not (model.can_switch or match.winner):
            return model, []
        switched = match.switch(name, value)
        model, told = finish_turn(model)
        return replace(model, match=switched), [SaveGame(switched), *told]
    changes = with_needs(match.game, {name: value})
    if value == "own":  # real dice are thrown by real people
        changes["people"] = match.players
    elif name == "players" and model.own_dice and match.seating.alone:
        changes["people"] = value
    same_starter = name != "first" or value == model.starter
    if same_starter and table_with(model, changes) == model.table_settings:
        return model, []
    return change_table(model, changes)


def with_needs(game: Game, changes: Settings) -> dict[str, Value]:
    """And all that it takes for them to have an effect."""
    needed: dict[str, Value] = {}
    for name, value in changes.items():
        if (setting := game.setting(name)).needs and value != setting.default:
            needed |= with_needs(game, dict([setting.needs]))
    return {**needed, **changes}


def change_table(
    model: GameTable,
    changes: Settings,
    reseat: Callable[[People], People] | None = None,
    starter: int = 0,
) -> Next[GameTable]:
    """A new game, though before the first roll it keeps the seed."""
    match, settings = model.match, table_with(model, changes)
    starter = starter or int(changes.get("first", model.starter))
    told: list[Effect] = []
    seats_change = seating_of(settings).played_by != match.seating.played_by
    if settings["dice"] == "own" and seats_change and seating_of(settings).computers:
        settings = {**settings, "dice": "seeded"}
        told.append(Toast(_("Computers cannot hold real dice, so the page rolls again.")))
    elif match.seating.friends and not (seating_of(settings).friends or "me" in changes):
        told.append(Toast(_("Phones cannot share that game, so all its seats are on this one.")))
    elif changes.get("dice") == "own" and seats_change:
        told.append(Toast(_("With our own dice, every seat is a person.")))
    for rule in house_rules(match.game.settings, model.table_settings):
        if rule.needs and rule.name not in changes and settings[rule.name] == rule.default:
            told.append(Toast(as_sentence(why_left_off(match.game.settings, rule, rule.needs))))
    seed = "" if match.turns else match.seed
    begin = BeginGame(settings, seed, starter if starter <= int(settings["players"]) else 1)
    after, seated = with_people(model, reseat or partial(_keep_computers_names, model, settings))
    return after.with_save(after.save._replace(people=())), [*seated, begin, *told]


def _keep_computers_names(model: GameTable, settings: Settings, people: People) -> People:
    """A computer's name stays on its seat when a person with none is to sit there."""
    seating = seating_of(settings)
    for seat, was in zip(seating.people, model.persons, strict=False):
        names = people_among(people.at(seating))
        free = seating.shared and not (names[seat - 1] or spelling_in(was.name, names))
        if was.is_computer and was.name and free:
            line = with_name(respelled(people.line, was.name, ""), seat, was.name)
            computers = tuple(name for name in people.computers if name != was.name)
            people = people._replace(line=line, computers=computers).with_known()
    return people


def table_with(model: GameTable, changes: Settings) -> Settings:
    """The settings with these changes, and nobody left in a seat that has gone."""
    settings = {**model.table_settings, **changes}
    players = int(settings["players"])
    if int(settings["first"]) > players:
        settings["first"] = 1
    if int(settings["people"] or 0) > players:
        settings["people"] = players
    if settings.get("me") and against_a_seat(model.match.game.settings, settings):
        settings = dict(without_seat(settings))
    return read_settings(model.match.game.settings, settings)
