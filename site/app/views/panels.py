"""The panels under or beside the table: switches, the log and the seed."""

from app.formats.preferences import ODDS, OUTWARD
from app.formats.record import counted_apart
from app.messages import AutoRoll, NewGame, Open, Prefer, SameDiceAgain, Set, Unfold
from app.model import Model
from app.views.html import Child, Html, aria, fill, join, piece, tag
from app.views.widgets import button, control, token
from threedice.game import Game, Switch, Turn
from threedice.seats import Player
from threedice.settings import Value
from threedice.text import _, cached_in_each_language, ngettext
from threedice.words import sentences


def panels_view(model: Model) -> Html:
    match, view = model.match, model.view
    now, off = match.settings_now, not model.can_switch
    house = [s.shown(match.settings[s.name]) for s in counted_apart(match.game, now)]
    live = [setting for setting in match.game.settings if setting.live]
    panels = join(
        tag(
            "section.panel",
            tag(
                "div.switches",
                (control(s, now[s.name], Set(s.name), off=off) for s in live),
                control(ODDS, model.preferences["odds"], Prefer(ODDS.name)),
            ),
            _odds_note(model) if model.preferences["odds"] else None,
            house and tag("p.small", _("House rules: {rules}.", rules=", ".join(house))),
            id="switches",
            aria_label=_("Switches"),
        ),
        tag("section.panel", tag("h2", _(view.log_title)), _log(model), id="log"),
        None if model.replay else piece(_other_games(model)),
    )
    return _folded_away(model, panels) if model.party else panels


def _folded_away(model: Model, panels: Html) -> Html:
    """On a large screen; a phone shows only the panels, as ever."""
    unfolded, outward = model.unfolded == "log", model.preferences[OUTWARD.name]
    bar, out_of_reach = _party_buttons(
        unfolded, outward, model.auto, model.own_dice or bool(model.match.winner)
    )
    return join(bar, tag("div.drawer", out_of_reach, panels, id="drawer", data_open=unfolded))


@cached_in_each_language
def _party_buttons(unfolded: bool, outward: Value, auto: bool, by_hand: bool) -> tuple[Html, Html]:
    label = _("Fold away") if unfolded else _("Log and more")
    fold = button(
        label, Unfold("log"), aria_expanded=aria(unfolded), aria_controls="drawer", id="unfold-log"
    )
    switch = control(OUTWARD, outward, Prefer(OUTWARD.name))
    buttons = (
        button(_("New game"), NewGame()),
        not by_hand and button(_("Auto-roll"), AutoRoll(), aria_pressed=aria(auto)),
    )
    return (
        piece(tag("div.party-bar", switch, fold, id="party-bar")),
        piece(tag("div.row.out-of-reach", buttons, id="out-of-reach")),
    )


def _other_games(model: Model) -> Html:
    seed = tag("span", fill(_("Seed {seed}"), seed=tag("bdi", model.match.seed)))
    return tag(
        "p.seed",
        None if model.own_dice else [seed, button(_("Same dice again"), SameDiceAgain())],
        button(_("Kept games"), Open("kept"), id="open-kept"),
        id="seed",
    )


def _odds_note(model: Model) -> Child:
    from threedice.odds.shortcuts import assumptions

    match, chances, key = model.match, model.odds.now, model.view.odds_key
    if match.seating.alone:
        return key and tag("p.small", _(key))
    n = max(1, round(chances.margin * 100)) if chances else 0
    if chances is None:
        basis = _("Working out the odds…")
    elif not chances.margin:
        basis = _("Exact odds.")
    elif chances.settled:
        basis = ngettext("An estimate, ±{n} point.", "An estimate, ±{n} points.", n)
    else:
        basis = ngettext(
            "An estimate, ±{n} point and tightening.", "An estimate, ±{n} points and tightening.", n
        )
    text = " ".join([basis, *assumptions(match.game, match.settings), *([_(key)] if key else [])])
    return tag("p.small", text, id="odds-note", aria_busy=aria(not (chances and chances.settled)))


def _log(model: Model) -> Html:
    match = model.match
    if not match.log:
        return tag("p.small", _("Nothing has been rolled yet."))
    latest = match.log[: -model.view.log_length - 1 : -1]
    return tag("ol.log", [_log_line(match.game, item, model.players) for item in latest])


@cached_in_each_language
def _log_line(game: Game, item: Turn | Switch, players: tuple[Player, ...]) -> Html:
    text = tag("span", " ".join(sentences(game, item, players)))
    if isinstance(item, Switch):
        return tag("li.switched", text)
    return piece(tag("li", tag("b", item.number), token(item.seat), text, id=f"turn-{item.number}"))
