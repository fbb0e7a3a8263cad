"""One tab's hold on its saved game, while other tabs may be playing the same one."""

from shell.keeper import Keeper, game_key
from threedice.fresh import fresh_id, fresh_seed
from threedice.game import Game
from threedice.keeping.evening import Evening, Win
from threedice.keeping.record import fingerprint
from threedice.keeping.saves import Save
from threedice.keeping.shelf import Latest, continued_by
from threedice.links import Link
from threedice.match import Match


class Session:
    def __init__(self, keeper: Keeper, game: Game) -> None:
        self.keeper = keeper
        self.game = game
        self._held: Save | None = None
        self._text: str | None = None  # the held save as it was last seen in storage

    @property
    def id(self) -> str:
        return self._held.id if self._held else ""

    def open_link(self, link: Link, own: str = "") -> Match:
        """Continue the game that a link means, or start it."""
        latest = self.keeper.latest(self.game)
        saves = self.keeper.saves(self.game)
        while save := continued_by(link, saves, latest.id if latest else "", own):
            if match := self.resume(save):
                return match
            saves.remove(save)
        settings = link.settings or (latest.settings if latest else {})
        match = Match.begin(self.game, settings, link.seed, fresh_seed())
        self.begin(match)
        return match

    def resume(self, save: Save) -> Match | None:
        if match := self._adopt(save):
            self.keeper.keep_latest(self.game, Latest(save.id, save.settings))
        return match

    def begin(self, match: Match, instead: bool = False) -> None:
        """Hold a new game. `instead` drops the unfinished one that it starts over."""
        if instead and self._held and self._held.unfinished:
            self.keeper.storage.remove(game_key(self.game, self.id))
        self._write(Save.of(match, fresh_id(), 0, self.keeper.now()))
        self.keeper.make_room(self.game, self.id)

    def keep(self, match: Match, winner_name: str) -> None:
        before = self._held
        if before is None:
            raise RuntimeError("no game is held")
        # The result goes first: if the page dies in between, a repeated last turn counts nothing.
        if match.winner or before.winner:
            self._count(match, winner_name)
        was_kept = before.entries and self._text is not None
        self._write(Save.of(match, before.id, before.revision + 1, self.keeper.now()))
        if not was_kept:
            self.keeper.make_room(self.game, self.id)

    def catch_up(self, match: Match) -> Match:
        """The game as storage has it, if another tab has moved it on; else `match` itself."""
        held, key = self._held, game_key(self.game, self.id)
        text = self.keeper.storage.text(key)
        if held is None or (text == self._text and text is not None):
            return match
        stored = self.keeper.save(self.game, held.id)
        if stored and stored.revision < held.revision:  # a slower tab's write landed late
            self._text = self.keeper.keep(held)
            return match
        if stored is None and self.keeper.storage.text(key) is not None:
            self._held = held._replace(id=fresh_id())  # a newer release has taken that save over
        elif stored is None and held.seed:  # another tab may have started the same link over
            stored = continued_by(Link(held.seed, held.settings), self.keeper.saves(self.game), "")
        self._text = None
        return (stored and self._adopt(stored, match)) or match

    def _adopt(self, save: Save, known: Match | None = None) -> Match | None:
        if match := self.keeper.open(save, known):
            self._held = save
            self._text = self.keeper.storage.text(game_key(self.game, save.id))
        return match

    def _write(self, save: Save) -> None:
        self._held, self._text = save, self.keeper.keep(save)
        self.keeper.keep_latest(self.game, Latest(save.id, save.settings))

    def _count(self, match: Match, winner_name: str) -> None:
        keeper = self.keeper
        record = keeper.record(self.game)
        if (counted := record.counting(match, keeper.now())) is not record:
            keeper.keep_record(self.game, counted)
        if match.settings["mode"] == "device":
            game, evening = fingerprint(match) if match.seed else self.id, keeper.evening()
            won = Evening((Win(game, winner_name, keeper.now()),))
            keeper.keep_evening(evening.merged(won) if match.winner else evening.without(game))
