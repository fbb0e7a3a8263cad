"""Chooses the program for an address. Only the game itself is imported ahead of need."""

from shell.games import side_program
from shell.keeper import Keeper
from shell.messages import Message, Program
from shell.programs.play import Play
from threedice.errors import ThreeDiceError
from threedice.games import find_game
from threedice.links import Link, read_link


def open_page(start: Message, keeper: Keeper) -> Program:
    page, (address, query, own) = start.value, start.texts
    game, link = find_game(page.partition("/")[0]), Link()
    try:
        link = read_link(game, query)
        if link.replay is not None and page == game.name:
            from shell.programs.replay import Replay

            return Replay(game, link.replay, keeper, address)
    except ThreeDiceError as error:
        kind = "link" if link.replay is None else "replay link"
        link = Link()
        keeper.notices.append(f"This {kind} cannot be opened: {error}. Your games are untouched.")
    if page != game.name:
        return side_program(page, link, keeper)
    return Play(game, link, own, query.endswith("#again"), keeper, address)
