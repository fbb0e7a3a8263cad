"""Build, serve and test Three Dice. `python3 build.py --help` lists the commands."""

import sys
from pathlib import Path

if __name__ == "__main__":
    if sys.version_info < (3, 11):  # noqa: UP036 (this line is for older ones)
        sys.exit("build.py: Three Dice needs Python 3.11 or newer; run it with one.")
    root = Path(__file__).resolve().parent
    sys.path[:0] = [str(root / "engine"), str(root / "site")]

    from builder.commands import main

    sys.exit(main())
