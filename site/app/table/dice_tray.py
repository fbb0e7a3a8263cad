"""Under the board: a person's own last throw, the status line, the rules that are on, any keys."""

from app.table.dice import keypad, thrown
from app.table.game_table import GameTable
from app.table.messages import Resume
from app.table.model import Table
from app.table.seats import who
from app.table.teaching import tip_line
from app.table.throws import latest
from app.ui.html import Child, Html, fill, join, tag
from app.ui.widgets import button, dotted, icon
from threedice.frozen import replace
from threedice.game import Turn
from threedice.text import _
from threedice.words import the_end


def dice_tray(model: GameTable, welcome: Child) -> Html:
    """`welcome` is what a link has brought."""
    match, keys = model.match, model.own_dice and keypad(model)
    left, label = model.stored.way_back, (icon("left"), _("Back to your unfinished game"))
    back = (
        left and not model.under_way and button(label, Resume(left.id), kind="link", id="go-back")
    )
    is_new = not (match.turns or match.typed or welcome)
    aim = is_new and tag("p.aim", model.view.telling.aim(match.settings))
    notes = tag(
        "div.notes", aim, _earlier_throw(model), _status(model), back, rules_that_are_on(model)
    )
    parts = tag("div.told-here", welcome and tag("div.welcome", welcome), notes), keys
    return tag("div.dice-tray", parts, data_keypad=bool(keys))


def _earlier_throw(model: Table) -> Child:
    """A person's own, once another has taken its place on the board.

    While people choose, it is the one before: the press that settled it may have thrown the next.
    """
    match, newest = model.match, latest(model)
    if not newest or model.shown.winner or (model.own_dice and not match.choosing):
        return None
    people = match.seating.people
    earlier = [t for t in match.log if isinstance(t, Turn) and t.number < newest.number]
    if not (model.view.picking.is_on(match.settings) and (match.choosing or newest.seat in people)):
        earlier = [] if newest.seat in people else [t for t in earlier if t.seat in people]
    if not (earlier and (turn := earlier[-1]).faces):
        return None
    dice = (thrown(model, turn, place) for place in range(len(turn.faces)))
    throw = tag("span.threw", dice, data_testid="throw", data_seat=turn.seat)
    told = model.view.telling.in_brief(model, turn)
    return tag("p.since", who(model, turn.seat), " ", throw, " ", told)


def rules_that_are_on(model: Table) -> Child:
    """Else a sum that is passed over would look like a mistake."""
    match, now = model.match, model.match.settings_now
    on = [s for s in match.game.settings if (s.house or s.live) and now[s.name] != s.default]
    if match.seating.rival:  # who has a seat, and needs no sign
        on = [s for s in on if s.is_switch or s.name not in match.seating.rival.settings]
    rules = [tag("b", s.shown(now[s.name])) for s in on if s.name != "first"]
    return rules and tag(
        "p.rules-on", fill(_("Playing with {rules}"), "span", rules=dotted(*rules))
    )


def _status(model: GameTable) -> Child:
    text, match = _words(model), model.match
    needed = model.remark or model.asks or model.can_skip or match.winner
    if model.tip and not (model.remark or match.winner):
        return join(bool(needed) and status_line(text), tip_line(model.tip))
    return status_line(text, spare=not needed)


def status_line(text: str, spare: bool = False) -> Html:
    """A `spare` line gives way to the throws where the screen is short."""
    return tag("p.status", text, data_spare=spare)


def _words(model: GameTable) -> str:
    is_answered = model.shown.choosing or not model.in_the_air
    if model.animating and model.shown.seating.is_here(model.shown.seat) and is_answered:
        return ""  # what it said of a person's throw is being overtaken
    if model.animating:  # so that the line does not blink with each throw
        model = replace(model, match=model.shown, animation=None)
    if winner := model.match.winner:
        return the_end(model.players, winner, model.match.turns)
    status = model.remark or model.view.status(model)
    return model.view.prompt(model) if status is None else status
