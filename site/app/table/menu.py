"""The menu: all that a game in progress does not need on screen, on one sheet."""

from app.core.messages import DialogName, Message, Open
from app.core.page import Dialog, Next
from app.players import naming
from app.players.seating import CountSeats, SeatChange, SetSeats, change_seats, has_room_for
from app.players.view import quick_choice, who_counts
from app.settings.preferences import ODDS, OUTWARD, SPEED, Prefer
from app.table.messages import AutoRoll, NewGame, Set
from app.table.model import Table
from app.table.page import GamePage
from app.ui.html import Child, Html, tag
from app.ui.widgets import button, control, icon, menu, row_of_choices, sheet, tool
from threedice.settings import Settings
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
        pawns = tag("span.few", map(model.pawn, range(1, min(match.players, 4) + 1)))
        names = button([pawns, _("Who’s playing")], Open("players"), id="names-and-seats")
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
                tag("div.row", names),
                not match.seating.friends and _counter(model),
                _labelled(_(match.game.setting("mode").label), quick_choice(model)),
                (counting := who_counts(model)) and _labelled(_("Adding"), counting),
            ],
            [switches, model.party and tag("div.at-a-party", outward)],
            [
                model.own_dice and _way_on("share", _("Share")),
                bool(model.day) and _way_on("calendar", _("Calendar")),
                _way_on("kept", _("Kept games")),
                _way_on("stats", _("Stats")),
                _way_on("settings", _("Settings")),
            ],
        )


def menu_sheet(
    model: Table, game: Child = None, switches: Child = None, more: Child = None
) -> Html:
    """By itself, what a replay needs too."""
    speed = speed_choice(model.preferences)
    odds = control(ODDS, model.preferences["odds"], Prefer(ODDS.name))
    rest = tag("div", speed, switches, odds, tag("div.tools", fullscreen_tool(), more))
    return sheet("menu", _("Menu"), tag("div.menu", game and tag("div", game), rest))


def speed_choice(preferences: Settings) -> Html:
    return _labelled(_(SPEED.label), row_of_choices(SPEED, preferences["speed"], Prefer))


def fullscreen_tool() -> Html:
    label = icon("fullscreen"), _("Full screen")
    return tag("button.tool.fullscreen", label, type="button", data_device="fullscreen")


def _labelled(label: str, choices: Html) -> Html:
    return tag("div.line", tag("b", label, aria_hidden=True), choices)


def _way_on(name: DialogName, label: str) -> Html:
    testid = name == "settings" and name
    return tool(icon(name), label, Open(name), id=f"to-{name}", data_testid=testid)


def _counter(model: GamePage) -> Html:
    def step(sign: str, by: int, label: str) -> Html:
        off = not has_room_for(model, by)
        return button(sign, CountSeats(by), off=off, aria_label=label, id=f"players{by:+}")

    setting, id = model.match.game.setting("players"), "set-players"
    number = menu(setting, model.match.players, id=id, data_change=SetSeats(setting.name))
    fewer, more = step("−", -1, _("Fewer players")), step("+", 1, _("More players"))
    return tag("div.line.counter", tag("label", _(setting.label), for_=id), fewer, number, more)
