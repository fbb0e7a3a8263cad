"""Who's playing as it is drawn: a row of pawns, the chosen one's card, and how they will play."""

from typing import NamedTuple

from app.core.messages import Close, Open
from app.names.rewriting import Met, have_met
from app.names.words import FOR_GOOD, NAMES, one_person, tell_apart, two_people
from app.players.people import Typed, spelling_in
from app.saves.company import seats_of
from app.seating import messages, naming
from app.seating.changes import can_leave, can_move, can_switch, has_room_for
from app.seating.naming import Fields
from app.share.messages import TakeSeat
from app.share.seats import NOT_CONNECTED, seats_on_offer
from app.table.game_table import GameTable
from app.ui.html import Child, Html, fill, tag
from app.ui.pawn import LOOKS, pawn
from app.ui.widgets import button, control, icon, name_field, row_of_choices, sheet, tool
from threedice.frozen import replace
from threedice.names import LONGEST_NAME, isolated, name_length
from threedice.text import N_, _

_COLOURS = (
    *(N_("Yellow"), N_("Blue"), N_("Red"), N_("Purple"), N_("Green")),
    *(N_("Pink"), N_("Turquoise"), N_("Brown"), N_("Lavender"), N_("Lime")),
)


class WhoHasMet(NamedTuple):
    met: Met = frozenset()
    someone_removed: bool = False  # and can still be put back


def players_sheet(
    model: GameTable,
    way: Child,
    typed: Fields,
    seat: int,
    colours: bool,
    known: WhoHasMet,
    too_few: bool,
) -> Html:
    table = model.match.seating
    doubled = naming.doubled_seat(model, typed)
    taken = {each: field for each, field in typed.items() if each != doubled}
    model = replace(model, players=table.players(naming.names_typed(model, taken)))
    card = _card(model, typed, seat, colours, known.met)
    if table.friends:
        body = _on_several_phones(model, card)
    else:
        playing = model.under_way and not model.match.winner
        warning = playing and tag("p.small", _("Changing the players starts a new game."))
        send = button(_("Not together? Send them a link"), Open("seat"), kind="link")
        can_send = table.shared and seats_on_offer(model.match) and not model.under_way
        apart = bool(can_send) and tag("div.stack", send)
        before = bool(model.people.everyone or known.someone_removed) and _played_before(
            model, typed
        )
        body = (
            too_few and _too_few(model),
            _pawns(model, seat),
            card,
            before,
            _how(model, way),
            warning,
            apart,
        )
    label = _("Done") if model.under_way else _("Play")
    finish = messages.ChoosePawn(doubled) if doubled else Close()
    done = tag("div.row.last", button(label, finish, kind="primary", id="done"))
    return sheet("players", _("Who’s playing"), body, done)


def quick_choice(model: GameTable) -> Html:
    match = model.match
    chosen = {1: "cpu", match.players: "device"}.get(len(match.seating.people), "")
    neither = match.seating.alone or match.seating.friends
    return row_of_choices(match.game.setting("mode"), "" if neither else chosen, messages.SetSeats)


def name_limit() -> str:
    return _("A name can have up to {most} letters.", most=LONGEST_NAME)


def _too_few(model: GameTable) -> Child:
    game = model.match.game
    fewest = seats_of(game)[0]
    text = N_("{game} needs {seats} players. Play with a computer, or give its seat to a person.")
    is_short = len(model.match.seating.people) < fewest
    return is_short and tag("p", _(text, game=game.title, seats=fewest), id="too-few")


def _pawns(model: GameTable, chosen: int) -> Html:
    seats = range(1, model.match.players + 1)

    def chair(seat: int) -> Html:
        computer = model.match.seating.is_computer(seat)
        moves = any(can_move(model, seat, to) for to in seats)
        return button(
            [
                model.pawn(seat),
                tag("bdi", model.player(seat).name),
                computer and tag("i.robot", icon("robot"), tag("span.unseen", _("Computer"))),
            ],
            messages.ChoosePawn(seat),
            kind="chair",
            id=f"chair-{seat}",
            aria_pressed=seat == chosen,
            data_seat=seat,
            data_drag=moves and ("computers" if computer else "people"),
        )

    # Translators: a verb, under a plus sign: add a player.
    add = [icon("plus"), tag("span", _("Add"))]
    more = has_room_for(model, 1) and button(
        add,
        messages.AddPerson(),
        kind="chair.add",
        id="add-player",
        data_once=True,
        aria_label=_("Add a player"),
    )
    return tag("div.chairs", map(chair, seats), more, role="group", aria_label=_("Seats"))


def _card(model: GameTable, typed: Fields, seat: int, colours: bool, met: Met) -> Html:
    # Remove has the person in its id, so that its focus does not pass on to the next of them.
    table, person = model.match.seating, model.persons[seat - 1].key.encode().hex()
    tools = [
        tool(
            tag("i.dab"),
            _("Colour"),
            messages.UnfoldColours(),
            aria_expanded=colours,
            id="colour",
            off=seat == table.rivals_seat,
            data_once=True,
        )
    ]
    alone_here = bool(table.friends) or table.alone
    if not alone_here:
        left, right = (can_move(model, seat, seat + by) for by in (-1, 1))
        leaves = can_leave(model, seat)
        tools += [
            tool(icon("left"), _("Move left"), messages.StepSeat(-1), off=not left, id="move-left"),
            tool(
                icon("right"), _("Move right"), messages.StepSeat(1), off=not right, id="move-right"
            ),
            tool(
                icon("bin"), _("Remove"), messages.Leave(seat), off=not leaves, id=f"leave-{person}"
            ),
        ]
    return tag(
        "div.card",
        _name(model, typed, seat, met),
        not alone_here and _person_or_computer(model, seat),
        tag("div.tools", tools),
        colours and seat != table.rivals_seat and _colours(model, seat),
        role="group",
        aria_label=model.player(seat).name,
        data_seat=seat,
        data_for=person,
    )


def _name(model: GameTable, typed: Fields, seat: int, met: Met) -> Child:
    table, name = model.match.seating, naming.names_typed(model, typed)[seat - 1]
    shown, note = model.player(seat).name, None
    doubled = seat == naming.doubled_seat(model, typed)
    if doubled:
        note = tell_apart(spelling_in(name, model.people.everyone) or name)
    elif shown != (isolated(name) or table.default_name(seat)):
        note = fill(_("That name is taken, so this seat is {name}."), name=tag("bdi", shown))
    elif seat in typed and name_length(name) == LONGEST_NAME:
        note = tag("span", name_limit())
    goes_on = seat + 1 in table.people
    # One field for every seat, so that the keyboard stays up from name to name.
    field = name_field(
        "name",
        typed[seat].text if seat in typed else name,
        messages.Rename(seat),
        placeholder=_("Type a name"),
        aria_label=_("Name for seat {seat}", seat=seat),
        aria_describedby="name-note",
        enterkeyhint="next" if goes_on else "done",
        data_next=f"chair-{seat + 1}" if goes_on else "done",
    )
    question = seat in typed and not doubled and _who_is_it(model, seat, name, typed[seat], met)
    return [
        field,
        tag("small.refusal", note, id="name-note", aria_live="polite"),
        tag("div.who-is-it", question, aria_live="polite"),
    ]


def _who_is_it(model: GameTable, seat: int, name: str, field: Typed, met: Met) -> Child:
    """Someone else, unless the player says otherwise."""
    person, same = model.persons[seat - 1], naming.is_same_person(model, field)
    known = spelling_in(name, model.people.everyone)
    if not naming.is_typed_over(person, name):
        is_back = known and not (person.name or person.is_computer)
        return is_back and tag("small", tell_apart(known))
    if same:
        told = _(FOR_GOOD) if known else _("The same person, with a new name.")
    elif model.under_way and not model.match.winner:
        told = _("Someone else, so a new game starts.")
    else:
        told = _("Someone else takes this seat.")
    if not name or have_met(met, person.name, known):
        return tag("small", told, " ", name and two_people(person.name, known))
    still = fill(_("Still {name}"), name=tag("bdi", person.name))
    label = tag("span", one_person(person.name, known) if known else still)
    tick = button(
        label,
        messages.SamePerson(seat),
        kind="tick-box",
        aria_pressed=same,
        id="same",
        data_once=True,
    )
    return [tag("small", told), tick]


def _person_or_computer(model: GameTable, seat: int) -> Html:
    def kind(label: str, id: str, computer: bool) -> Html:
        now = computer == model.match.seating.is_computer(seat)
        message = messages.ChoosePawn(seat) if now else messages.SwitchSeat(seat)
        off = not (now or can_switch(model, seat))
        return button(label, message, off=off, aria_pressed=now, id=id)

    both = kind(_("Person"), "is-person", False), kind(_("Computer"), "is-computer", True)
    return tag("div.row.choice", both)


def _colours(model: GameTable, seat: int) -> Html:
    swatches = (
        button(
            pawn(look),
            messages.PickLook(seat, look),
            aria_label=_(name),
            aria_pressed=look == model.looks[seat],
            id=f"look-{look}",
        )
        for look, name in zip(LOOKS, _COLOURS, strict=True)
    )
    return tag("div.colours", swatches, role="group", aria_label=_("Colour"))


def _played_before(model: GameTable, typed: Fields) -> Child:
    away = model.people.others(model.persons)
    full = bool(away) and not naming.seat_for_one_more(model, typed)

    def offer(name: str) -> Html:
        label = _("Add {name}", name=name)
        face = "+ ", tag("bdi", name)
        return button(face, messages.Rejoin(name), off=full, aria_label=label, data_quick=True)

    change = button(_(NAMES), Open("names"), kind="link", id="to-names")
    return [
        away and tag("h3", _("Played here before")),
        tag("div.before", map(offer, away), change),
    ]


def _how(model: GameTable, way: Child) -> Child:
    """What a family settles before the first throw."""
    match, chosen = model.match, model.table_settings
    starters = tuple(N_("{name}", name=player.name) for player in model.players)
    first = match.game.setting("first").for_players(match.players)._replace(captions=starters)
    who = not match.seating.alone and control(first, chosen["first"], messages.SetSeats("first"))
    return who, way


def _on_several_phones(model: GameTable, card: Html) -> Child:
    def chair(seat: int) -> Html:
        return button(
            [model.pawn(seat), tag("span", _("Seat {seat}", seat=seat))],
            TakeSeat(seat),
            kind="chair",
            id=f"chair-{seat}",
            aria_pressed=seat == model.match.seating.you,
            data_seat=seat,
        )

    chairs = map(chair, seats_on_offer(model.match))
    return [
        tag("p", _("Each phone takes a different seat. Pick yours."), " ", _(NOT_CONNECTED)),
        tag("div.chairs", chairs, role="group", aria_label=_("Your seat")),
        card,
        not model.match.winner and tag("div.row", button(_("Invite a friend"), Open("seat"))),
        tag("h3", _("Back to one phone")),
        quick_choice(model),
    ]
