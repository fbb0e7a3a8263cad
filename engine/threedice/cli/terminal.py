"""Standard error, whose reader may have gone while the real output is still wanted."""

import os
import sys
from typing import TextIO


def remark(text: str, end: str = "\n") -> None:
    try:
        print(text, end=end, file=sys.stderr, flush=True)
    except BrokenPipeError:
        silence(sys.stderr)


def silence(stream: TextIO) -> None:
    """Python flushes its streams as it exits, and would trip over the broken pipe again."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
