"""The way in for the window: OpenCV loads only when the worker runs one of these."""

import os
from collections.abc import Generator

from sudoku_gui.vision.sheet import Point, Reading, Sheet, Source


def scan(source: Source, page: int) -> Generator[tuple[int, int], None, Sheet]:
    _spare_the_other_cores()
    from sudoku_gui.vision import scanning

    return (yield from scanning.scan(source, page))


def rescan(
    source: Source, page: int, corners: tuple[Point, ...]
) -> Generator[tuple[int, int], None, Reading]:
    _spare_the_other_cores()
    from sudoku_gui.vision import scanning

    return (yield from scanning.rescan(source, page, corners))


def _spare_the_other_cores() -> None:
    """The matrices are small, so NumPy's threads would only spin. It asks once, on import."""
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
