"""Unlimited undo and redo, as a list of immutable positions."""

from collections.abc import Iterable
from enum import StrEnum
from typing import NamedTuple

from sudoku_gui.editing.position import Position


class Mode(StrEnum):
    CLUES = "clues"
    SOLVE = "solve"


class Moment(NamedTuple):
    position: Position
    mode: Mode  # in which the move to this position was made


class History:
    def __init__(self, moments: Iterable[Moment], index: int | None = None) -> None:
        self.moments = list(moments)
        self.index = len(self.moments) - 1 if index is None else index

    @property
    def present(self) -> Moment:
        return self.moments[self.index]

    @property
    def can_undo(self) -> bool:
        return self.index > 0

    @property
    def can_redo(self) -> bool:
        return self.index < len(self.moments) - 1

    def copy(self) -> "History":
        return History(self.moments, self.index)

    def push(self, moment: Moment) -> None:
        """Make this the present, in place of whatever could have been redone."""
        self.index += 1
        self.moments[self.index :] = [moment]
