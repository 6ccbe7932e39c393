"""The way in for the window: OpenCV loads only when the worker runs one of these."""

from collections.abc import Generator

from sudoku_gui.vision.sheet import Point, Reading, Sheet, Source


def scan(source: Source, page: int) -> Generator[tuple[int, int], None, Sheet]:
    from sudoku_gui.vision import scanning

    return (yield from scanning.scan(source, page))


def rescan(
    source: Source, page: int, corners: tuple[Point, ...]
) -> Generator[tuple[int, int], None, Reading]:
    from sudoku_gui.vision import scanning

    return (yield from scanning.rescan(source, page, corners))
