"""The game page's flow, pure: a message in; a new model and effects out.

Effects are commands for the page, except "begin" and "save", which are for the session.
"""

from collections.abc import Callable

from shell import pace
from shell.cues import announcement, sounds
from shell.games import view_of
from shell.messages import Command, Message, sentence
from shell.model import Model, Show
from threedice.errors import ThreeDiceError
from threedice.match import Match
from threedice.plain import plain_seed
from threedice.settings import Settings

Step = tuple[Model, list[Command]]

# What a stale tab must not do to a table that its player has not seen.
MOVES = frozenset(("roll", "tick", "face", "choose", "undo"))


def update(model: Model, message: Message, spare_seed: str) -> Step:
    try:
        after, effects = _HANDLERS[message.name](model, message, spare_seed)
    except ThreeDiceError as error:
        if message.name == "choose":  # a wrong pick costs nothing, and is explained on the spot
            remark = sentence(error)
            return model._replace(remark=remark, picked=""), [("say", remark)]
        if message.name == "seed":
            return model._replace(refusal=sentence(error)), []
        after, effects = model._replace(dialog="", auto=False), [("notice", sentence(error))]
    return rescheduled(model, after, effects)


def rescheduled(before: Model | None, after: Model, effects: list[Command]) -> Step:
    """Set the one timer anew whenever what it waits for has changed. A late one is ignored."""
    if before and before.match is after.match and _timer(before) == _timer(after):
        return after, effects
    moved = before is not None and before.match is not after.match
    return _with_timer(after, pace.PAUSE + moved * pace.end_time(after), effects)


def showing(model: Model, match: Match) -> Model:
    """Put another game, or another tab's progress, on the table without playing it out."""
    dialog = "" if model.dialog == "end" else model.dialog
    return model._replace(
        match=match,
        show=None,
        picked="",
        remark="",
        early_roll=False,
        result_due=False,
        auto=model.auto and not match.winner,
        dialog=dialog or ("end" if match.winner else ""),
    ).named()


def _timer(model: Model) -> int:
    """The speed that the timer runs at, or 0 when none should run."""
    wanted = model.result_due or model.plays_itself or (model.early_roll and model.can_roll)
    return pace.speed(model) if wanted and not model.hidden and not model.dialog else 0


def _with_timer(model: Model, wait: int, effects: list[Command]) -> Step:
    model, speed = model._replace(token=model.token + 1), _timer(model)
    return model, [*effects, ("schedule", model.token, wait // speed if speed else None)]


def _moved(model: Model, match: Match) -> Step:
    before, last = model.match, match.last
    show = None
    if last and match.turns > before.turns:
        show = Show(bool(last.faces), 0)
    elif last and before.last and before.choosing and len(match.entries) > len(before.entries):
        show = Show(False, len(before.last.events))
    after = model._replace(
        match=match,
        show=show,
        picked="",
        remark="",
        auto=model.auto and not match.winner,
        result_due=bool(match.winner),
    )
    return after, [("save",), ("say", announcement(before, after)), *sounds(after)]


def _begun(model: Model, settings: Settings, seed: str) -> Step:
    match = Match.begin(model.match.game, settings, seed)
    after = showing(model._replace(auto=False, dialog=""), match)
    said = f"New game. {view_of(match.game).prompt(after)}"
    return after, [("begin",), ("top",), ("say", said)]


def _roll(model: Model, message: Message, _: str) -> Step:
    if model.can_roll and not model.dialog:
        return _moved(model._replace(early_roll=False), model.match.roll())
    keep = message.value == "early" and model.plays_itself and not model.own_dice
    return model._replace(early_roll=model.early_roll or keep), []


def _tick(model: Model, message: Message, seed: str) -> Step:
    if message.value != str(model.token) or not _timer(model):
        return model, []
    if model.result_due:
        return model._replace(result_due=False, dialog="end"), []
    if model.plays_itself:
        # Only Auto-roll answers for people: a computer's throw must stop to ask them.
        return _moved(model, model.match.advance() if model.auto else model.match.roll())
    return _roll(model, Message("roll"), seed)


def _hurry(model: Model, *_: object) -> Step:
    return _with_timer(model, pace.HURRIED, []) if _timer(model) else (model, [])


def _face(model: Model, message: Message, _: str) -> Step:
    if not model.waits_for_person or model.match.choosing:
        return model, []
    return _moved(model, model.match.tap(int(message.value)))


def _pick(model: Model, message: Message, _: str) -> Step:
    if not model.asks:
        return model, []
    picked = "".join(sorted(set(model.picked) ^ {message.value}))
    return model._replace(picked=picked, remark=""), []


def _choose(model: Model, message: Message, _: str) -> Step:
    if not model.asks:
        return model, []
    if not (choice := message.value or model.picked):
        raise ThreeDiceError("tap the dice that make the number first")
    return _moved(model, model.match.choose(choice))


def _hint(model: Model, *_: object) -> Step:
    hint = view_of(model.match.game).hint
    if not (model.asks and hint):
        return model, []
    picked, remark = hint(model)
    return model._replace(picked=picked, remark=remark), [("say", remark)]


def _undo(model: Model, *_: object) -> Step:
    if not (model.own_dice and model.match.entries):
        return model, []
    after = showing(model, model.match.undo())
    return after, [("save",), ("say", f"Undone. {view_of(after.match.game).prompt(after)}")]


def _auto(model: Model, *_: object) -> Step:
    possible = not (model.match.winner or model.own_dice)
    return model._replace(auto=possible and not model.auto, early_roll=False, picked=""), []


def _new(model: Model, _: Message, seed: str) -> Step:
    return _begun(model, model.chosen_settings, seed)


def _again(model: Model, _: Message, seed: str) -> Step:
    return _begun(model, model.match.settings, model.match.seed)


def _rematch(model: Model, _: Message, seed: str) -> Step:
    return _begun(model, {**model.match.settings_now, "first": model.rematch_starter}, seed)


def _seed(model: Model, message: Message, _: str) -> Step:
    if not (seed := plain_seed(message.texts[0])):
        raise ThreeDiceError("type a seed first: any word or number will do")
    return _begun(model, {**model.chosen_settings, "dice": "seeded"}, seed)


def _set(model: Model, message: Message, seed: str) -> Step:
    match = model.match
    setting = match.game.setting(message.value)
    value = setting.read(message.texts[0])
    if value == model.chosen_settings[setting.name]:
        return model, []
    if setting.live:
        return model._replace(match=match.switch(setting.name, value), show=None), [("save",)]
    settings = {**model.chosen_settings, setting.name: value}
    if int(settings["first"]) > int(settings["players"]):
        settings["first"] = 1
    seed = seed if match.turns else match.seed or seed
    after, effects = _begun(model._replace(starter=int(settings["first"])), settings, seed)
    return after._replace(dialog=model.dialog if model.dialog != "end" else ""), effects


def _prefer(model: Model, message: Message, _: str) -> Step:
    return model.preferring(message.value, message.texts[0]), []


def _names(model: Model, message: Message, _: str) -> Step:
    chosen = model.chosen_names.renamed(str(model.match.settings["mode"]), list(message.texts))
    return model._replace(chosen_names=chosen, dialog="").named(), [("say", "Names changed.")]


def _open(model: Model, message: Message, _: str) -> Step:
    model = model._replace(refusal="", removed=model.removed if model.dialog else ())
    if message.value != "end":
        return model._replace(dialog=message.value), []
    return model._replace(dialog="end" if model.match.winner else "", result_due=False), []


_HANDLERS: dict[str, Callable[[Model, Message, str], Step]] = {
    "roll": _roll,
    "tick": _tick,
    "hurry": _hurry,
    "face": _face,
    "pick": _pick,
    "choose": _choose,
    "hint": _hint,
    "undo": _undo,
    "auto": _auto,
    "new": _new,
    "again": _again,
    "rematch": _rematch,
    "seed": _seed,
    "set": _set,
    "prefer": _prefer,
    "names": _names,
    "open": _open,
    "close": lambda model, *_: (model._replace(dialog=""), []),
    "hidden": lambda model, *_: (model._replace(hidden=True), []),
    "visible": lambda model, *_: (model._replace(hidden=False), []),
}
