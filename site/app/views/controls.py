"""The bar under the table: Roll and the buttons beside it, or a replay's slider and buttons."""

from app.messages import AutoRoll, NewGame, Open, Roll, Seek, Step, Undo
from app.model import Model
from app.views.html import Child, Html, aria, fill, join, tag
from app.views.names import short_name
from app.views.seats import still_to_tap
from app.views.widgets import button, token
from threedice.links import same_dice
from threedice.match import Match
from threedice.text import _, pgettext


def controls_view(model: Model) -> Html:
    match, shown = model.match, model.shown
    if model.replay:
        return _replay(model, model.replay.whole)
    if shown.winner:
        beside = button(_("Result"), Open("end"), id="beside-roll")
    elif model.own_dice:
        beside = button(_("Undo"), Undo(), off=not match.entries, id="beside-roll", data_key="u")
    else:
        # Translators: this button, Undo, Result and New game are about eight letters wide.
        beside = button(_("Auto-roll"), AutoRoll(), aria_pressed=aria(model.auto), id="beside-roll")
    answers = model.can_roll and match.choosing
    # Passed round, it keeps the thrower's colour until the dice have landed, whatever they show.
    landing = model.showing and match.seating.shared and not model.view.answer(model)
    on = model._replace(match=shown, show=None).can_roll if landing else model.can_roll
    passed_round = on and match.seating.shared and not answers
    asks_for_faces = model.own_dice and model.waits_for_person and not match.choosing
    return join(
        button(_("New game"), NewGame(), id="new", data_key="n"),
        button(
            _faces_wanted(model)
            if asks_for_faces
            else [passed_round and token(shown.seat), _roll_label(model, answers)],
            Roll(),
            kind="roll.faces" if asks_for_faces else "roll",
            off=not on,
            id="roll",
            data_testid="roll",
            data_seat=shown.seat if passed_round or asks_for_faces else None,
            data_for=rolls_for(model),
            data_answers=match.choosing,
            data_key="d" if answers else None,
        ),
        beside,
    )


def rolls_for(model: Model) -> str:
    """Changes when a second tap would roll, or answer, for something that its finger never saw."""
    match = model.match
    return f"{match.turns}-{match.seat}" if match.choosing or match.seating.shared else ""


def _roll_label(model: Model, answers: bool) -> str:
    shown = model.shown
    if shown.winner:
        return _("Game over")
    if answers:
        return model.view.answer_label(model)
    if model.own_dice and shown.choosing:
        return _("Pick above")
    return model.view.roll_label(shown.state)


def _faces_wanted(model: Model) -> Child:
    """Here, because the status line is sometimes needed for other things."""
    match = model.match
    name = short_name(model.players, match.seat)
    if match.seating.is_computer(match.seat):
        name = fill(_("For {name}"), "span", name=name)
    return [
        tag("span.who", token(match.seat), name),
        " ",
        tag("span", _("tap in {dice}", dice=still_to_tap(match))),
    ]


def _replay(model: Model, whole: Match) -> Html:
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
        button(play, AutoRoll(), kind="primary", id="play"),
        # Translators: a button that shows one more turn of a replay.
        button(_("Step"), Step(1), off=turn == whole.turns, id="roll"),
        button(_("Result"), Open("end"), id="leave")
        if model.rival
        else tag("a.button", _("Try it"), href=f"?{link}#again", id="leave"),
    )
