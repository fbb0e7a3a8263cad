"""Under the board: the Last Throw with what came of it, the status line, and any keys."""

from app.messages import Roll, Set, SkipAhead
from app.model import Model
from app.views.controls import rolls_for
from app.views.dice import die, face_of, keypad, on_the_tray
from app.views.html import Child, Html, aria, tag
from app.views.names import short_name
from app.views.offer import offer
from app.views.party import placed, spot_of
from app.views.widgets import button, token
from threedice.text import _
from threedice.words import sentences, the_end

# The characters that two lines of the status hold on the narrowest phone.
_ALONE, _BESIDE_A_BUTTON, _BESIDE_A_WIDE_ONE = 64, 54, 42


def hand(model: Model) -> Html:
    match = model.match
    keys = model.own_dice and not model.replay
    faces = keys and not match.choosing
    choices = keypad(model) if faces else model.view.choices(model)
    # The keys mean the same for every seat, and three like faces are often followed by a fourth.
    owner = None if faces else f"{match.turns}-{match.seat}"
    return tag(
        "div.hand",
        _last_throw(model),
        _status(model),
        tag("div.choices", choices, data_for=owner)
        if keys or (choices and not model.replay)
        else None,
        data_keypad=faces,
    )


def _last_throw(model: Model) -> Html:
    match, view, turn = model.match, model.view, on_the_tray(model)
    seat = turn.seat if turn else match.seat
    results: Child = None
    if turn:
        dice = [view.die(model, place) for place in range(len(turn.faces))]
        results = None if model.in_the_air else view.results(model, turn)
    else:
        blanks = (match.state.dice or match.game.dice) - len(match.typed)
        faces = (*(face_of(model, face) for face in match.typed), *[die(0)] * blanks)
        dice = [tag("span.thrown", face) for face in faces]
        results = None if match.typed or model.replay else _question(model)
    rolls = model.can_roll and not match.choosing and view.dice_roll(model)
    return tag(
        "section.last-throw",
        tag(
            "h2",
            tag("span.who", token(seat), short_name(model.players, seat)),
            " ",
            turn and not (model.in_the_air or match.choosing) and tag("small", _("Last Throw")),
        ),
        tag(
            "div.tray",
            dice,
            role="group",
            aria_label=_("Dice"),
            data_testid=turn and "throw",
            data_seat=turn and turn.seat,
            data_do=Roll() if rolls else None,
            data_for=rolls_for(model),
            data_passed_on=seat != match.seat,
            **placed(spot_of(model, seat)),
        ),
        tag("div.results", results),
        id="last-throw",
        data_seat=seat,
        data_many=match.game.dice > 3,
    )


def _question(model: Model) -> Child:
    question = model.view.question
    if question is None or not model.can_switch:
        return None if model.own_dice or model.plays_itself else _("Tap the dice to roll them.")
    now = model.match.settings[question.setting]
    answers = (
        button(_(answer), Set(question.setting, str(value)), aria_pressed=aria(value == now))
        for value, answer in enumerate(question.answers)
    )
    return tag("div.question", answers)


def _status(model: Model) -> Html:
    text = _words(model)
    line = tag("span", text)
    if way_back := model.stored.way_back:
        return offer(way_back, model.match, line, model.view.aside(model))
    aside = _aside(model)
    wide = model.can_skip or (aside and not model.match.turns)
    room = _BESIDE_A_WIDE_ONE if wide else _BESIDE_A_BUTTON if aside else _ALONE
    return tag(
        "p.status.with-button" if aside else "p.status", line, aside, data_long=len(text) > room
    )


def _words(model: Model) -> str:
    if model.showing:
        if model.replay or not model.in_the_air:
            return ""
        model = model._replace(match=model.shown, show=None)
    match, view = model.match, model.view
    if model.replay and match.last:
        return " ".join(sentences(match.game, match.last, model.players))
    if model.replay:
        return _("Step through the game, or press Play.")
    if match.winner:
        return the_end(model.players, match.winner, match.turns)
    return model.remark or view.note(model) or view.prompt(model)


def _aside(model: Model) -> Child:
    match, question = model.match, model.view.question
    if model.can_skip:
        label = _("Skip to our turn") if match.seating.shared else _("Skip to my turn")
        return button(label, SkipAhead(), id="skip", data_key="s")
    if question and match.settings[question.setting] and not (match.turns or model.replay):
        # What the answer has opened up. It is for computers, so people alone are not asked.
        return [
            button(
                _(s.label),
                Set(s.name, str(1 - on)),
                kind="tick-box",
                aria_pressed=aria(on),
                id=f"ask-{s.name}",
            )
            for s in match.game.settings
            if s.needs == question.setting and match.seating.computers
            for on in [int(match.settings[s.name])]
        ]
    return model.view.aside(model)
