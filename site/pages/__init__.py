"""The static pages, drawn at build time with the same views that the page uses."""

from pages.frame import Page
from pages.game import game_page, side_pages
from pages.guide import OddsAtStart, guide_page
from pages.home import home_page
from pages.notices import Licence, notices_page
from threedice.games import GAMES


def all_pages(odds: OddsAtStart, licences: list[Licence]) -> list[Page]:
    pages = [home_page(), notices_page(licences)]
    for game in GAMES.values():
        pages += [game_page(game), guide_page(game, odds), *side_pages(game)]
    return pages
