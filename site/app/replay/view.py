"""A replay as it is drawn: the table, a slider and its buttons."""

from functools import partial

from app.alone.scores import against_par
from app.core.effects import Screen
from app.core.messages import DialogName, Open, ShareTab
from app.core.page import Dialog
from app.replay.page import PlayOrPause, ReplayPage, Seek, Step
from app.share import share_message
from app.share.share_message import ShareMessage
from app.table.dice_tray import last_throw, status_line
from app.table.panels import switches_and_log
from app.table.teaching import first_card
from app.table.view import solo_bar, status_bar, table_screen, table_view
from app.ui.html import Child, Html, join, tag
from app.ui.widgets import button
from threedice.links import same_dice
from threedice.text import _, pgettext
from threedice.words import sentences


def replay_screen(model: ReplayPage) -> Screen:
    if model.match.seating.alone:
        bar = solo_bar(model, _("Replay"), against_par(model.whole, scored=True))
    else:
        bar = status_bar(model, tag("strong", _("Replay")))
    card = not model.match.turns and first_card(_welcome(model))
    tray = tag("div.dice-tray", last_throw(model), status_line(_words(model)))
    table, panels = table_view(model, bar, card, tray), partial(switches_and_log, can_switch=False)
    return {**table_screen(model, table, _controls(model), panels), "watching": True}


def _welcome(model: ReplayPage) -> Child:
    seating = model.whole.seating
    told = _("A replay. Press Play to watch, or Step for one turn at a time.")
    if seating.you and not seating.alone:
        told += " " + _("It was played from seat {seat}.", seat=seating.you)
    return [tag("h2", model.title), tag("p", told)]


def _words(model: ReplayPage) -> str:
    if not (turn := model.match.last):
        return _("Step through the game, or press Play.")
    return "" if model.animating else " ".join(sentences(model.match.game, turn, model.players))


def _controls(model: ReplayPage) -> Html:
    whole = model.whole
    turn, link = model.match.turns, same_dice(whole)
    play = _("Pause") if model.auto else pgettext("a replay", "Play")
    return join(
        tag(
            "input.slider",
            type="range",
            min=0,
            max=whole.turns,
            value=turn,
            id="slider",
            data_change=Seek(),
            aria_label=_("Turn"),
            aria_valuetext=_("Turn {number} of {last}", number=turn, last=whole.turns),
        ),
        button(_("Back"), Step(-1), off=not turn, id="back"),
        button(play, PlayOrPause(), kind="primary", id="play"),
        # Translators: a button that shows one more turn of a replay.
        button(_("Step"), Step(1), off=turn == whole.turns, id="roll"),
        button(_("Result"), Open("end"), id="leave")
        if model.rival
        else tag("a.button", _("Try it"), href=f"?{link}#again", id="leave"),
    )


class ShareReplay(Dialog[ReplayPage]):
    tab: DialogName

    def view(self, model: ReplayPage) -> Html:
        match, address = model.whole, model.device.address
        text = _("Watch this game of {game}, turn by turn:", game=match.game.title)
        messages: dict[ShareTab, ShareMessage] = {
            "replay": share_message.replay_message(match, address, text, model.name),
            "dice": share_message.same_dice_message(match, address),
        }
        return share_message.share_sheet(
            match, list(messages), self.tab, lambda tab: share_message.message_view(messages[tab])
        )
