"""A door to each game, to the daily and to Learn to add. pages/home.py has the rest."""

from typing import Any

from app.core.effects import AwaitIdle, KeepHome, Screen
from app.core.messages import Idle, Message, Open, Sync
from app.core.page import Dialog, Next, Page, through, update_any_page
from app.daily.door import DealAhead, daily_door, how_the_daily_stands
from app.game.page import WHO
from app.game.ways import WAYS_TO_PLAY
from app.home.doors import Door, Doors, ReadDoors
from app.home.poster import poster
from app.learn.door import LEARN, learn_door
from app.settings.dialog import EraseQuestion, SettingsDialog
from app.settings.document import update_settings
from app.settings.messages import FoundErased, Import
from app.storage.not_saving import say_if_saving
from app.table.game_view import GameView
from app.ui.html import Html, tag
from app.ui.widgets import dotted, icon
from threedice.frozen import replace
from threedice.seats import seating_of
from threedice.text import _, ngettext


class HomePage(Page, kw_only=True):
    games: tuple[GameView, ...]
    seed: str = ""  # of its link, as written there; it goes to the game that is picked
    doors: Doors = Doors()
    stores_anything: bool = False  # only Settings does, so nobody is told of full storage before

    def door(self, view: GameView) -> Door:
        door = self.doors.games.get(view.game.name, Door())
        if not self.seed:
            return door
        seed = f"seed={self.seed}"
        return Door(0, f"?{seed}", f"?mode=device&{seed}#{WHO}")

    @property
    def dialogs(self) -> tuple[Dialog[Any], ...]:
        return SettingsDialog(), EraseQuestion()

    def update(self, message: Message) -> Next[Page]:
        saving = [say_if_saving] * self.stores_anything
        return through((update_any_page, update_settings, _update, *saving), self, message)

    def screen(self) -> Screen:
        return {"table": _doors(self, self.today.date), "unsaved": self.doors.unsaved}


def _update(model: HomePage, message: Message) -> Next[HomePage]:
    match message:
        case Sync() | FoundErased():
            return model, [ReadDoors(model.games)]
        case Open() | Import():
            return replace(model, stores_anything=True), []
        case Doors():
            return replace(model, doors=message), [AwaitIdle()]
        case Idle():
            return model, [DealAhead(model.today)]
    return model, []


def summed_up(model: HomePage) -> KeepHome:
    return KeepHome(_doors(model, model.today.date), _doors(model, ""))


def _doors(model: HomePage, date: str) -> Html:
    """Without a date, nothing is said of how the daily stands."""
    doors = model.doors
    daily = how_the_daily_stands(doors.dailies, doors.puzzles, model.today) if date else None
    learn = (
        learn_door(view.game, doors.learning, doors.stars)
        for view in model.games
        if any(page.folder == LEARN for page in view.subpages)
    )
    return tag("div.doors", (_game(model, view) for view in model.games), daily_door(daily), learn)


def _game(model: HomePage, view: GameView) -> Html:
    game, door, about = view.game, model.door(view), ""
    if model.seed:
        about = _("Play with the dice from your link.")
    elif door.turns:
        about = ngettext("{n} turn played so far.", "{n} turns played so far.", door.turns)
    title = f"title-{game.name}"
    ways = bool(view.ways) and tag(
        "a.button.to-picker",
        _(WAYS_TO_PLAY),
        icon("next"),
        href=f"{game.name}/{door.ways}",
        id=f"ways-{game.name}",
        aria_labelledby=f"ways-{game.name} {title}",
    )
    play = tag(
        "a.button.primary",
        _("Continue") if door.turns else _("Play"),
        href=f"{game.name}/{door.play}",
        id=f"play-{game.name}",
        aria_labelledby=f"play-{game.name} {title}",
        data_testid="play",
        data_game=game.name,
    )
    friends = tag(
        "a.button",
        _("With friends"),
        href=f"{game.name}/{door.with_friends}",
        id=f"friends-{game.name}",
        aria_labelledby=f"friends-{game.name} {title}",
    )
    line = dotted(*_way_in(view, door), about) or _(view.pitch)
    words = tag("header", tag("h2", _(game.title), id=title), ways), tag("p", line)
    picture = tag("div.picture", poster(view))
    return tag("section.door", picture, words, tag("div.row", play, friends))


def _way_in(view: GameView, door: Door) -> list[str]:
    """What Play starts, unless it is the classic game."""
    names = [way.title for way in view.ways_in(door.table)]
    rival = bool(names) and seating_of(door.table, view.game.rivals).rival
    return [_(name) for name in ([*names, rival.name] if rival else names)]
