"""An INPUT: a path, ``-`` for standard input, or the puzzle itself."""

import os
import sys
from pathlib import Path

from sudoku_gui.formats import ReadError
from sudoku_gui.i18n import _


def input_help() -> str:
    return _("a file, - for standard input, or the puzzle itself")


def read_input(source: str) -> str:
    try:
        if source == "-":
            return sys.stdin.buffer.read().decode("utf-8-sig")
        if os.path.exists(source) or any(character.isalpha() for character in source):  # noqa: PTH110
            return Path(source).read_text(encoding="utf-8-sig")
    except (OSError, UnicodeError) as error:
        message = _("Cannot read {path}: {reason}.")
        reason = error.strerror if isinstance(error, OSError) else _("it is not UTF-8 text")
        raise ReadError(message.format(path=source, reason=reason)) from error
    return source
