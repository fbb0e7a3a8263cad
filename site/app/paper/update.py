"""Another seed or setting for a page to print."""

from app.core.device import Device
from app.core.effects import AFTER_PAINTING, GoTo, Withdraw
from app.core.messages import Language, Message
from app.core.page import Next
from app.paper.page import OtherThrows, Paper, PaperPage, SetOnPaper
from app.share import seeds
from app.table.game_view import GameView
from app.table.messages import Tick
from threedice.dice import seed_after
from threedice.frozen import replace
from threedice.links import Link


def open_paper(
    device: Device, view: GameView, paper: Paper, link: Link, spare_seed: str
) -> Next[PaperPage]:
    seed = link.seed or spare_seed
    page = PaperPage(
        device=device,
        game=view.game,
        paper=paper,
        papers=view.papers,
        seed=seed,
        settings=link.settings or {},
    )
    page, effects = _drawing(page) if device.in_place else (page, [])
    return page, effects + seeds.about_seed(link)


def update(model: PaperPage, message: Message) -> Next[PaperPage]:
    match message:
        case OtherThrows():
            seed = seed_after(model.seed)
        case seeds.PlayPlainSeed():
            seed = message.seed
        case seeds.PlayTypedSeed(text) if address := seeds.address_in(text):
            if not (seed := seeds.seed_in(model.game, address)):
                return model, [GoTo(address)]
        case seeds.PlayTypedSeed(text):
            seed, refusal = seeds.typed_seed(text)
            if refusal:
                return replace(model, refusal=refusal), []
        case SetOnPaper(name, text):
            setting = next(each for each in model.paper.settings if each.name == name)
            return _drawing(replace(model, settings={**model.settings, name: setting.read(text)}))
        case Tick():
            return replace(model, waiting=False), []
        case Language():
            return replace(model, refusal=""), []
        case _:
            return model, []
    model, effects = _drawing(replace(model, seed=seed, refusal=""))
    return model, [Withdraw("seed"), *effects]


def _drawing(model: PaperPage) -> Next[PaperPage]:
    slow = model.paper.is_slow(model.settings)
    return replace(model, waiting=slow), [AFTER_PAINTING] if slow else []
