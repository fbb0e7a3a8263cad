"""One tab's hold on its saved game, while other tabs may be playing the same one."""

from shell.keeper import Keeper, game_key
from shell.upkeep import Upkeep
from threedice.fresh import fresh_id, fresh_seed
from threedice.game import Game
from threedice.keeping.saves import Save
from threedice.keeping.shelf import Latest, continued_by, newest_first
from threedice.links import Link
from threedice.match import Match


class Session:
    _held: Save

    def __init__(self, keeper: Keeper, game: Game) -> None:
        self.keeper = keeper
        self.game = game
        self.upkeep = Upkeep(keeper)
        self._left = ""  # the unfinished game that was last on the table
        self._has_game = False

    @property
    def id(self) -> str:
        return self._held.id

    @property
    def starter(self) -> int:
        """Who starts when the player asks for a new game."""
        return self._held.starter or int(self._held.settings["first"])

    def way_back(self) -> Save | None:
        saves = newest_first(self.keeper.saves(self.game), self._left)
        return next((save for save in saves if save.id != self.id and save.unfinished), None)

    def open_link(self, link: Link, own: str = "", anew: bool = False) -> Match:
        """Continue the game that a link means, or start it."""
        latest = self.keeper.latest(self.game)
        saves = [] if anew else self.keeper.saves(self.game)
        while save := continued_by(link, saves, latest.id if latest else "", own):
            if match := self.resume(save):
                return match
            saves.remove(save)
        settings = link.settings or (latest.settings if latest else {})
        match = Match.begin(self.game, settings, link.seed, fresh_seed())
        self.begin(match)
        return match

    def resume(self, save: Save) -> Match | None:
        if match := self.keeper.open(save):
            self._leave(save.id)
            self._hold(save)
            self.upkeep.tidy(self.game, self.id)
        return match

    def begin(self, match: Match, starter: int = 0) -> None:
        self._leave()
        moved_on = 0 if starter == match.settings["first"] else starter
        self._write(Save.of(match, fresh_id(), 0, self.keeper.now(), moved_on))
        self.upkeep.tidy(self.game, self.id)

    def keep(self, match: Match) -> None:
        before = self._held
        self._write(
            Save.of(match, before.id, before.revision + 1, self.keeper.now(), before.starter)
        )
        if match.winner:
            self.upkeep.tidy(self.game, self.id, just_ended=self.id)
        elif before.winner or (self._held.begun and not before.begun):
            self.upkeep.tidy(self.game, self.id)

    def catch_up(self, match: Match) -> Match | None:
        """The game as storage has it: `match` itself unless another tab has moved it on.

        None if another tab has removed it.
        """
        keeper, held = self.keeper, self._held
        self.upkeep.catch_up()
        stored = keeper.save(self.game, held.id)
        if stored == held:
            return match
        if stored is None:
            if keeper.was_removed(held):
                return None
            self._store_again()
        elif stored.revision < held.revision:  # a slower tab's write landed late
            keeper.keep(held)
        elif theirs := keeper.open(stored, match):
            self._held = stored
            return theirs
        return match

    def _store_again(self) -> None:
        """The held game is not in storage, though nobody asked for that."""
        keeper, held = self.keeper, self._held
        if keeper.storage.holds_unreadable(game_key(self.game, held.id)):
            self._held = held = held._replace(id=fresh_id())  # a newer release has taken it over
        if held.unfinished:
            self._write(held)

    def _leave(self, for_id: str = "") -> None:
        latest = self.keeper.latest(self.game)
        id = self.id if self._has_game else latest and latest.id
        if id == for_id or not (left := id and self.keeper.save(self.game, id)):
            return
        if left.unfinished:
            self._left = left.id
        elif self._has_game and not left.winner:  # nobody has moved in it
            self.keeper.remove(left)

    def _write(self, save: Save) -> None:
        self.keeper.keep(save)
        self._hold(save)

    def _hold(self, save: Save) -> None:
        self._held, self._has_game = save, True
        self.keeper.keep_latest(
            self.game, Latest(save.id, {**save.settings, "first": self.starter})
        )
