"""The static pages, drawn at build time with the same views that the page uses."""

from app.core.messages import Language
from app.paper.page import papers_of
from games import VIEWS
from guides.figures import OddsAtStart
from pages.frame import StaticPage
from pages.game import daily_page, game_page, pages_to_play
from pages.guide import guide_page
from pages.home import home_page
from pages.notices import Licence, notices_page
from pages.paper import paper_page
from threedice.games import DAILY


def all_pages(odds: OddsAtStart, licences: list[Licence], language: Language) -> list[StaticPage]:
    pages = [home_page(language), notices_page(licences)]
    for view in VIEWS.values():
        pages += [game_page(view), guide_page(view, odds, language), *pages_to_play(view)]
        pages += [paper_page(view, paper) for paper in papers_of(view)]
        pages += [daily_page(view)] if view.game is DAILY else []
    return pages
