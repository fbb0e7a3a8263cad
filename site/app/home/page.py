"""A door to each game, and to the daily. pages/home.py has the words around them."""

from app.core.effects import KeepHome, Screen
from app.core.messages import Message, Sync
from app.core.page import Next, Page, with_device
from app.daily.view import daily_door, how_the_daily_stands
from app.home.doors import Door, Doors, DoorsRead, ReadDoors
from app.settings.document import ReadPreferences
from app.table.dice import sample_throw
from app.table.game_view import GameView
from app.ui.html import Child, Html, join, tag
from app.ui.widgets import icon
from threedice.frozen import replace
from threedice.links import write_link
from threedice.settings import read_settings
from threedice.text import _, ngettext


class HomePage(Page, kw_only=True):
    games: tuple[GameView, ...]
    seed: str = ""  # of its link, as written there; it goes to the game that is picked
    doors: Doors = Doors()

    def door(self, view: GameView) -> Door:
        return self.doors.games.get(view.game.name, Door())

    def link(self, address: str) -> str:
        joint = "&" if "?" in address else "?"
        return f"{address}{joint}seed={self.seed}" if self.seed else address


def update(model: HomePage, message: Message) -> Next[HomePage]:
    match message:
        case Sync():
            return model, [ReadPreferences(), ReadDoors(model.games)]
        case DoorsRead(doors):
            return replace(model, doors=doors), []
    return with_device(model, message), []


def screen(model: HomePage) -> Screen:
    theme, unsaved = model.preferences["theme"], model.doors.unsaved
    return {"table": _doors(model, model.today.date), "theme": theme, "unsaved": unsaved}


def summed_up(model: HomePage) -> KeepHome:
    return KeepHome(_doors(model, model.today.date), _doors(model, ""))


def _doors(model: HomePage, date: str) -> Html:
    """Without a date, nothing is said of how the daily stands."""
    dailies = (_daily(model, view, date) for view in model.games)
    return join(dailies, tag("div.games", (_entry(model, view) for view in model.games)))


def _daily(model: HomePage, view: GameView, date: str) -> Child:
    if not (solo := (game := view.game).solo):
        return None
    dailies, tries = model.doors.dailies, model.door(view).tries
    state = how_the_daily_stands(dailies, tries, model.today) if date else None
    alone = model.link(f"{game.name}/?{write_link(game, read_settings(game.settings, solo.daily))}")
    play_alone = tag("a.button", _("Play alone"), href=f"{alone}#again")
    return tag("div.daily", daily_door(game, state), play_alone)


def _entry(model: HomePage, view: GameView) -> Html:
    game, door, folder = view.game, model.door(view), f"{view.game.name}/"
    dice = tag("span", sample_throw(view, view.sample), aria_hidden=True)
    words = tag("h2", _(game.title)), tag("p", _(view.pitch)), _progress(model, door)
    card = tag("a", dice, words, href=model.link(folder), data_testid="play", data_game=game.name)
    how = _("How to play {game}", game=game.title)
    more = [tag("a", _("How to play"), href=model.link(f"{folder}guide/"), aria_label=how)]
    more += [tag("a", _(page.title), href=f"{folder}{page.folder}/") for page in view.side_pages]
    if question := view.picking.question:
        more += [
            tag("a", _(option), href=model.link(f"{folder}?{question.setting}={value}"))
            for value, option in enumerate(question.options)
        ]
    last_tables = {} if model.seed else door.ways
    ways = (
        tag("a.button", label, href=model.link(folder + last_tables.get(mode, f"?mode={mode}")))
        for mode, label in (("cpu", _("Against the computer")), ("device", _("With friends")))
    )
    label, words_on_it = _("Print {game}", game=game.title), (icon("print"), _("Print"))
    on_paper = [
        tag("a.on-paper", words_on_it, href=f"{folder}{paper.folder}/", aria_label=label)
        for paper in view.papers[:1]
    ]
    card = tag("div.game-card", card, tag("div.ways-in", ways, on_paper))
    return tag("div.game-entry", card, tag("p.more", more))


def _progress(model: HomePage, door: Door) -> Html:
    text = door.turns and ngettext(
        "Game in progress: {n} turn played", "Game in progress: {n} turns played", door.turns
    )
    return tag("p.progress", _("Play with the dice from your link") if model.seed else text or None)
