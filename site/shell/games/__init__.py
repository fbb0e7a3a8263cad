"""Finds a game's part of the page by its name, so that a page imports only its own game."""

from functools import cache
from importlib import import_module
from typing import cast

from shell.keeper import Keeper
from shell.messages import Program
from shell.views.view import View
from threedice.game import Game
from threedice.links import Link


@cache
def _view(name: str) -> View:
    return cast(View, import_module(f"shell.games.{name}.view").VIEW)


def view_of(game: Game) -> View:
    return _view(game.name)


def side_program(page: str, link: Link, keeper: Keeper) -> Program:
    """The program of a side page: `lcr/dice` is run by `shell.games.lcr.dice`."""
    module = import_module(f"shell.games.{page.replace('/', '.')}")
    return cast(Program, module.program(link, keeper))
