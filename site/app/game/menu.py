"""The menu: all that a game in progress does not need on screen, on one sheet."""

from app.core.messages import Message, Open
from app.core.page import Next
from app.core.preferences import OUTWARD
from app.game.ways import to_the_picker
from app.playing.menu import Menu, labelled, menu_columns, way_to
from app.seating.changes import change_seats, has_room_for
from app.seating.messages import CountSeats, SeatChange, SetSeats
from app.seating.naming import say_if_game_is_left
from app.seating.view import quick_choice
from app.settings.dialog import preference
from app.table.game_table import GameTable
from app.table.game_view import GameView
from app.table.messages import AutoRoll, NewGame, Set
from app.ui.html import Child, Html, tag
from app.ui.widgets import button, control, menu
from threedice.text import _


class GameMenu(Menu[GameTable]):
    game_view: GameView

    def update(self, model: GameTable, message: Message) -> Next[GameTable]:
        if isinstance(message, SeatChange):
            return say_if_game_is_left(model, *change_seats(model, message))
        return model, []

    def body(self, model: GameTable) -> Child:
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
        outward = preference(model, OUTWARD)
        return menu_columns(
            model,
            [
                tag("div.row", new, auto),
                tag("div.row", names),
                not match.seating.friends and _counter(model),
                labelled(_(match.game.setting("mode").label), quick_choice(model)),
                to_the_picker(self.game_view, model),
            ],
            [switches, model.party and tag("div.at-a-party", outward)],
            [
                model.own_dice and way_to("share", _("Share")),
                way_to("kept", _("Kept games")),
                way_to("stats", _("Stats")),
                way_to("settings", _("Settings")),
            ],
        )


def _counter(model: GameTable) -> Html:
    def step(sign: str, by: int, label: str) -> Html:
        off = not has_room_for(model, by)
        return button(sign, CountSeats(by), off=off, aria_label=label, id=f"players{by:+}")

    setting, id = model.match.game.setting("players"), "set-players"
    number = menu(setting, model.match.players, id=id, data_change=SetSeats(setting.name))
    fewer, more = step("−", -1, _("Fewer players")), step("+", 1, _("More players"))
    return tag("div.line.counter", tag("label", _(setting.label), for_=id), fewer, number, more)
