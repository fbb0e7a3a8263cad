"""Watching a replay link. It reads the preferences and stores nothing."""

from shell import pace
from shell.cues import announcement, sounds
from shell.keeper import Keeper
from shell.messages import Command, Message
from shell.model import Model, Show
from shell.screen import Screen
from shell.views.replay import replay_controls
from threedice.game import Game
from threedice.keeping.replays import read_replay
from threedice.links import write_link
from threedice.names import seat_names


class Replay:
    def __init__(self, game: Game, word: str, keeper: Keeper, address: str) -> None:
        self.whole = whole = read_replay(game, word)
        # Without their histories, which would take room by the square of the game's length.
        by_turn = {m.turns: m._replace(entries="") for m in whole.moments() if not m.typed}
        self.moments = list(by_turn.values())
        self.screen = Screen(game, keeper, address)
        # Whoever is watching may not be whoever played, so seat 1 is not "You".
        names = seat_names(str(whole.settings["mode"]), whole.players, ["Player 1"])
        model = Model.of(self.moments[0], preferences=keeper.preferences())
        self.model = model._replace(names=names, watching=True)

    def receive(self, message: Message) -> list[Command]:
        if message.name in ("work", "fetched"):
            return self.screen.receive(message, self.model)
        before = self.model
        model = self._after(before, message)
        commands: list[Command] = []
        if model.match is not before.match:
            said = announcement(before.match, model) if model.show else f"Turn {model.match.turns}."
            commands += [("say", said), *sounds(model)]
        if model is not before:
            running = model.auto and not (model.hidden or model.dialog)
            wait = (pace.PAUSE + pace.end_time(model)) // pace.speed(model) if running else None
            model = model._replace(token=model.token + 1)
            commands.append(("schedule", model.token, wait))
        self.model = model
        whole = self.whole
        link = write_link(whole.game, whole.settings, whole.seed)
        controls = replay_controls(model, whole.turns, link)
        return [*self.screen.draw(model, whole=whole, controls=controls), *commands]

    def _after(self, model: Model, message: Message) -> Model:
        name, turn = message.name, model.match.turns
        if name == "tick" and message.value == str(model.token):
            return self._at(model, turn + 1)
        if name in ("roll", "back", "seek") and message.value != "early":
            goal = int(message.texts[0]) if name == "seek" else turn + (1 if name == "roll" else -1)
            return self._at(model._replace(auto=False), goal)
        if name == "auto":
            start = self._at(model, 0) if turn == self.whole.turns else model
            return start._replace(auto=not model.auto and self.whole.turns > 0)
        if name == "prefer":
            return model.preferring(message.value, message.texts[0])
        if name == "close" or (
            name == "open" and message.value in ("rules", "share", "share-replay")
        ):
            return model._replace(dialog=message.value)
        if name in ("hidden", "visible"):
            return model._replace(hidden=name == "hidden")
        return model

    def _at(self, model: Model, turn: int) -> Model:
        match = self.moments[max(0, min(turn, self.whole.turns))]
        stepped = match.turns == model.match.turns + 1
        show = Show(bool(match.last.faces), 0) if stepped and match.last else None
        return model._replace(match=match, show=show, auto=model.auto and turn < self.whole.turns)
