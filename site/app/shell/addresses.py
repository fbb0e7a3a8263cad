"""Which page an address opens."""

from collections.abc import Mapping
from functools import partial

from app.core.device import Device
from app.core.effects import Effect, GoTo, Notice, Wording
from app.core.messages import Arrive
from app.core.page import Next, Page
from app.daily.days import TODAYS_DAILY, daily_address
from app.game.page import waiting_for_a_game
from app.home.doors import ReadDoors
from app.home.page import HomePage
from app.paper.page import Paper, open_paper
from app.replay.answer import open_answer
from app.replay.page import open_replay
from app.saves.kept_games import AGAIN
from app.saves.tasks import OpenChallenge, OpenLink
from app.settings.document import ReadPreferences
from app.table.game_view import GameView, PageToPlay
from threedice.challenges import read_challenge
from threedice.dailies import read_day
from threedice.errors import ThreeDiceError
from threedice.frozen import replace
from threedice.games import DAILY
from threedice.links import Link, read_link, seed_as_written
from threedice.text import _


def page_at(
    views: Mapping[str, GameView], device: Device, at: Arrive, spare_seed: str
) -> Next[Page]:
    name, _slash, folder = at.page.partition("/")
    if not name:
        page = HomePage(device=device, games=tuple(views.values()), seed=seed_as_written(at.query))
        return page, [ReadPreferences(), ReadDoors(page.games)]
    view = views.get(name)
    subpage = view and next((each for each in view.subpages if each.folder == folder), None)
    if not view or (folder and not subpage):
        return Page(device=device), []
    if at.query == TODAYS_DAILY and view.game is DAILY:
        address = daily_address(read_day(device.today.date))
        page_of_today, query = address.split("/?")
        if page_of_today != at.page:
            return Page(device=device), [GoTo(address, instead=True)]
        at = replace(at, query=query)
    link = Link()

    def read(query: str) -> Link:
        return subpage.read(query) if subpage else read_link(view.game, query)

    def opened(link: Link, at: Arrive) -> Next[Page]:
        match subpage:
            case Paper():
                return open_paper(device, view, subpage, link, spare_seed)
            case PageToPlay():
                return subpage.open(device, link, spare_seed, at.bookmark)
        return _table_at(device, view, link, at)

    try:
        model, effects = opened(link := read(at.query), at)
    except ThreeDiceError as error:
        model, effects = opened(read(""), replace(at, query=""))
        effects.insert(0, Notice(Wording(partial(_refusal, link, error.reason))))
    return model, [ReadPreferences(), *effects]


def _table_at(device: Device, view: GameView, link: Link, at: Arrive) -> Next[Page]:
    wishes = at.query.partition("#")[2].split(",")
    if link.replay is not None:
        return open_replay(device, view, link.replay, wishes[0])
    opening: Effect = OpenLink(link, at.bookmark, anew=AGAIN in wishes)
    if link.challenge is not None:
        theirs, *answer = read_challenge(view.game, link.challenge)
        if answer:
            return open_answer(device, view, theirs, *answer)
        opening = OpenChallenge(link.challenge)
    return waiting_for_a_game(device, view, wishes), [opening]


def _refusal(link: Link, reason: str) -> str:
    text = _("This link cannot be opened: {reason}.", reason=reason)
    if link.replay is not None:
        text = _("This replay link cannot be opened: {reason}.", reason=reason)
    elif link.challenge is not None:
        text = _("This challenge cannot be opened: {reason}.", reason=reason)
    return f"{text} " + _("Your games are untouched.")
