"""The one way in: files, streams and pastes all become puzzles here."""

from collections.abc import Iterator
from pathlib import Path
from typing import BinaryIO

from sudoku_gui.editing.position import Position
from sudoku_gui.formats.errors import ReadError
from sudoku_gui.formats.puzzle import Puzzle
from sudoku_gui.formats.text import read_grid
from sudoku_gui.i18n import _

SIZE_LIMIT = 64 * 1024 * 1024


def read_puzzles(data: bytes | str) -> Iterator[Puzzle | ReadError]:
    text = data if isinstance(data, str) else data.decode("utf-8-sig", "replace")
    if text.lstrip().startswith("{"):
        import json

        from sudoku_gui.formats.native import read_native

        yield read_native(json.loads(text))
    elif all(len(line) == 81 for line in text.split() or [""]):
        yield from (Puzzle(Position(read_grid(line))) for line in text.split())
    else:
        yield Puzzle(Position(read_grid(text)))


def read_file(path: Path) -> bytes:
    try:
        with path.open("rb") as stream:
            return read_stream(stream)
    except OSError as error:
        message = _("Cannot read {path}: {reason}.")
        raise ReadError(message.format(path=path, reason=error.strerror)) from error


def read_stream(stream: BinaryIO) -> bytes:
    data = stream.read(SIZE_LIMIT + 1)
    if len(data) > SIZE_LIMIT:
        raise ReadError(_("This is larger than 64 MiB, too large for a file of puzzles."))
    return data


def estimate_count(data: bytes | str) -> int:
    return max(1, len(data) // 82)
