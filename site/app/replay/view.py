"""A replay as it is drawn: the table, a slider and its buttons."""

from app.alone.scores import against_par
from app.core.effects import Screen
from app.core.messages import Open
from app.odds.view import how_exact
from app.playing.menu import Menu, menu_columns
from app.replay.messages import PlayOrPause, Seek, Step
from app.replay.model import ReplayTable
from app.saves.kept_games import AGAIN
from app.share import share_message
from app.share import view as share
from app.share.view import ShareDialog
from app.table.dice_tray import rules_that_are_on, status_line
from app.table.log import last_throw_panel, log_panel
from app.table.view import table_screen, table_view
from app.ui.amounts import turns_taken
from app.ui.html import Child, Html, join, tag
from app.ui.widgets import button, dotted, sheet
from threedice.links import same_dice
from threedice.text import _, pgettext
from threedice.words import sentences, the_end


def replay_screen(model: ReplayTable) -> Screen:
    welcome = not model.match.turns and tag("div.welcome", _welcome(model))
    notes = tag("div.notes", not welcome and status_line(_words(model)), rules_that_are_on(model))
    table = table_view(model, tag("div.dice-tray", tag("div.told-here", welcome, notes)))
    par = model.match.seating.alone and against_par(model.whole, scored=True)
    caption = tag("p", dotted(_("Replay"), turns_taken(model.match.turns), par))
    parts = table_screen(
        model,
        {"table": table, "controls": _controls(model)},
        lambda: {"caption": caption, "panels": _panels(model)},
    )
    return {**parts, "watching": True}


def _panels(model: ReplayTable) -> Html:
    return join(last_throw_panel(model), log_panel(model, how_exact(model)))


def _welcome(model: ReplayTable) -> Child:
    seating = model.whole.seating
    told = _("A replay. Press Play to watch, or Step for one turn at a time.")
    if seating.you and not seating.alone:
        told += " " + _("It was played from seat {seat}.", seat=seating.you)
    return [tag("h2", model.title), tag("p", told)]


def _words(model: ReplayTable) -> str:
    """The dice and their results say the rest."""
    turn = model.match.last
    if model.animating or not turn or (turn.faces and not model.match.winner):
        return ""
    if winner := model.match.winner:
        return the_end(model.players, winner, model.match.turns)
    return " ".join(sentences(model.match.game, turn, model.players))


def _controls(model: ReplayTable) -> Html:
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
        if model.other_racer
        else tag("a.button", _("Try it"), href=f"?{link}#{AGAIN}", id="leave"),
    )


class ShareReplay(ShareDialog[ReplayTable]):
    def view(self, model: ReplayTable) -> Html:
        match, address, same = model.whole, model.device.address, self.name == "dice"
        text = _("Watch this game of {game}, turn by turn:", game=match.game.title)
        sent = share_message.replay_message(match, address, text, model.name)
        sent = share_message.same_dice_message(match, address) if same else sent
        if self.code:
            return share.code_sheet(sent)
        title = share.title_of("dice" if same else "replay", match)
        body = share.message_view(sent, title), share.ways_on(match, () if same else ("dice",))
        if same:
            return sheet("share", title, body, back=Open("share"))
        return sheet("share", _("Share"), body)


class ReplayMenu(Menu[ReplayTable]):
    def body(self, model: ReplayTable) -> Child:
        return menu_columns(model)
