"""What a file holds."""

from typing import NamedTuple

from sudoku_gui.editing.document import Document
from sudoku_gui.editing.history import History, Mode
from sudoku_gui.editing.position import Position


class Puzzle(NamedTuple):
    position: Position
    title: str = ""
    source: str = ""  # where it came from, or any note
    # Only the native format has these two.
    mode: Mode | None = None
    history: History | None = None

    def to_document(self) -> Document:
        if self.history and self.mode:
            return Document(self.history.copy(), self.mode)
        return Document.starting_at(self.position, self.mode)
