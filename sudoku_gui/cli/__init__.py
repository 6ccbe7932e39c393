"""The ``sudoku-gui`` command."""

import os
import sys
from collections.abc import Sequence

from sudoku_gui.cli.status import UNREADABLE
from sudoku_gui.cli.window import open_window

_INTERRUPTED = 130


def main(arguments: Sequence[str] | None = None) -> int:
    arguments = sys.argv[1:] if arguments is None else list(arguments)
    if not arguments:
        return open_window(None)  # the usual launch does not wait for the parser to load

    from sudoku_gui.cli.parser import run

    try:
        return run(arguments)
    except KeyboardInterrupt:
        return _INTERRUPTED
    except BrokenPipeError:
        # The reader, such as ``head``, has had enough; Python must not flush again at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return UNREADABLE
