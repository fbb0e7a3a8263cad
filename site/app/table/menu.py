"""The menu: all that a game in progress does not need on screen, on one sheet."""

from app.core.messages import Message, Open
from app.core.page import Dialog, Next
from app.players import naming
from app.players.dialog import counter, quick_choice
from app.players.seating import SeatChange, change_seats
from app.settings.preferences import ODDS, OUTWARD, SPEED, Prefer
from app.table.messages import AutoRoll, NewGame, Set
from app.table.model import Table
from app.table.page import GamePage
from app.ui.html import Child, Html, tag
from app.ui.widgets import button, control, icon, row_of_choices, sheet
from threedice.dailies import day_of
from threedice.text import _


class Menu(Dialog[GamePage]):
    def update(self, model: GamePage, message: Message) -> Next[GamePage]:
        if isinstance(message, SeatChange):
            return naming.saying_it_is_kept(model, *change_seats(model, message))
        return model, []

    def view(self, model: GamePage) -> Html:
        match, now = model.match, model.match.settings_now
        by_hand = model.own_dice or bool(match.winner)
        auto = button(_("Auto-roll"), AutoRoll(), off=by_hand, aria_pressed=model.auto, id="auto")
        new = button(_("New game"), NewGame(), id="new", data_key="n")
        names = button(_("Names"), Open("players"), id="names-and-seats")
        seats = not match.seating.friends and counter(model, "players")
        switches = (
            control(s, now[s.name], Set(s.name), off=not model.can_switch)
            for s in match.game.settings
            if s.live
        )
        outward = control(OUTWARD, model.preferences[OUTWARD.name], Prefer(OUTWARD.name))
        return menu_sheet(
            model,
            [
                tag("div.row", new, auto),
                tag("div.line", seats, names),
                _labelled(_(match.game.setting("mode").label), quick_choice(model)),
                _question(model),
            ],
            [switches, model.party and tag("div.at-a-party", outward)],
            [
                model.own_dice and button(_("Share"), Open("share")),
                bool(day_of(match)) and button(_("Calendar"), Open("calendar")),
                button([icon("stats"), _("Stats")], Open("stats"), id="open-stats"),
                button([icon("settings"), _("Settings")], Open("settings"), data_testid="settings"),
            ],
        )


def menu_sheet(
    model: Table, game: Child = None, switches: Child = None, more: Child = None
) -> Html:
    """By itself, what a replay needs too."""
    speed = _labelled(_(SPEED.label), row_of_choices(SPEED, model.preferences["speed"], Prefer))
    odds = control(ODDS, model.preferences["odds"], Prefer(ODDS.name))
    label = icon("fullscreen"), _("Full screen")
    fill = tag("button.fullscreen", label, type="button", data_device="fullscreen")
    rest = tag("div", speed, switches, odds, tag("div.row.ways-on", fill, more))
    return sheet("menu", _("Menu"), tag("div.menu", game and tag("div", game), rest))


def _labelled(label: str, choices: Html) -> Html:
    return tag("div.line", tag("b", label, aria_hidden=True), choices)


def _question(model: GamePage) -> Child:
    question = model.view.picking.question
    if question is None or not model.can_switch:
        return None
    setting = model.match.game.setting(question.setting)._replace(captions=question.options)
    # Translators: a short label for the choice between Count for me and I’ll count.
    return _labelled(_("Sums"), row_of_choices(setting, model.table_settings[setting.name], Set))
