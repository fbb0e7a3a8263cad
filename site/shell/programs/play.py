"""The game page: runs the pure flow, and carries out what it asks of storage."""

from shell import flow
from shell.keeper import Keeper
from shell.messages import Command, Message
from shell.model import Model
from shell.screen import Screen
from shell.session import Session
from threedice.errors import ThreeDiceError
from threedice.fresh import fresh_seed
from threedice.game import Game
from threedice.keeping.shelf import newest_first
from threedice.links import Link, write_link
from threedice.names import clean_name


class Play:
    def __init__(self, game: Game, link: Link, own: str, keeper: Keeper, address: str) -> None:
        self.keeper = keeper
        self.session = Session(keeper, game)
        self.screen = Screen(game, keeper, address)
        match = self.session.open_link(link, own)
        self.model = flow.showing(Model.of(match, keeper.names(), keeper.preferences()), match)
        self._erasure = keeper.erasure()
        self._spare_seed = fresh_seed()

    def receive(self, message: Message) -> list[Command]:
        if message.name in ("work", "fetched"):
            return self.screen.receive(message, self.model)
        if message.name == "start":
            return self._settle(None, self.model)
        if message.name == "export":
            from shell.transfer import FILE_NAME, everything

            return [("download", FILE_NAME, everything(self.keeper).text())]
        if message.name == "import":
            return self._import(int(message.value), message.texts[0])
        if message.name == "resume":
            return self._resume(message.value)
        if message.name == "erase":
            self.keeper.erase()
            return [*self._sync(), ("toast", "Everything has been erased.")]
        if message.name == "sync":
            return self._sync()
        commands: list[Command] = []
        if (model := self._caught_up()) is not self.model:
            commands = self._settle(self.model, model)
            if message.name in flow.MOVES:
                return commands
        return commands + self._step(message)

    def _step(self, message: Message) -> list[Command]:
        before = self.model
        model, effects = flow.update(before, message, self._spare_seed)
        # Drawn before anything is stored: a turn that cannot be shown is not saved.
        drawn = self.screen.draw(model)
        self.model, match = model, model.match
        commands: list[Command] = []
        for effect in effects:
            if effect[0] == "begin":
                self.session.begin(match, instead=bool(effect[1]))
                self._spare_seed = fresh_seed()
            elif effect[0] == "save":
                winner = model.names[match.winner - 1] if match.winner else ""
                self.session.keep(match, clean_name(winner))
            else:
                commands.append(effect)
        if model.preferences != before.preferences:
            self.keeper.keep_preferences(model.preferences)
        if model.chosen_names != before.chosen_names:
            self.keeper.keep_names(model.chosen_names)
        if match is not before.match and (match.winner or not match.entries):
            drawn = self.screen.draw(model, reread=True)  # the record or the kept games changed
        return [*drawn, self._address(), *commands]

    def _caught_up(self) -> Model:
        """The model itself, unless another tab has moved its game on or erased it."""
        model, erasure = self.model, self.keeper.erasure()
        if erasure not in (None, self._erasure):
            self._erasure = erasure
            fresh = self.session.open_link(Link())
            return flow.showing(self._as_stored(model._replace(dialog="", auto=False)), fresh)
        match = self.session.catch_up(model.match)
        return model if match is model.match else flow.showing(model, match)

    def _sync(self) -> list[Command]:
        return self._settle(self.model, self._as_stored(self._caught_up()))

    def _as_stored(self, model: Model) -> Model:
        return model._replace(
            chosen_names=self.keeper.names(), preferences=self.keeper.preferences()
        ).named()

    def _resume(self, id: str) -> list[Command]:
        save = self.keeper.save(self.session.game, id)
        match = save and self.session.resume(save)
        model = self.model._replace(dialog="", auto=False)
        if match is None:
            return [*self._settle(self.model, model), ("notice", "That game is no longer kept.")]
        return self._settle(self.model, flow.showing(model, match))

    def _import(self, size: int, encoded: str) -> list[Command]:
        from shell.transfer import import_file

        closed = self._step(Message("close"))
        try:
            said = import_file(self.keeper, size, encoded, self.session.id)
        except ThreeDiceError as error:
            return [
                *closed,
                ("notice", f"That file was not imported: {error}. Nothing has changed."),
            ]
        commands = [*closed, *self._sync(), ("toast", said)]
        played = [s for s in newest_first(self.keeper.saves(self.session.game)) if s.unfinished]
        if played and not self.model.match.entries:
            commands += self._resume(played[0].id)
        return commands

    def _settle(self, before: Model | None, model: Model) -> list[Command]:
        self.model, effects = flow.rescheduled(before, model, [])
        return [*self.screen.draw(self.model, reread=True), self._address(), *effects]

    def _address(self) -> Command:
        match = self.model.match
        return "show", {
            "address": [write_link(match.game, match.settings, match.seed), self.session.id]
        }
