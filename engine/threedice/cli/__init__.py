"""The `threedice` command: reads the arguments and hands over to one function per command."""

import argparse
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import NoReturn

from threedice import __version__, daily, puzzle, start
from threedice.cli import reports
from threedice.cli.export import export
from threedice.cli.server import add_serving_options, serve
from threedice.cli.terminal import remark, silence
from threedice.dice import clean_seed
from threedice.errors import ThreeDiceError, quoted
from threedice.game import Game
from threedice.games import GAMES, LEVEL
from threedice.match import Match
from threedice.settings import UNSAID, left_off
from threedice.study import parted

_GAME_COMMANDS = {
    "play": "play a whole game and narrate it",
    "odds": "each seat's chance to win",
    "simulate": "play many games and show how long they took",
}


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise ThreeDiceError(message)


def _parser() -> argparse.ArgumentParser:
    parser = _Parser(
        prog="threedice",
        description="Centennial and Left Right Center. With no command, serves the games.",
    )
    parser.add_argument("--version", action="version", version=f"%(prog)s {__version__}")
    add_serving_options(parser)
    parser.add_argument("--no-browser", action="store_true", help="do not open a browser")
    commands = parser.add_subparsers(dest="command", metavar="COMMAND")
    exporting = commands.add_parser("export", help="write the static site to a folder")
    exporting.add_argument("folder", metavar="DIR", type=Path)
    dailies = commands.add_parser("daily", help="the seed and par of a day's daily")
    dailies.add_argument("--date", metavar="YYYY-MM-DD", help="default today")
    dailies.add_argument("--json", action="store_true", help="print JSON")
    puzzles = commands.add_parser("puzzle", help="a puzzle's throws and its best route")
    puzzles.add_argument("--seed", help="the same seed gives the same puzzle")
    puzzles.add_argument("--level", default=LEVEL.default, metavar="N", help="1 to 4; default 3")
    puzzles.add_argument("--json", action="store_true", help="print JSON")
    for command, about in _GAME_COMMANDS.items():
        games = commands.add_parser(command, help=about, description=about).add_subparsers(
            dest="game", metavar="GAME", required=True
        )
        for game in GAMES.values():
            options = games.add_parser(game.name, help=game.title, allow_abbrev=False)
            formats = options.add_mutually_exclusive_group()
            formats.add_argument("--json", action="store_true", help="print JSON")
            if command == "simulate":
                formats.add_argument("--csv", action="store_true", help="print a row for each game")
                options.add_argument(
                    "--games", type=int, default=10_000, metavar="N", help="default 10000"
                )
            _add_game_options(options, game)
    return parser


def _add_game_options(options: argparse.ArgumentParser, game: Game) -> None:
    options.add_argument("--seed", help="the same seed gives the same dice")
    helps = {}
    for setting in game.settings:
        if not setting.page_only:
            what = f"{1 - int(setting.default)} for " if setting.is_switch else ""
            usual = "as --mode says" if setting.default == UNSAID else setting.default
            helps[setting.name] = f"{what}{setting.label} ({setting.allows}; default {usual})"
    position = game.study.position
    for name, about in position.items():
        helps[name] = f"{helps[name]}; or {about}" if name in helps else about
    for name, about in helps.items():
        words = "+" if name in position else 1  # a shell splits “1, 0, 5”
        options.add_argument(
            f"--{name}", dest=f"setting_{name}", nargs=words, metavar="VALUE", help=about
        )


def _match(arguments: argparse.Namespace) -> Match:
    given = {
        name.removeprefix("setting_"): " ".join(value)
        for name, value in vars(arguments).items()
        if name.startswith("setting_") and value is not None
    }
    match = start(arguments.game, arguments.seed, **given)
    for reason in left_off(
        match.game.settings, {**parted(match.game, given)[0], "players": match.players}
    ):
        remark(f"threedice: {reason}")
    if arguments.command != "odds":
        _remark_on_no_seed(arguments.seed, match.seed)
    return match


def _remark_on_no_seed(given: str | None, used: str) -> None:
    if given is not None and not clean_seed(given):
        remark(
            f"threedice: --seed {quoted(given)} is no seed once spaces and punctuation are "
            f"dropped, so the dice are random (seed {used})"
        )


def _built_site() -> Path:
    """Inside the package when installed from the wheel, else in a checkout's dist/."""
    package = Path(__file__).resolve().parents[1]
    for site in (package / "site", package.parent.parent / "dist" / "site"):
        if (site / "index.html").is_file():
            return site
    raise ThreeDiceError("the site is not built; run python3 build.py in the checkout")


def _run(arguments: argparse.Namespace) -> None:
    if arguments.command is None:
        serve(_built_site(), arguments.host, arguments.port, not arguments.no_browser)
    elif arguments.command == "export":
        print(f"Wrote {export(_built_site(), arguments.folder)} files to {arguments.folder}")
    elif arguments.command == "daily":
        print(reports.daily(daily(arguments.date), arguments.json))
    elif arguments.command == "puzzle":
        dealt = puzzle(arguments.seed, arguments.level)
        _remark_on_no_seed(arguments.seed, dealt.seed)
        print(reports.puzzle(dealt, arguments.json))
    elif arguments.command == "play":
        print(reports.play(_match(arguments), arguments.json))
    elif arguments.command == "odds":
        print(reports.odds(_match(arguments), arguments.json))
    elif arguments.csv:
        match = _match(arguments)
        for row in reports.rows(match, arguments.games):
            print(row, flush=True)
        if arguments.seed is None:
            remark(f"threedice: --seed {match.seed} gives these games again")
    else:
        print(reports.simulation(_match(arguments), arguments.games, arguments.json))
    sys.stdout.flush()


def main(argv: Sequence[str] | None = None) -> int:
    if hasattr(sys.stdout, "reconfigure"):
        sys.stdout.reconfigure(errors="replace")  # a seed may hold what the terminal cannot show
    try:
        _run(_parser().parse_args(argv))
    except BrokenPipeError:  # the reader, such as `head`, has seen enough
        silence(sys.stdout)
    except (ThreeDiceError, OSError) as error:
        remark(f"threedice: {error}")
        return 2
    except KeyboardInterrupt:
        return 130
    return 0
