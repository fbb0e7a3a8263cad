"""A page to print, on which only the seed can change."""

from app.effects import GoTo, Withdraw
from app.messages import NewGame, PlayPlainSeed, PlayTypedSeed
from app.model import Model, Next
from app.update import seeds
from threedice.dice import seed_after
from threedice.links import Link
from threedice.match import Match

OtherSeed = NewGame | PlayPlainSeed | PlayTypedSeed


def opened(model: Model, link: Link) -> Next:
    after = _seeded(model, link.seed or model.match.seed)
    return after, seeds.about_seed(link, after.match)


def other_seed(model: Model, message: OtherSeed) -> Next:
    if isinstance(message, NewGame):
        seed = seed_after(model.match.seed)
    elif isinstance(message, PlayPlainSeed):
        seed = message.seed
    elif address := seeds.address_in(message.text):
        if not (seed := seeds.seed_in(model.match.game, address)):
            return model, [GoTo(address)]
    else:
        seed, refusal = seeds.typed(message.text)
        if refusal:
            return model._replace(refusal=refusal), []
    return _seeded(model, seed), [Withdraw("seed")]


def _seeded(model: Model, seed: str) -> Model:
    return model._replace(match=Match.begin(model.match.game, {}, seed), refusal="")
