"""Each game's view. One is imported only when it is asked for: a page downloads only its own."""

from collections.abc import Iterator, Mapping
from importlib import import_module

from app.table.game_view import GameView
from threedice.games import GAMES


class _Views(Mapping[str, GameView]):
    def __getitem__(self, name: str) -> GameView:
        view: GameView = import_module(f"games.{GAMES[name].name}").VIEW
        return view

    def __iter__(self) -> Iterator[str]:
        return iter(GAMES)

    def __len__(self) -> int:
        return len(GAMES)


VIEWS = _Views()
