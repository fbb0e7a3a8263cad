"""The Share dialog: a tab for each thing to send, with what fits the moment first."""

from collections.abc import Mapping
from functools import partial

from app.alone.clock import with_attempt
from app.challenge.table import answer_message, challenge_message
from app.core.messages import DialogName, Language, Message, ShareTab
from app.core.page import Dialog, Next
from app.daily.view import daily_message
from app.saves.stored import Stored
from app.share import share_message
from app.share.seats import TakeSeat, seat_message, seats_on_offer, too_far_to_offer, your_seat
from app.share.seeds import PlayTypedSeed, seed_form, typed_seed
from app.share.share_message import ShareMessage
from app.table.page import GamePage
from app.ui.html import Child, Html, fill, tag
from app.ui.widgets import button, name_field
from threedice.frozen import replace
from threedice.names import LONGEST_NAME, clean_name, isolated, name_length
from threedice.text import N_, _, ngettext

_MOST_TABS = 4  # across the narrowest phone


class Sign(Message):
    """Types a name for the link."""

    text: str = ""


class Share(Dialog[GamePage]):
    tab: DialogName
    signature: str  # as it is typed
    refusal: str = ""  # why the typed seed was not taken

    @classmethod
    def opened(cls, model: GamePage, name: DialogName) -> Next[GamePage]:
        return replace(model, dialog=cls(name, model.stored.attempt.signed)), []

    def update(self, model: GamePage, message: Message) -> Next[GamePage]:
        match message:
            case Sign(text):
                name = clean_name(text)
                dialog = replace(self, signature=name if name_length(text) > LONGEST_NAME else text)
                signed = model.stored.attempt._replace(signed=name)
                return with_attempt(replace(model, dialog=dialog), signed)
            case PlayTypedSeed(text):  # the page plays it, if it is a seed or one of our links
                return replace(model, dialog=replace(self, refusal=typed_seed(text)[1])), []
            case Language():
                return replace(model, dialog=replace(self, refusal="")), []
        return model, []

    def view(self, model: GamePage) -> Html:
        messages = _on_offer(model)
        body = partial(self._body, model, messages)
        return share_message.share_sheet(model.match, list(messages), self.tab, body)

    def _body(
        self,
        model: GamePage,
        messages: Mapping[ShareTab, ShareMessage],
        tab: ShareTab,
    ) -> Child:
        sent, match, name = messages[tab], model.match, model.stored.attempt.signed
        if sent.signed:
            if name:
                text = _("From {name}: {message}", name=isolated(name), message=sent.text)
                sent = sent._replace(text=text)
            return share_message.message_view(sent, _signature(model.stored, self.signature))
        form = tab != "result" and seed_form(self.refusal, _("Play this seed"))
        if tab != "seat":
            return share_message.message_view(sent, form=form)
        if too_far_to_offer(match):
            start = button(_("Start a game for several phones"), TakeSeat(1), kind="primary")
            kept = _("This game is under way, and is kept.")
            return [tag("p", sent.about), tag("p", kept), tag("div.row", start)]
        # Whoever sends a seat takes one too, or the phones would play different games.
        seat = TakeSeat(your_seat(match))
        asking = tag("div.row", button(_("Show the QR code"), seat, id="show-qr"))
        return share_message.message_view(
            sent, None, not match.seating.friends and asking, form, seat
        )


def _on_offer(model: GamePage) -> dict[ShareTab, ShareMessage]:
    match = model.match
    messages: dict[ShareTab, ShareMessage | None] = {
        "answer": answer_message(model),
        "result": daily_message(model),
        "challenge": challenge_message(model),
    }
    order: list[ShareTab] = ["dice", "replay"]  # links are pasted on the first
    if match.winner and not any(messages.values()):
        order.reverse()
    elif not match.winner and seats_on_offer(match):
        order.insert(too_far_to_offer(match), "seat")
    writers = {"dice": _same_dice, "replay": _replay, "seat": seat_message}
    messages |= {tab: writers[tab](model) for tab in order}
    return dict([(tab, sent) for tab, sent in messages.items() if sent][:_MOST_TABS])


def _same_dice(model: GamePage) -> ShareMessage:
    return share_message.same_dice_message(model.match, model.device.address)


def _replay(model: GamePage) -> ShareMessage:
    match = model.match
    if not match.winner:
        text = N_("Watch my game of {game} so far, turn by turn:")
    elif match.seating.alone or not match.seating.you:
        text = N_("This game of {game} took {turns}. Watch it:")
    elif match.winner == match.seating.you:
        text = N_("I won {game} in {turns}! Watch it:")
    else:
        text = N_("I lost {game} after {turns}. Watch it:")
    said = _(text, game=match.game.title, turns=ngettext("{n} turn", "{n} turns", match.turns))
    sent = share_message.replay_message(
        match, model.device.address, said, model.stored.attempt.signed
    )
    return sent._replace(signed=True)


def _signature(stored: Stored, signature: str) -> Html:
    """Empty for each game, so that no name leaves the device unasked."""
    known = (*(save.attempt.signed for save in stored.saves), stored.people.lone_player.name)
    usual = "" if signature else next(filter(None, known), "")
    about = _("Your name, if you like")
    field = name_field("signature", signature, Sign(), placeholder=_("Your name"), aria_label=about)
    again = usual and button(
        tag("span", fill(_("Sign as {name}"), name=tag("bdi", usual))), Sign(usual), id="sign-as"
    )
    return tag("div.row.typed", field, again)
