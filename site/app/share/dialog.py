"""Share at a table: which message fits the moment, and the name that goes with it."""

from collections.abc import Callable

from app.core.messages import Language, Message, Open
from app.core.page import Dialog, Next
from app.players.document import PEOPLE
from app.players.people import People
from app.share import share_message, view
from app.share.messages import AskForSeed, PlayTypedSeed, Sign, TakeSeat
from app.share.seats import seat_message, seats_on_offer, too_far_to_offer, your_seat
from app.share.seeds import address_in, seed_form, typed_seed
from app.share.share_message import Offers, ShareKind, ShareMessage
from app.share.view import ShareDialog
from app.storage.document import Change
from app.table.game_table import GameTable
from app.ui.amounts import turns_taken
from app.ui.html import Child, Html, tag
from app.ui.widgets import button, name_field, sheet
from threedice.frozen import replace
from threedice.names import LONGEST_NAME, clean_name, isolated, name_length
from threedice.text import N_, _


class Share(ShareDialog[GameTable], kw_only=True):
    other_offers: Callable[[GameTable], Offers]  # they come before its own
    signature: str = ""  # as it is typed

    def opened(self, model: GameTable) -> Next[GameTable]:
        return replace(model, dialog=replace(self, signature=model.people.signature)), []

    def update(self, model: GameTable, message: Message) -> Next[GameTable]:
        match message:
            case Sign(text):
                name = clean_name(text)

                def signed(people: People) -> People:
                    return people._replace(signature=name)

                dialog = replace(self, signature=name if name_length(text) > LONGEST_NAME else text)
                after = replace(model, dialog=dialog, people=signed(model.people))
                return after, [Change(PEOPLE, signed)]
            case AskForSeed():
                return replace(model, dialog=SeedQuestion()), []
        return super().update(model, message)

    def view(self, model: GameTable) -> Html:
        match, messages = model.match, _on_offer(model, self.other_offers(model))
        first, *others = messages
        kind = next((each for each in others if each == self.name), first)
        sent, name, title = (
            messages[kind],
            model.people.signature,
            view.title_of(kind, match),
        )
        if self.code:
            return view.code_sheet(sent)
        if sent.signed and name:
            text = _("From {name}: {message}", name=isolated(name), message=sent.text)
            sent = sent._replace(text=text)
        if kind == "seat" and not match.seating.friends:
            body = _offer_seats(model, sent)
        else:
            ways = view.ways_on(match, others if kind == first else (), seed=kind == first)
            body = view.message_view(sent, title, sent.signed and self._name()), ways
        if kind == first:
            return sheet("share", _("Share"), body)
        return sheet("share", title, body, back=Open("share"))

    def _name(self) -> Html:
        field = name_field("signature", self.signature, Sign(), placeholder=_("Your name"))
        return tag("div.row.typed", tag("label", _("From"), for_="signature"), field)


class SeedQuestion(Dialog[GameTable]):
    refusal: str = ""  # why what was typed was not taken

    def update(self, model: GameTable, message: Message) -> Next[GameTable]:
        match message:
            case PlayTypedSeed(text) if not address_in(text):  # the page plays it, if it is a seed
                return replace(model, dialog=SeedQuestion(typed_seed(text)[1])), []
            case Language():
                return replace(model, dialog=SeedQuestion()), []
        return model, []

    def view(self, model: GameTable) -> Html:
        label = _("Paste a link, or type a seed")
        about = _("A seed is any word or number. Everyone who types it gets the same dice.")
        form = seed_form(label, about, self.refusal, _("Play"), kind="primary")
        return sheet("share", _("Open a link"), form, back=Open("share"))


def _offer_seats(model: GameTable, sent: ShareMessage) -> Child:
    """Whoever sends a seat takes one first, or the phones would play different games."""
    late = too_far_to_offer(model.match)
    seat = TakeSeat(1 if late else your_seat(model.match))
    start = button(_("Start a game for several phones"), seat, kind="primary")
    kept = late and tag("p.about", _("The game that you have begun is kept."))
    return [tag("p", sent.about), tag("div.row.send", start), kept]


def _on_offer(model: GameTable, others: Offers) -> dict[ShareKind, ShareMessage]:
    """The first fits the moment."""
    match = model.match
    seat = seat_message(model) if seats_on_offer(match) and not match.winner else None
    messages: dict[ShareKind, ShareMessage | None] = {
        **others,
        "dice": _same_dice(model),
        "seat": seat,
        "replay": _replay(model) if match.turns else None,
    }
    if match.seating.friends:  # Same dice would give the friends no seat
        messages = {"seat": seat, **messages}
    return {kind: sent for kind, sent in messages.items() if sent}


def _same_dice(model: GameTable) -> ShareMessage:
    match = model.match
    sent = share_message.same_dice_message(match, model.device.address)
    you_won = match.winner and match.winner == match.seating.you and not match.seating.alone
    if not (you_won and match.seed):
        return sent
    text = N_("I won {game} in {turns}! Try it with the same dice.")
    return sent._replace(text=_(text, game=match.game.title, turns=turns_taken(match.turns)))


def _replay(model: GameTable) -> ShareMessage:
    match = model.match
    if not match.winner:
        text = N_("Watch my game of {game} so far, turn by turn:")
    elif match.seating.alone or not match.seating.you:
        text = N_("This game of {game} took {turns}. Watch it:")
    elif match.winner == match.seating.you:
        text = N_("I won {game} in {turns}! Watch it:")
    else:
        text = N_("I lost {game} after {turns}. Watch it:")
    said = _(text, game=match.game.title, turns=turns_taken(match.turns))
    sent = share_message.replay_message(match, model.device.address, said, model.people.signature)
    return sent._replace(signed=True)
