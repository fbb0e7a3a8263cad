"""The game page: runs the pure flow, and carries out what it asks of storage."""

from shell import flow, seeds
from shell.keeper import Keeper
from shell.messages import Command, Message
from shell.model import Model
from shell.screen import Screen
from shell.session import Session
from threedice.errors import ThreeDiceError
from threedice.fresh import fresh_seed
from threedice.game import Game
from threedice.keeping.preferences import ChosenNames
from threedice.keeping.saves import person_has_moved
from threedice.keeping.shelf import newest_first
from threedice.links import Link, write_link
from threedice.match import Match


class Play:
    def __init__(
        self, game: Game, link: Link, own: str, anew: bool, keeper: Keeper, address: str
    ) -> None:
        self.keeper = keeper
        self.session = Session(keeper, game)
        self.screen = Screen(game, keeper, address, self.session)
        match = self.session.open_link(link, own, anew)
        self.model = self._showing(Model.of(match, keeper.names(), keeper.preferences()), match)
        self._link = link
        self._linked_game = self.session.id  # until it leaves the table
        self._erasures = keeper.erasure.times
        self._spare_seed = fresh_seed()

    def receive(self, message: Message) -> list[Command]:
        if message.name in ("work", "fetched"):
            return self.screen.receive(message, self.model)
        if message.name == "start":
            return self._settle(None, self.model) + seeds.about_seed(self._link, self.model.match)
        if (
            message.name == "hidden"
        ):  # perhaps closing: time to store what waits, not to begin games
            self.keeper.catch_up()
            return self._step(message)
        commands = self._catch_up()
        if not (commands and message.name in flow.MOVES):
            commands += self._answer(message)
        if self._linked_game not in ("", self.session.id):
            self._linked_game = ""
            commands.append(("withdraw", seeds.TOPIC))
        return commands

    def _answer(self, message: Message) -> list[Command]:
        match message.name:
            case "sync":
                return self._sync()
            case "export":
                from shell.transfer import FILE_NAME, everything

                return [("download", FILE_NAME, everything(self.keeper).text())]
            case "import":
                return self._import(int(message.value), message.texts[0])
            case "erase":
                return self._erase()
            case "resume":
                return self._resume(message.value)
            case "remove":
                return self._remove(message.value)
            case "put-back":
                return self._put_back(message.value)
            case "plain":
                link = Link(message.value, self.model.match.settings)
                return self._open(self.session.open_link(link))
        return self._step(message)

    def _step(self, message: Message) -> list[Command]:
        before = self.model
        model, effects = flow.update(before, message, self._spare_seed)
        # Drawn before anything is stored: a turn that cannot be shown is not saved.
        drawn = self.screen.draw(model)
        self.model, match = model, model.match
        commands: list[Command] = []
        for effect in effects:
            if effect[0] == "begin":
                self.session.begin(match, model.starter)
                self._spare_seed = fresh_seed()
            elif effect[0] == "save":
                self.session.keep(match)
            else:
                commands.append(effect)
        if model.preferences != before.preferences:
            self.keeper.change_preferences(before.preferences, model.preferences)
        if model.chosen_names != before.chosen_names:
            self._rename(before.chosen_names, model.chosen_names)
        if match is not before.match and (match.winner or not match.entries):
            drawn = self.screen.draw(model, reread=True)  # the record or the kept games changed
        return [*drawn, self._address(), *commands]

    def _rename(self, before: ChosenNames, after: ChosenNames) -> None:
        keeper = self.keeper
        was = keeper.names().shown("device")
        keeper.change_names(before, after)
        now = keeper.names().shown("device")
        if keeper.evening().wins:
            keeper.change_evening(lambda evening: evening.renamed(was, now))

    def _catch_up(self) -> list[Command]:
        """Nothing, unless the game has been moved on, removed or erased behind the table."""
        keeper, session, model = self.keeper, self.session, self.model
        keeper.catch_up()
        if self._erasures != keeper.erasure.times:
            self._erasures = keeper.erasure.times
            return self._open(session.open_link(Link()))
        match = session.catch_up(model.match)
        if match is None:
            fresh = session.open_link(Link("", model.chosen_settings), anew=True)
            return [*self._open(fresh), ("toast", "That game was removed in another tab.")]
        return [] if match is model.match else self._settle(model, self._showing(model, match))

    def _sync(self) -> list[Command]:
        return self._settle(self.model, self._as_stored(self.model))

    def _as_stored(self, model: Model) -> Model:
        return model._replace(
            chosen_names=self.keeper.names(), preferences=self.keeper.preferences()
        ).named()

    def _showing(self, model: Model, match: Match) -> Model:
        return flow.showing(model._replace(starter=self.session.starter), match)

    def _open(self, match: Match) -> list[Command]:
        model = self._as_stored(self.model._replace(dialog="", auto=False, removed=()))
        return [*self._settle(self.model, self._showing(model, match)), ("top",)]

    def _resume(self, id: str) -> list[Command]:
        save = self.keeper.save(self.session.game, id)
        if match := save and self.session.resume(save):
            return self._open(match)
        closed = self._settle(self.model, self.model._replace(dialog=""))
        return [*closed, ("notice", "That game is no longer kept.")]

    def _remove(self, id: str) -> list[Command]:
        save, model = self.keeper.save(self.session.game, id), self.model
        if save and id != self.session.id and self.keeper.remove(save):
            model = model._replace(removed=(*model.removed, save))
            self.keeper.catch_up()  # it may have made room
        return self._settle(self.model, model)

    def _put_back(self, id: str) -> list[Command]:
        for save in self.model.removed:
            if save.id == id:
                self.keeper.keep(save)
        removed = tuple(save for save in self.model.removed if save.id != id)
        return self._settle(self.model, self.model._replace(removed=removed))

    def _erase(self) -> list[Command]:
        erased = self.keeper.erasure.erase()
        refused = "This browser blocks storage, so what it holds could not be erased."
        said = ("toast", "Everything has been erased.") if erased else ("notice", refused)
        return [*self._catch_up(), ("withdraw", "unsaved import"), said]

    def _import(self, size: int, encoded: str) -> list[Command]:
        from shell.transfer import import_file, report

        commands = [*self._step(Message("close")), ("withdraw", "bad import")]
        try:
            imported = import_file(self.session, size, encoded)
        except ThreeDiceError as error:
            text = f"That file was not imported: {error}. Nothing has changed."
            return [*commands, ("notice", text, "bad import")]
        before = self.model
        commands += [*self._catch_up(), *self._sync(), ("withdraw", "unsaved import")]
        model = self.model
        more = (model.chosen_names, model.preferences) != (before.chosen_names, before.preferences)
        came = [s for each in imported for s in each.saves if s.game is model.match.game]
        unfinished = [save for save in newest_first(came) if save.unfinished]
        if unfinished and not (model.match.winner or person_has_moved(model.match)):
            commands += self._resume(unfinished[0].id)
        return [*commands, report(imported, more, self.keeper.storage)]

    def _settle(self, before: Model | None, model: Model) -> list[Command]:
        self.model, effects = flow.rescheduled(before, model, [])
        return [*self.screen.draw(self.model, reread=True), self._address(), *effects]

    def _address(self) -> Command:
        match = self.model.match
        return "show", {
            "address": [write_link(match.game, match.settings, match.seed), self.session.id]
        }
