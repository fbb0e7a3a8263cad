"""What puts another game on the table: a page's address, New game, a setting or a kept game."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from functools import partial
from typing import TYPE_CHECKING

from app import effects as do
from app.formats.attempt import Day
from app.formats.people import People
from app.game_view import GameView
from app.messages import Opened, PlayDaily, Start
from app.model import Model, Next
from app.notices import Wording
from app.update import moves, paper, seeds, show
from app.update.watching import answer, replay
from threedice.dice import seed_after
from threedice.errors import ThreeDiceError
from threedice.game import Game
from threedice.links import Link, read_link
from threedice.match import Match
from threedice.seats import seating_of
from threedice.settings import UNSAID, Settings, against_a_seat, read_settings, without_seat
from threedice.text import N_, _

if TYPE_CHECKING:
    from threedice.challenges import Run

TODAYS_DAILY = "#daily"  # where `daily/` leads


def first_step(views: Mapping[str, GameView], start: Start, seed: str) -> Next:
    """The first model. In play, its match only stands in until storage answers with `Opened`."""
    name, _slash, folder = start.page.partition("/")
    view, link = views[name], Link()
    side_page = next((p for p in (*view.side_pages, *view.papers) if p.folder == folder), None)
    today = Day(start.date, start.zone)
    effects: list[do.Effect] = [do.ReadPreferences()]
    try:
        link = read_link(view.game, start.query)
        sent = () if side_page else _challenge_in(view, link)
        if len(sent) > 1 or (link.replay is not None and not side_page):
            model, more = answer(view, *sent) if sent else replay(view, link.replay or "")
            return model._replace(address=start.address, today=today), effects + more
        opening = _opening(view, link, sent, start)
    except ThreeDiceError as error:
        effects.append(do.Notice(Wording(partial(_refusal, link, error.reason))))
        link, opening = Link(), do.OpenLink(Link(), start.own)
    match = Match.begin(view.game, {**(link.settings or {}), "dice": "seeded"}, seed)
    model = Model.of(view, match, side_page)._replace(address=start.address, today=today)
    if model.on_paper:
        model, told = paper.opened(model, link)
        effects += told
    return model, effects if side_page else [*effects, opening]


def _refusal(link: Link, reason: str) -> str:
    text = _("This link cannot be opened: {reason}.", reason=reason)
    if link.replay is not None:
        text = _("This replay link cannot be opened: {reason}.", reason=reason)
    elif link.challenge is not None:
        text = _("This challenge cannot be opened: {reason}.", reason=reason)
    return f"{text} " + _("Your games are untouched.")


def _challenge_in(view: GameView, link: Link) -> tuple[Run, ...]:
    if link.challenge is None:
        return ()
    from threedice.challenges import read_challenge
    from threedice.dailies import day_of

    runs = read_challenge(view.game, link.challenge)
    if any(run.match.switched and day_of(run.match) for run in runs):
        raise ThreeDiceError(N_("it changes a rule in the middle of a daily"))
    return runs


def _opening(view: GameView, link: Link, sent: tuple[Run, ...], start: Start) -> do.Effect:
    if sent:
        theirs = sent[0].match
        return do.OpenAttempt(Link(theirs.seed, theirs.settings), link.challenge or "")
    if start.query == TODAYS_DAILY and view.game.solo:
        return do.OpenAttempt(daily_link(view.game, start.date))
    return do.OpenLink(link, start.own, start.query.endswith("#again"))


def daily_link(game: Game, date: str) -> Link:
    from threedice.dailies import daily_for, read_day

    daily = daily_for(game, read_day(date))
    return Link(daily.seed, daily.settings)


def opened(model: Model, message: Opened) -> Next:
    after = moves.put_on_table(model._replace(stored=message.stored, auto=False), message.match)
    effects: list[do.Effect] = [do.ScrollToTop()] if model.stored.id else []
    if model.stored.id not in ("", message.stored.id):
        effects.append(do.Withdraw("seed"))
    if message.link:
        effects += seeds.about_seed(message.link, message.match)
        effects += [do.Toast(moves.sentence(reason)) for reason in message.link.left_off]
        effects += _about_the_day(after)
    if message.is_new:
        effects.append(do.Say(_("New game.") + f" {model.view.prompt(after)}"))
        if _leaves_friends_behind(model.match, message.match):
            effects.append(do.Toast(_("Your friends need a link to this new game: see Share.")))
    return after, effects


def _about_the_day(model: Model) -> list[do.Effect]:
    """A finished one says so in its result."""
    day, today = model.stored.attempt.day.date, model.today.date
    if day in ("", today) or model.match.winner:
        return []
    text = Wording(lambda: _("This is another day’s daily. You can still finish it."))
    return [do.Notice(text, "seed", (Wording(lambda: _("Play today’s daily")), PlayDaily(today)))]


def _leaves_friends_behind(was: Match, now: Match) -> bool:
    in_step = now.seed == seed_after(was.seed) or now == was.restart()
    return bool(was.seating.friends and now.seating.friends) and not in_step


def with_people(model: Model, change: Callable[[People], People] = lambda people: people) -> Next:
    """Those at the table are the next to play, but for this change."""
    seated, stored = model.persons, model.stored

    def whole_change(people: People) -> People:
        return change(people.led_by(seated))

    after = model._replace(stored=stored._replace(people=whole_change(stored.people)))
    return after.named(), [do.ChangePeople(whole_change)]


def begin(model: Model, settings: Settings, seed: str = "", challenge: str = "") -> Next:
    after, seated = with_people(model._replace(dialog=""))
    return after, [*seated, do.BeginGame(settings, seed, model.stored.starter, challenge)]


def same_dice_again(model: Model) -> Next:
    return begin(model, model.match.settings, model.match.seed, model.stored.challenge)


def rematch(model: Model) -> Next:
    """Phones that share the dice all come to the same next game."""
    seed = seed_after(model.match.seed) if model.match.seating.friends else ""
    after, begun = begin(model, {**model.chosen_settings, "first": model.rematch_starter}, seed)
    told = do.Toast(_("Finish this game, and then send it as your challenge."))
    return after, [*begun, told] if model.rival else begun


def typed_seed(model: Model, text: str) -> Next:
    if address := seeds.address_in(text):
        return model._replace(dialog=""), [do.GoTo(address)]
    seed, refusal = seeds.typed(text)
    if refusal:
        return model._replace(refusal=refusal), []
    return begin(model, {**model.chosen_settings, "dice": "seeded"}, seed)


def change_setting(model: Model, name: str, text: str) -> Next:
    match = model.match
    setting = match.game.setting(name)
    value = setting.read(text)
    if setting.live and value != match.settings_now[name]:
        if not (model.can_switch or match.winner):
            return model, []
        switched = match.switch(name, value)
        model, cues = show.finish(model)
        return model._replace(match=switched), [do.SaveGame(switched), *cues]
    changes = {name: value}
    if setting.needs and value != setting.default:
        changes[setting.needs] = 1
    if value == "own":  # real dice are thrown by real people
        changes["people"] = match.players
    elif name == "players" and model.own_dice and match.seating.alone:
        changes["people"] = value
    if name == "mode":
        changes |= {"people": UNSAID, "players": max(match.players, 2)}
        changes |= {"me": UNSAID} if match.seating.friends else {}
    same_starter = name != "first" or value == model.stored.starter
    if same_starter and _table(model, changes) == model.table_settings:
        return model, []
    return change_table(model, changes)


def change_table(
    model: Model,
    changes: Settings,
    reseat: Callable[[People], People] | None = None,
    starter: int = 0,
) -> Next:
    """A new game, though before the first roll it keeps the seed."""
    match, settings = model.match, _table(model, changes)
    starter = starter or int(changes.get("first", model.stored.starter))
    told: list[do.Effect] = []
    seats_computers = seating_of(settings).computers and seating_of(settings) != match.seating
    if settings["dice"] == "own" and seats_computers:
        settings = {**settings, "dice": "seeded"}
        told.append(do.Toast(_("Computers cannot hold real dice, so the page rolls again.")))
    elif match.seating.friends and not (seating_of(settings).friends or "mode" in changes):
        told.append(do.Toast(_("Phones cannot share that game, so all its seats are on this one.")))
    elif "dice" in changes and seating_of(settings) != match.seating:
        told.append(do.Toast(_("With our own dice, every seat is a person.")))
    elif model.dialog == "players" and model.under_way and not match.winner:
        told.append(do.Toast(_("That starts a new game. The unfinished one is kept.")))
    seed = "" if match.turns else match.seed
    begin = do.BeginGame(settings, seed, starter if starter <= int(settings["players"]) else 1)
    after, seated = with_people(model, reseat or partial(_taking_over, model, settings))
    return after._replace(stored=after.stored._replace(began=())), [*seated, begin, *told]


def _taking_over(model: Model, settings: Settings, people: People) -> People:
    for seat, was in zip(seating_of(settings).people, model.persons, strict=False):
        if was.is_computer and not model.match.seating.friends:
            people = people.taking_over(seat, was, f"{model.stored.spare_id}c{seat}")
    return people


def _table(model: Model, changes: Settings) -> Settings:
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
