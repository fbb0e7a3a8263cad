"""The sheet that says who is playing."""

from app.messages import (
    Close,
    Count,
    ForgetNames,
    Leave,
    Open,
    Rejoin,
    Rename,
    SamePerson,
    Set,
    SwapSeats,
    TakeSeat,
)
from app.model import Model
from app.seat_offer import seats_on_offer
from app.update.naming import is_typed_over, names_typed
from app.update.players import seat_for_one_more
from app.views.html import Child, Html, aria, fill, tag
from app.views.widgets import button, control, dialog, icon, menu, name_field, row_of_choices, token
from threedice.names import LONGEST_NAME, isolated, name_length
from threedice.settings import Setting
from threedice.text import N_, _


def players(model: Model) -> Html:
    match, chosen = model.match, model.table_settings
    names = names_typed(model)
    model = model._replace(players=match.seating.players(names))
    if match.seating.friends:
        return _on_several_phones(model)
    game, people = match.game, len(match.seating.people)
    starters = tuple(N_("{name}", name=player.name) for player in model.players)
    first = game.setting("first").for_players(match.players)._replace(captions=starters)
    quick_choice = (
        "" if match.seating.alone else {1: "cpu", match.players: "device"}.get(people, "")
    )
    kept = _("A change of people or seats starts a new game.")
    return dialog(
        "players",
        _("Who’s playing"),
        row_of_choices(game.setting("mode"), quick_choice, Set),
        tag(
            "div.counts",
            _counter(
                model, game.setting("players"), match.players, _("Fewer seats"), _("More seats")
            ),
            _counter(model, game.setting("people"), people, _("Fewer people"), _("More people")),
        ),
        None if match.seating.alone else control(first, chosen["first"], Set("first")),
        tag("ol.names", (_seat(model, *each) for each in enumerate(names, 1)), id="names"),
        _played_before(model),
        tag(
            "p.small",
            _(
                "Names have up to {most} characters, and never leave this device.",
                most=LONGEST_NAME,
            ),
            " ",
            kept,
        ),
        _done(),
    )


def _on_several_phones(model: Model) -> Html:
    from app.views.welcome import NOT_CONNECTED

    seating = model.match.seating
    name = names_typed(model)[seating.you - 1]
    return dialog(
        "players",
        _("Who’s playing"),
        tag("p", _("Each phone takes a different seat. Pick yours."), " ", _(NOT_CONNECTED)),
        _seat_picker(model),
        tag("ol.names", _seat(model, seating.you, name), id="names"),
        not model.match.winner and tag("div.row", button(_("Invite a friend"), Open("seat"))),
        tag("h3", _("Back to one phone")),
        row_of_choices(model.match.game.setting("mode"), "", Set),
        _done(),
    )


def _seat_picker(model: Model) -> Html:
    seats = (
        button(
            seat,
            TakeSeat(seat, closing=True),
            aria_label=_("Seat {seat}", seat=seat),
            aria_pressed=aria(seat == model.match.seating.you),
            id=f"chair-{seat}",
            data_seat=seat,
        )
        for seat in seats_on_offer(model.match)
    )
    return tag("div.seat-picker", seats, role="group", aria_label=_("Your seat"))


def _done() -> Html:
    return tag("div.row.last", button(_("Done"), Close(), kind="primary", id="done"))


def _counter(model: Model, setting: Setting, n: int, fewer: str, more: str) -> Html:
    def step(sign: str, by: int, label: str) -> Html:
        off, id = n + by not in setting.values, f"{setting.name}{by:+}"
        return button(sign, Count(setting.name, by), off=off, aria_label=label, id=id)

    id, here = f"set-{setting.name}", setting.for_players(model.match.players)
    return tag(
        "div.counter",
        tag("label", _(setting.label), for_=id),
        step("−", -1, fewer),
        menu(here, n, id=id, data_change=Set(setting.name)),
        step("+", 1, more),
    )


def _seat(model: Model, seat: int, name: str) -> Html:
    seating, shown, typed = model.match.seating, model.player(seat).name, model.typed.get(seat)
    is_twin = shown != (isolated(name) or seating.default_name(seat))
    twin = fill(_("That name is taken, so this seat is {name}."), name=tag("bdi", shown))
    field = name_field(
        f"name-{seat}",
        typed.text if typed else name,
        Rename(seat),
        placeholder=seating.default_name(seat),
        aria_label=_("Name for seat {seat}", seat=seat),
        aria_describedby=f"length-{seat} twin-{seat}",
        autofocus=model.focus == seat,
        enterkeyhint="next",
    )
    length = tag("small.length", f"{name_length(name)}/{LONGEST_NAME}", id=f"length-{seat}")
    return tag(
        "li",
        token(seat),
        tag("span.name-field", field, length),
        tag("small.role", _("computer")) if seating.is_computer(seat) else _moves(model, seat),
        tag("small.refusal", is_twin and twin, id=f"twin-{seat}", aria_live="polite"),
        tag("div.who-is-it", _who_is_it(model, seat, name), aria_live="polite"),
        data_for=shown,
    )


def _who_is_it(model: Model, seat: int, name: str) -> Child:
    """Someone new, unless the player says otherwise."""
    person = model.persons[seat - 1]
    if not is_typed_over(person, name):
        return None
    same, was = model.typed[seat].same_person, tag("bdi", person.name)
    if same:
        told = _("The same person, with a new name.")
    elif model.under_way and not model.match.winner:
        told = _("Someone else, so a new game starts.")
    else:
        told = _("Someone else takes this seat.")
    answer = button(
        tag("span", fill(_("Still {name}"), name=was)),
        SamePerson(seat),
        kind="tick-box",
        aria_pressed=aria(same),
        id=f"same-{seat}",
        data_once=True,
    )
    return [tag("small", told), answer]


def _moves(model: Model, seat: int) -> Child:
    """The first goes down and any other up, which is enough for every order."""
    name, up = model.player(seat).name, seat > 1
    move = _("Move {name} up", name=name) if up else _("Move {name} down", name=name)
    id = model.persons[seat - 1].id  # so that the focus moves with the person
    leave = _("Take {name} off the table", name=name)
    return model.match.seating.shared and [
        button(
            icon("up" if up else "down"), SwapSeats(seat - up), aria_label=move, id=f"move-{id}"
        ),
        button(icon("close"), Leave(seat), aria_label=leave, id=f"leave-{seat}"),
    ]


def _played_before(model: Model) -> Child:
    away = [person.name for person in model.stored.people.others(model.persons)]
    full = bool(away) and not seat_for_one_more(model)
    names = (
        button(
            # Translators: a verb: bring this person to the table.
            ["+ ", tag("bdi", name)],
            Rejoin(name),
            off=full,
            aria_label=_("Seat {name}", name=name),
        )
        for name in away
    )
    return away and [
        tag("h3", _("Played here before")),
        tag("div.before", names, button(_("Forget these"), ForgetNames(), kind="plain")),
    ]
