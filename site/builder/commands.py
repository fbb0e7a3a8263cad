"""build.py's command line. Each command is imported once its packages are installed."""

import argparse
import os
import subprocess
import sys
from urllib.parse import urlsplit

from builder import environment
from builder.paths import DIST, ENGINE, ROOT, SITE
from builder.tools import BuildError
from runtime.errors import PatchError
from threedice.cli.server import add_serving_options, listen, serve
from threedice.errors import ThreeDiceError


def _site_url(text: str) -> str:
    parts = urlsplit(text.strip())
    if parts.scheme not in ("http", "https") or not parts.netloc or parts.query or parts.fragment:
        raise argparse.ArgumentTypeError(f"{text!r} is no address like https://example.org/dice/")
    return parts.geturl().removesuffix("index.html").rstrip("/") + "/"


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="python3 build.py", description="With no command, builds the site into dist/site/."
    )
    parser.set_defaults(groups=[], all_browsers=False, site_url="")
    commands = parser.add_subparsers(dest="command", metavar="COMMAND")
    add_serving_options(commands.add_parser("serve", help="build, then serve the site"))
    test = commands.add_parser(
        "test",
        help="lint, check types and run the tests",
        epilog="Other arguments go to pytest, which then runs alone.",
    )
    test.add_argument("--all-browsers", action="store_true", help="play in Firefox and WebKit too")
    test.set_defaults(groups=["browser", "test"])
    for each in (parser, test):
        each.add_argument(
            "--site-url",
            type=_site_url,
            default=argparse.SUPPRESS,
            metavar="URL",
            help="where the site will be published, for the picture in link previews",
        )
    bench = commands.add_parser("bench", help="measure the start and the taps beside baselines")
    bench.add_argument("--rounds", type=int, default=5, help="of each measurement; default 5")
    bench.add_argument(
        "--only",
        choices=("start", "changes", "dealing", "taps", "rivals", "long", "years", "commands"),
        help="one part of it",
    )
    bench.set_defaults(groups=["browser"])
    shots = commands.add_parser("screenshots", help="make the README's pictures")
    shots.set_defaults(groups=["browser"])
    words = commands.add_parser("words", help="bring the translators' .po files up to date")
    words.add_argument("language", nargs="?", default="", help="the code of one to add, such as fr")
    return parser


def _hand_over(*arguments: str) -> int:
    """Become the virtual environment's Python, so that a signal reaches what is really running."""
    command = [str(environment.VENV_PYTHON), *arguments]
    sys.stdout.flush()
    if os.name != "nt":
        os.execv(command[0], command)
    return subprocess.call(command)


def _run(arguments: argparse.Namespace, for_pytest: list[str]) -> int:
    if arguments.command == "serve":  # a taken port is told before the build, not after it
        listen(DIST, arguments.host, arguments.port).server_close()
    environment.check_node()
    others = ["other-browsers"] if arguments.all_browsers else []
    environment.prepare_venv(["build", *arguments.groups, *others])
    if not environment.in_venv():
        return _hand_over(str(ROOT / "build.py"), *sys.argv[1:])

    if arguments.command == "words":
        from builder.catalogues import update_catalogues

        update_catalogues(arguments.language)
        return 0

    from builder.assemble import build

    build(DIST, arguments.site_url)
    if arguments.command == "serve":
        serve(DIST, arguments.host, arguments.port, open_browser=False)
    elif arguments.command == "test":
        from builder.checks import check

        return check(arguments.all_browsers, for_pytest)
    elif arguments.command == "bench":
        from builder.browsers import ensure_browser

        ensure_browser()
        os.environ["PYTHONPATH"] = os.pathsep.join(map(str, (ENGINE, SITE, ROOT / "tests")))
        return _hand_over("-m", "benchmarks", str(arguments.rounds), arguments.only or "")
    elif arguments.command == "screenshots":
        from builder.screenshots import take_screenshots

        take_screenshots()
    return 0


def main() -> int:
    parser = _parser()
    arguments, rest = parser.parse_known_args()
    if rest and arguments.command != "test":
        parser.error(f"unrecognized arguments: {' '.join(rest)}")
    try:
        return _run(arguments, rest)
    except (BuildError, PatchError, ThreeDiceError) as error:
        print(f"build.py: {error}", file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return 130
