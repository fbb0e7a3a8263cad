"""Share's ways to another game: a typed seed, a pasted link, or a seat."""

from app.core.effects import GoTo
from app.core.messages import Message
from app.core.page import Next
from app.saves.tasks import BeginGame, OpenLink
from app.share.messages import PlayPlainSeed, PlayTypedSeed, TakeSeat
from app.share.seats import seats_on_offer, too_far_to_offer, with_seat
from app.share.seeds import address_in, typed_seed
from app.table.game_table import GameTable
from app.table.new_game import begin_game
from threedice.frozen import replace
from threedice.links import Link


def update(model: GameTable, message: Message) -> Next[GameTable]:
    match = model.match
    match message:
        case PlayTypedSeed(text) if address := address_in(text):
            return model, [GoTo(address)]
        case PlayTypedSeed(text) if seed := typed_seed(text)[0]:
            return begin_game(model, {**model.chosen_settings, "dice": "seeded"}, seed)
        case PlayPlainSeed(seed):
            return replace(model, dialog=None), [OpenLink(Link(seed, match.settings))]
        case TakeSeat(seat) if seat in seats_on_offer(match) and match.settings["me"] != seat:
            if too_far_to_offer(match):
                settings = with_seat(match, model.chosen_settings, seat)
                return model, [BeginGame(settings, "", model.starter)]
            # The same dice from another chair. A game that was begun there goes on.
            return model, [OpenLink(Link(match.seed, with_seat(match, match.settings_now, seat)))]
    return model, []
