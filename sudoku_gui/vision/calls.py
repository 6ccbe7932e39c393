"""Scanning jobs that the window can import: OpenCV loads only when one of them runs."""

import os
from collections.abc import Generator

from sudoku_gui.core.rules import Rules
from sudoku_gui.vision.sheet import Point, Reading, Sheet, Source


def scan(
    source: Source, page: int, rules: Rules | None = None
) -> Generator[tuple[int, int], None, Sheet]:
    _limit_blas_threads()
    from sudoku_gui.vision import pictures, scanning

    with pictures.naming_lack_of_memory():
        return (yield from scanning.scan(source, page, rules))


def rescan(
    source: Source, page: int, corners: tuple[Point, ...], rules: Rules | None = None
) -> Generator[tuple[int, int], None, Reading]:
    _limit_blas_threads()
    from sudoku_gui.vision import pictures, scanning

    with pictures.naming_lack_of_memory():
        return (yield from scanning.rescan(source, page, corners, rules))


def _limit_blas_threads() -> None:
    """The matrices are too small to gain from threads. This must run before NumPy is imported."""
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
