"""A progress line on standard error, when that is a terminal and the work is long."""

import sys
import time
from collections.abc import Callable
from functools import cache

from sudoku_gui.i18n import _

_PATIENCE, _INTERVAL = 0.4, 0.1  # seconds


class Progress:
    def __init__(self, total: Callable[[], int]) -> None:
        self._total = cache(total)
        self._done = 0
        self._shown = ""
        self._is_wanted = sys.stderr is not None and sys.stderr.isatty()
        self._due = time.monotonic() + _PATIENCE

    def advance(self) -> None:
        self._done += 1
        if self._is_wanted and (now := time.monotonic()) >= self._due:
            self._due = now + _INTERVAL
            total = max(self._total(), self._done)
            line = _("{done} of {total} ({percent}%)")
            self._write(
                line.format(done=self._done, total=total, percent=100 * self._done // total)
            )

    def clear(self) -> None:
        """Make way for other output."""
        if self._shown:
            self._write("")

    def _write(self, line: str) -> None:
        sys.stderr.write(f"\r{' ' * 2 * len(self._shown)}\r{line}")  # some characters are wide
        sys.stderr.flush()
        self._shown = line
