"""The panels under or beside the table: switches, the log and the seed."""

from app.core.messages import Open
from app.odds.view import how_exact
from app.settings.preferences import ODDS, OUTWARD, Prefer
from app.stats.record import counted_apart
from app.table.messages import AutoRoll, NewGame, SameDiceAgain, Set, UnfoldLog
from app.table.model import Table
from app.table.page import GamePage
from app.ui.html import Html, fill, join, tag
from app.ui.widgets import button, control, token
from threedice.game import Game, Switch, Turn
from threedice.seats import Player
from threedice.settings import Value
from threedice.text import _, cached_in_each_language
from threedice.words import sentences


def panels_view(model: GamePage) -> Html:
    panels = join(switches_and_log(model, model.can_switch), _other_games(model))
    return _folded_away(model, panels) if model.party else panels


def switches_and_log(model: Table, can_switch: bool) -> Html:
    match, now = model.match, model.match.settings_now
    house = [s.shown(match.settings[s.name]) for s in counted_apart(match.game, now)]
    live = [setting for setting in match.game.settings if setting.live]
    switches = [control(s, now[s.name], Set(s.name), off=not can_switch) for s in live]
    switches.append(control(ODDS, model.preferences["odds"], Prefer(ODDS.name)))
    odds = how_exact(model) if model.preferences["odds"] else None
    rules = house and tag("p.small", _("House rules: {rules}.", rules=", ".join(house)))
    parts = tag("div.switches", switches), odds, rules
    log = tag("section.panel", tag("h2", _(model.view.log[0])), _log(model), id="log")
    return join(tag("section.panel", parts, id="switches", aria_label=_("Switches")), log)


def _folded_away(model: GamePage, panels: Html) -> Html:
    """On a large screen; a phone shows only the panels, as ever."""
    unfolded, outward = model.log_open, model.preferences[OUTWARD.name]
    bar, out_of_reach = _party_buttons(
        unfolded, outward, model.auto, model.own_dice or bool(model.match.winner)
    )
    return join(bar, tag("div.drawer", out_of_reach, panels, id="drawer", data_open=unfolded))


@cached_in_each_language
def _party_buttons(unfolded: bool, outward: Value, auto: bool, by_hand: bool) -> tuple[Html, Html]:
    label = _("Fold away") if unfolded else _("Log and more")
    fold = button(
        label, UnfoldLog(), aria_expanded=unfolded, aria_controls="drawer", id="unfold-log"
    )
    switch = control(OUTWARD, outward, Prefer(OUTWARD.name))
    buttons = (
        button(_("New game"), NewGame()),
        not by_hand and button(_("Auto-roll"), AutoRoll(), aria_pressed=auto),
    )
    return (
        tag("div.party-bar", switch, fold, id="party-bar"),
        tag("div.row.out-of-reach", buttons, id="out-of-reach"),
    )


def _other_games(model: Table) -> Html:
    seed = tag("span", fill(_("Seed {seed}"), seed=tag("bdi", model.match.seed)))
    again = not model.own_dice and [seed, button(_("Same dice again"), SameDiceAgain())]
    return tag("p.seed", again, button(_("Kept games"), Open("kept"), id="open-kept"), id="seed")


def _log(model: Table) -> Html:
    match = model.match
    if not match.log:
        return tag("p.small", _("Nothing has been rolled yet."))
    latest = match.log[: -model.view.log[1] - 1 : -1]
    return tag("ol.log", [_log_line(match.game, item, model.players) for item in latest])


@cached_in_each_language
def _log_line(game: Game, item: Turn | Switch, players: tuple[Player, ...]) -> Html:
    text = tag("span", " ".join(sentences(game, item, players)))
    if isinstance(item, Switch):
        return tag("li.switched", text)
    return tag("li", tag("b", item.number), token(item.seat), text, id=f"turn-{item.number}")
