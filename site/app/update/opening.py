"""What puts another game on the table: a page's address, New game, a setting or a kept game."""

from collections.abc import Mapping

from app import effects as do
from app.formats.saves import person_has_moved
from app.game_view import GameView
from app.messages import Opened, Start
from app.model import Model, Next, Replay
from app.update import moves, seeds, show
from threedice.errors import ThreeDiceError
from threedice.links import Link, read_link
from threedice.match import Match
from threedice.plain import plain_seed
from threedice.seats import numbered, seating_of
from threedice.settings import UNSAID, Settings, read_settings
from threedice.text import _


def first_step(views: Mapping[str, GameView], start: Start, seed: str) -> Next:
    """The first model. In play, its match only stands in until storage answers with `Opened`."""
    name, _slash, folder = start.page.partition("/")
    view, link = views[name], Link()
    side_page = next((page for page in view.side_pages if page.folder == folder), None)
    effects: list[do.Effect] = [do.ReadPreferences()]
    try:
        link = read_link(view.game, start.query)
        if link.replay is not None and not side_page:
            return _watching(view, link.replay)._replace(address=start.address), effects
    except ThreeDiceError as error:
        if link.replay is None:
            text = _("This link cannot be opened: {reason}.", reason=error.reason)
        else:
            text = _("This replay link cannot be opened: {reason}.", reason=error.reason)
        link = Link()
        effects.append(do.Notice(f"{text} {_('Your games are untouched.')}"))
    if not side_page:
        effects.append(do.OpenLink(link, start.own, start.query.endswith("#again")))
    match = Match.begin(view.game, {**(link.settings or {}), "dice": "seeded"}, seed)
    return Model.of(view, match, side_page)._replace(address=start.address), effects


def _watching(view: GameView, word: str) -> Model:
    from threedice.replays import read_replay

    whole = read_replay(view.game, word)
    # Without their histories, which would take room by the square of the game's length.
    by_turn = {m.turns: m._replace(entries="") for m in whole.moments() if not m.typed}
    # Whoever is watching may not be whoever played, so nobody is "You".
    players = whole.seating.players([numbered(seat) for seat in whole.seating.people])
    replay = Replay(whole, tuple(by_turn.values()))
    return Model.of(view, by_turn[0])._replace(players=players, replay=replay)


def opened(model: Model, message: Opened) -> Next:
    after = moves.put_on_table(model._replace(stored=message.stored, auto=False), message.match)
    effects: list[do.Effect] = [do.ScrollToTop()] if model.stored.id else []
    if model.stored.id not in ("", message.stored.id):
        effects.append(do.Withdraw("seed"))
    if message.link:
        effects += seeds.about_seed(message.link, message.match)
        effects += [do.Toast(moves.sentence(reason)) for reason in message.link.left_off]
    if message.is_new:
        effects.append(do.Say(f"{_('New game.')} {model.view.prompt(after)}"))
    return after, effects


def begin(model: Model, settings: Settings, seed: str = "") -> Next:
    return model._replace(dialog=""), [do.BeginGame(settings, seed, model.stored.starter)]


def typed_seed(model: Model, text: str) -> Next:
    try:
        seed = plain_seed(text)
    except ThreeDiceError as error:
        return model._replace(refusal=moves.sentence(error.reason)), []
    if not seed:
        return model._replace(refusal=_("Type a seed first: any word or number will do.")), []
    return begin(model, {**model.chosen_settings, "dice": "seeded"}, seed)


def change_setting(model: Model, name: str, text: str) -> Next:
    match = model.match
    setting = match.game.setting(name)
    value = setting.read(text)
    if setting.live and value != match.settings_now[name]:
        switched = match.switch(name, value)
        model, cues = show.finish(model)
        return model._replace(match=switched), [do.SaveGame(switched), *cues]
    changes = {name: value}
    if setting.needs and value != setting.default:
        changes[setting.needs] = 1
    if value == "own":  # real dice are thrown by real people
        changes["people"] = match.players
    if name == "mode":
        changes["people"] = UNSAID
    if _table(model, changes) == model.chosen_settings:
        return model, []
    return change_table(model, changes)


def change_table(model: Model, changes: Settings) -> Next:
    """A new game, though before the first roll it keeps the seed."""
    match, settings = model.match, _table(model, changes)
    told: list[do.Effect] = []
    seats_computers = seating_of(settings).computers and seating_of(settings) != match.seating
    if settings["dice"] == "own" and seats_computers:
        settings = {**settings, "dice": "seeded"}
        told.append(do.Toast(_("Computers cannot hold real dice, so the page rolls again.")))
    elif "dice" in changes and seating_of(settings) != match.seating:
        told.append(do.Toast(_("With our own dice, every seat is a person.")))
    elif model.dialog == "players" and not match.winner and person_has_moved(match):
        told.append(do.Toast(_("That starts a new game. The unfinished one is kept.")))
    seed = "" if match.turns else match.seed
    return model, [do.BeginGame(settings, seed, int(settings["first"])), *told]


def _table(model: Model, changes: Settings) -> Settings:
    """The settings with these changes, and nobody left in a seat that has gone."""
    settings = {**model.chosen_settings, **changes}
    players = int(settings["players"])
    if int(settings["first"]) > players:
        settings["first"] = 1
    if int(settings["people"] or 0) > players:
        settings["people"] = players
    return read_settings(model.match.game.settings, settings)
