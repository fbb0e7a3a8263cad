"""The sheet that says who is playing."""

from app.core.effects import Effect, Say
from app.core.messages import Close, Hidden, Message, Open, Visible
from app.core.page import Dialog, Next
from app.players import naming
from app.players.naming import Fields
from app.players.people import Typed
from app.players.seating import (
    Count,
    ForgetNames,
    Leave,
    Rejoin,
    SeatChange,
    SetSeats,
    SwapSeats,
    change_seats,
)
from app.saves.stored import RemovedElsewhere
from app.share.seats import NOT_CONNECTED, TakeSeat, seats_on_offer
from app.storage.update import Import
from app.table.page import GamePage
from app.ui.html import Child, Html, fill, tag
from app.ui.pawn import pawn
from app.ui.widgets import button, control, icon, menu, name_field, row_of_choices, sheet
from threedice.frozen import replace
from threedice.names import LONGEST_NAME, clean_name, isolated, name_length
from threedice.text import N_, _


class Rename(Message):
    seat: int
    text: str = ""


class SamePerson(Message):
    """What is typed at that seat is only a new name. A second press takes that back."""

    seat: int


def players_sheet(model: GamePage, typed: Fields) -> Html:
    match, chosen = model.match, model.table_settings
    names = naming.names_typed(model, typed)
    model = replace(model, players=match.seating.players(names))

    def row(seat: int) -> Html:
        return _seat(model, seat, names[seat - 1], typed.get(seat))

    if match.seating.friends:
        return _on_several_phones(model, row(match.seating.you))
    game = match.game
    starters = tuple(N_("{name}", name=player.name) for player in model.players)
    first = game.setting("first").for_players(match.players)._replace(captions=starters)
    private = _(
        "Names have up to {most} characters, and never leave this device.", most=LONGEST_NAME
    )
    return _sheet(
        quick_choice(model),
        tag("div.counts", counter(model, "players"), counter(model, "people")),
        None if match.seating.alone else control(first, chosen["first"], SetSeats("first")),
        tag("ol.names", map(row, range(1, match.players + 1)), id="names"),
        _played_before(model, typed),
        tag("p.small", private, " ", _("A change of people or seats starts a new game.")),
    )


def _on_several_phones(model: GamePage, your_row: Html) -> Html:
    return _sheet(
        tag("p", _("Each phone takes a different seat. Pick yours."), " ", _(NOT_CONNECTED)),
        _seat_picker(model),
        tag("ol.names", your_row, id="names"),
        not model.match.winner and tag("div.row", button(_("Invite a friend"), Open("seat"))),
        tag("h3", _("Back to one phone")),
        quick_choice(model),
    )


def _seat_picker(model: GamePage) -> Html:
    def chair(n: int) -> Html:
        label, yours, id = _("Seat {seat}", seat=n), n == model.match.seating.you, f"chair-{n}"
        return button(n, TakeSeat(n), aria_label=label, aria_pressed=yours, id=id, data_seat=n)

    seats = map(chair, seats_on_offer(model.match))
    return tag("div.seat-picker", seats, role="group", aria_label=_("Your seat"))


def _sheet(*body: Child) -> Html:
    done = button(_("Done"), Close(), kind="primary", id="done")
    return sheet("players", _("Who’s playing"), body, tag("div.row.last", done))


def quick_choice(model: GamePage) -> Html:
    match = model.match
    chosen = {1: "cpu", match.players: "device"}.get(len(match.seating.people), "")
    neither = match.seating.alone or match.seating.friends
    return row_of_choices(match.game.setting("mode"), "" if neither else chosen, SetSeats)


def counter(model: GamePage, name: str) -> Html:
    """Of "players" or of "people"."""
    match, setting = model.match, model.match.game.setting(name)
    n, fewer, more = match.players, _("Fewer seats"), _("More seats")
    if name == "people":
        n, fewer, more = len(match.seating.people), _("Fewer people"), _("More people")

    def step(sign: str, by: int, label: str) -> Html:
        off, id = n + by not in setting.values, f"{setting.name}{by:+}"
        return button(sign, Count(setting.name, by), off=off, aria_label=label, id=id)

    id, here = f"set-{setting.name}", setting.for_players(model.match.players)
    label = tag("label", _(setting.label), for_=id)
    number = menu(here, n, id=id, data_change=SetSeats(setting.name))
    return tag("div.counter", label, step("−", -1, fewer), number, step("+", 1, more))


def _seat(model: GamePage, seat: int, name: str, typed: Typed | None) -> Html:
    seating, shown = model.match.seating, model.player(seat).name
    is_twin = shown != (isolated(name) or seating.default_name(seat))
    twin = fill(_("That name is taken, so this seat is {name}."), name=tag("bdi", shown))
    field = name_field(
        f"name-{seat}",
        typed.text if typed else name,
        Rename(seat),
        placeholder=seating.default_name(seat),
        aria_label=_("Name for seat {seat}", seat=seat),
        aria_describedby=f"length-{seat} twin-{seat}",
        enterkeyhint="next",
    )
    length = tag("small.length", f"{name_length(name)}/{LONGEST_NAME}", id=f"length-{seat}")
    role = tag("small.role", _("computer")) if seating.is_computer(seat) else _moves(model, seat)
    taken = tag("small.refusal", is_twin and twin, id=f"twin-{seat}", aria_live="polite")
    question = typed and _who_is_it(model, seat, name, typed.same_person)
    under = taken, tag("div.who-is-it", question, aria_live="polite")
    return tag("li", pawn(seat), tag("span.name-field", field, length), role, under, data_for=shown)


def _who_is_it(model: GamePage, seat: int, name: str, same: bool) -> Child:
    """Someone new, unless the player says otherwise."""
    person = model.persons[seat - 1]
    if not naming.is_typed_over(person, name):
        return None
    was = tag("bdi", person.name)
    if same:
        told = _("The same person, with a new name.")
    elif model.under_way and not model.match.winner:
        told = _("Someone else, so a new game starts.")
    else:
        told = _("Someone else takes this seat.")
    label, id = tag("span", fill(_("Still {name}"), name=was)), f"same-{seat}"
    still = button(
        label, SamePerson(seat), kind="tick-box", aria_pressed=same, id=id, data_once=True
    )
    return [tag("small", told), still]


def _moves(model: GamePage, seat: int) -> Child:
    """The first goes down and any other up, which is enough for every order."""
    name, up = model.player(seat).name, seat > 1
    move = _("Move {name} up", name=name) if up else _("Move {name} down", name=name)
    id = model.persons[seat - 1].id  # so that the focus moves with the person
    leave = _("Take {name} off the table", name=name)
    arrow = icon("up" if up else "down")
    return model.match.seating.shared and [
        button(arrow, SwapSeats(seat - up), aria_label=move, id=f"move-{id}"),
        button(icon("close"), Leave(seat), aria_label=leave, id=f"leave-{seat}"),
    ]


def _played_before(model: GamePage, typed: Fields) -> Child:
    away = [person.name for person in model.stored.people.others(model.persons)]
    full = bool(away) and not naming.seat_for_one_more(model, typed)
    # Translators: a verb: bring this person to the table.
    labels = {name: _("Seat {name}", name=name) for name in away}
    names = (button(["+ ", tag("bdi", n)], Rejoin(n), off=full, aria_label=labels[n]) for n in away)
    return away and [
        tag("h3", _("Played here before")),
        tag("div.before", names, button(_("Forget these"), ForgetNames(), kind="plain")),
    ]


class WhoIsPlaying(Dialog[GamePage]):
    typed: Fields = {}  # until the typing is over

    def update(self, model: GamePage, message: Message) -> Next[GamePage]:
        match message:
            case Rename(seat, text):
                # The field is cut here, as `maxlength` would count half an emoji.
                long = name_length(text) > LONGEST_NAME
                field = self.typed.get(seat, Typed(""))._replace(
                    text=clean_name(text) if long else text
                )
                limit = _("A name can have up to {most} characters.", most=LONGEST_NAME)
                return self._with(model, {**self.typed, seat: field}), [Say(limit)] if long else []
            case SamePerson(seat) if seat in self.typed:
                field = self.typed[seat]._replace(same_person=not self.typed[seat].same_person)
                return self._with(model, {**self.typed, seat: field}), []
            case Hidden() | Visible() if self.typed:
                return model, [naming.keep_typed(self.typed if model.device.hidden else {})]
            case SeatChange():
                model, settled = self._settled(model)
                model, effects = naming.saying_it_is_kept(model, *change_seats(model, message))
                return model, settled + effects
            case Close() | Open() | TakeSeat() | RemovedElsewhere() | Import():
                model, settled = self._settled(model)
                return replace(model, dialog=None), settled
        return model, []

    def _with(self, model: GamePage, typed: Fields) -> GamePage:
        return replace(model, dialog=replace(self, typed=typed))

    def _settled(self, model: GamePage) -> Next[GamePage]:
        kept: list[Effect] = [naming.keep_typed({})] if self.typed and model.device.hidden else []
        model, effects = naming.settle(self._with(model, {}), self.typed)
        return model, kept + effects

    def view(self, model: GamePage) -> Html:
        return players_sheet(model, self.typed)
