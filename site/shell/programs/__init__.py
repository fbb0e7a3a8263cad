"""Chooses the program for an address. Only the game itself is imported ahead of need."""

from shell.games import side_program
from shell.keeper import Keeper
from shell.messages import Message, Program
from shell.programs.play import Play
from threedice.errors import ThreeDiceError
from threedice.games import find_game
from threedice.links import Link, read_link


def open_page(start: Message, keeper: Keeper) -> tuple[Program, list[str]]:
    """The program, and what was wrong with the link if anything was."""
    page, (address, query, own) = start.value, start.texts
    if "/" in page:
        return side_program(page, keeper), []
    game = find_game(page)
    link, problems = Link(), []
    try:
        link = read_link(game, query)
        if link.replay is not None:
            from shell.programs.replay import Replay

            return Replay(game, link.replay, keeper, address), []
    except ThreeDiceError as error:
        kind = "link" if link.replay is None else "replay link"
        link = Link()
        problems.append(f"This {kind} cannot be opened: {error}. Your games are untouched.")
    return Play(game, link, own, keeper, address), problems
