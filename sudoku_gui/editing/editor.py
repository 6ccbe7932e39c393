"""What each key does in each mode, and where the cursor goes next."""

from collections.abc import Sequence
from enum import Enum, auto
from typing import NamedTuple

from sudoku_gui.core.geometry import CELLS, COLUMN_OF, LAST_CELL, ROW_OF, ROWS, Cell, cell_at
from sudoku_gui.editing import moves
from sudoku_gui.editing.document import Document
from sudoku_gui.editing.history import Mode


class Verb(Enum):
    DIGIT = auto()
    MARK = auto()
    BLANK = auto()
    BACKSPACE = auto()
    DELETE = auto()
    NEXT_ROW = auto()
    SHIFT_RIGHT = auto()
    SHIFT_LEFT = auto()
    SHIFT_ALL_RIGHT = auto()
    SHIFT_ALL_LEFT = auto()
    TOGGLE_NOTES = auto()
    UNDO = auto()
    REDO = auto()


class Command(NamedTuple):
    """A gesture, whether it came from a key, the keypad or a menu."""

    verb: Verb
    digit: int = 0


class Remark(Enum):
    """Something about a command that the board alone would not make plain."""

    CLUE_IS_LOCKED = auto()
    CELL_IS_FILLED = auto()
    ANSWER_IS_KEPT = auto()
    ANSWER_COVERED = auto()
    CLUE_PUSHED_OUT = auto()
    LAST_CELL_TYPED = auto()
    LAST_CELL_RETYPED = auto()

    @property
    def is_loss(self) -> bool:
        return self in (Remark.ANSWER_COVERED, Remark.CLUE_PUSHED_OUT, Remark.LAST_CELL_RETYPED)


class Editor:
    def __init__(self, document: Document, cursor: Cell = 0) -> None:
        self.document = document
        self.cursor = cursor
        self.notes_on = False
        self._just_typed: Cell | None = None

    def move_to(self, cell: Cell) -> None:
        if cell != self.cursor:
            self.cursor = cell
            self._just_typed = None

    def perform(self, command: Command) -> Remark | None:
        just_typed, self._just_typed = self._just_typed, None
        if command.verb in (Verb.UNDO, Verb.REDO):
            self._travel(forwards=command.verb is Verb.REDO)
            return None
        if self.document.mode is Mode.CLUES:
            return self._edit_clues(command, just_typed)
        return self._edit_answers(command)

    def _travel(self, *, forwards: bool) -> None:
        """Undo or redo, and put the cursor where typing would carry on."""
        edited = self.document.redo() if forwards else self.document.undo()
        if len(edited) == 1:
            self.cursor = edited[0]
            if forwards and self.document.position.givens[self.cursor]:
                self._advance()

    def _edit_clues(self, command: Command, just_typed: Cell | None) -> Remark | None:
        position, cell = self.document.position, self.cursor
        match command.verb:
            case Verb.DIGIT | Verb.BLANK:
                self._set_clue(cell, command.digit)
                self._advance()
                if cell == LAST_CELL:
                    again = just_typed == LAST_CELL
                    return Remark.LAST_CELL_RETYPED if again else Remark.LAST_CELL_TYPED
                if position.entries[cell] and command.digit:
                    return Remark.ANSWER_COVERED
            case Verb.BACKSPACE:
                last_is_typed = just_typed == LAST_CELL or position.givens[LAST_CELL]
                if not (cell == LAST_CELL and last_is_typed):
                    self.cursor = max(cell - 1, 0)
                self._set_clue(self.cursor, 0)
            case Verb.DELETE:
                self._set_clue(cell, 0)
                if position.entries[cell]:
                    return Remark.ANSWER_IS_KEPT
            case Verb.NEXT_ROW:
                self._next_row(just_typed)
            case Verb.SHIFT_RIGHT | Verb.SHIFT_LEFT:
                rest_of_row = ROWS[ROW_OF[cell]].cells[COLUMN_OF[cell] :]
                return self._shift(rest_of_row, right=command.verb is Verb.SHIFT_RIGHT)
            case Verb.SHIFT_ALL_RIGHT | Verb.SHIFT_ALL_LEFT:
                return self._shift(CELLS[cell:], right=command.verb is Verb.SHIFT_ALL_RIGHT)
        return None

    def _shift(self, cells: Sequence[Cell], *, right: bool) -> Remark | None:
        before = self.document.position
        self.document.apply(moves.shift_clues(before, cells, right=right))
        if right and before.givens[cells[-1]]:
            return Remark.CLUE_PUSHED_OUT
        return Remark.ANSWER_COVERED if before.entries != self.document.position.entries else None

    def _edit_answers(self, command: Command) -> Remark | None:
        position, cell = self.document.position, self.cursor
        match command.verb:
            case Verb.TOGGLE_NOTES:
                self.notes_on = not self.notes_on
                return None
            case Verb.DIGIT if not self.notes_on:
                self.document.apply(moves.write_answer(position, cell, command.digit))
            case Verb.DIGIT | Verb.MARK:
                if position.entries[cell]:
                    return Remark.CELL_IS_FILLED
                self.document.apply(moves.toggle_mark(position, cell, command.digit))
            case Verb.BLANK | Verb.BACKSPACE | Verb.DELETE:
                self.document.apply(moves.erase_answer(position, cell))
            case _:
                return None
        return Remark.CLUE_IS_LOCKED if position.givens[cell] else None

    def _set_clue(self, cell: Cell, digit: int) -> None:
        self.document.apply(moves.set_clues(self.document.position, {cell: digit}))

    def _advance(self) -> None:
        self._just_typed = self.cursor
        self.cursor = min(self.cursor + 1, LAST_CELL)

    def _next_row(self, just_typed: Cell | None) -> None:
        just_wrapped = just_typed is not None and COLUMN_OF[just_typed] == 8
        if not just_wrapped and ROW_OF[self.cursor] < 8:
            self.cursor = cell_at(ROW_OF[self.cursor] + 1, 0)
