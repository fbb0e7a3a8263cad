"""A page to print, on which only the seed and its own settings can change."""

from collections.abc import Callable

from app.core.device import Device
from app.core.effects import GoTo, Screen, Withdraw
from app.core.messages import Language, Message
from app.core.page import Next, Page, through, update_any_page
from app.paper.messages import OtherThrows, SetOnPaper
from app.settings.document import update_settings
from app.share import seeds
from app.share.messages import PlayPlainSeed, PlayTypedSeed
from app.table.game_view import GameView, Subpage
from threedice.dice import seed_after
from threedice.frozen import replace
from threedice.game import Game
from threedice.links import Link, read_query
from threedice.settings import Setting, Settings
from threedice.text import N_, _

ANSWERS = Setting("answers", N_("Answers"), default=1, captions=(N_("Leave out"), N_("Add a page")))


class Paper(Subpage, kw_only=True):
    screen: Callable[["PaperPage"], Screen]
    fresh: Settings = {}  # in place of the defaults, which a link with a seed relies on

    icon = "print"

    def read(self, query: str) -> Link:
        link = super().read(query)
        usual = (s._replace(default=self.fresh.get(s.name, s.default)) for s in self.settings)
        return link if link.seed else read_query(tuple(usual), query)


class PaperPage(Page, kw_only=True):
    game: Game
    paper: Paper
    papers: tuple[Paper, ...]  # all of that game's
    seed: str  # the build does not know it
    settings: Settings
    refusal: str = ""  # why a typed seed was not taken

    def update(self, message: Message) -> Next[Page]:
        return through((update_any_page, update_settings, _update), self, message)

    def screen(self) -> Screen:
        return self.paper.screen(self)


def papers_of(view: GameView) -> tuple[Paper, ...]:
    return tuple(page for page in view.subpages if isinstance(page, Paper))


def open_paper(
    device: Device, view: GameView, paper: Paper, link: Link, spare_seed: str
) -> Next[PaperPage]:
    seed = link.seed or spare_seed
    page = PaperPage(
        device=device,
        game=view.game,
        paper=paper,
        papers=papers_of(view),
        seed=seed,
        settings=link.settings or {},
    )
    return page, seeds.about_seed(link)


def _update(model: PaperPage, message: Message) -> Next[PaperPage]:
    match message:
        case OtherThrows():
            seed = seed_after(model.seed)
        case PlayPlainSeed():
            seed = message.seed
        case PlayTypedSeed(text) if address := seeds.address_in(text):
            if not (seed := seeds.seed_in(model.game, address)):
                return model, [GoTo(address)]
        case PlayTypedSeed(text) if not text.strip():
            return replace(model, refusal=_("Type a code first: any word or number will do.")), []
        case PlayTypedSeed(text):
            seed, refusal = seeds.typed_seed(text)
            if refusal:
                return replace(model, refusal=refusal), []
        case SetOnPaper(name, text):
            setting = next(each for each in model.paper.settings if each.name == name)
            return replace(model, settings={**model.settings, name: setting.read(text)}), []
        case Language():
            return replace(model, refusal=""), []
        case _:
            return model, []
    return replace(model, seed=seed, refusal=""), [Withdraw("seed")]
