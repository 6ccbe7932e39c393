"""A document, as the 9 x 9 table that views and screen readers see."""

from PySide6.QtCore import (
    QAbstractTableModel,
    QModelIndex,
    QObject,
    QPersistentModelIndex,
    Qt,
    Signal,
)

from sudoku_gui.core.geometry import COLUMN_OF, ROW_OF, Cell, cell_at
from sudoku_gui.core.validator import Conflict
from sudoku_gui.editing import moves
from sudoku_gui.editing.document import Change, Document
from sudoku_gui.editing.history import Mode
from sudoku_gui.wording.cells import cell_description

Index = QModelIndex | QPersistentModelIndex
ROOT = QModelIndex()

_Role = Qt.ItemDataRole
_DIGIT_OF_TEXT = {"": 0} | {str(digit): digit for digit in range(10)}


def cell_of(index: Index) -> Cell:
    return cell_at(index.row(), index.column())


class GridModel(QAbstractTableModel):
    edited = Signal(object)  # a Change
    replaced = Signal()  # by another document
    changed = Signal()  # after an edit, and when another document takes this one's place

    def __init__(self, document: Document, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.document = document
        self.conceals_conflicts = False
        document.listeners.append(self._relay)

    def set_document(self, document: Document) -> None:
        self.document.listeners.remove(self._relay)
        self.document = document
        document.listeners.append(self._relay)
        self._relay_all()

    def conceal_conflicts(self, on: bool) -> None:
        """For a quiz, whose answer must be neither shown nor spoken."""
        if on != self.conceals_conflicts:
            self.conceals_conflicts = on
            self._relay_all()

    @property
    def shown_conflicts(self) -> list[Conflict]:
        return [] if self.conceals_conflicts else self.document.validator.conflicts

    def index_of(self, cell: Cell) -> QModelIndex:
        return self.index(ROW_OF[cell], COLUMN_OF[cell])

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else 9

    def columnCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else 9

    def flags(self, index: Index) -> Qt.ItemFlag:
        flags = super().flags(index)
        if index.isValid() and not self._is_locked(cell_of(index)):
            flags |= Qt.ItemFlag.ItemIsEditable
        return flags

    def data(self, index: Index, role: int = _Role.DisplayRole) -> str | None:
        if not index.isValid():
            return None
        position, cell = self.document.position, cell_of(index)
        if role in (_Role.DisplayRole, _Role.EditRole):
            return str(position.digit(cell) or "")
        if role == _Role.AccessibleTextRole:
            return cell_description(position, cell, self.shown_conflicts)
        return None

    def setData(self, index: Index, value: object, role: int = _Role.EditRole) -> bool:
        digit = _DIGIT_OF_TEXT.get("" if value is None else str(value))
        if role != _Role.EditRole or digit is None or not index.isValid():
            return False
        position, cell = self.document.position, cell_of(index)
        if self._is_locked(cell):
            return False
        if self.document.mode is Mode.CLUES:
            self.document.apply(moves.set_clues(position, {cell: digit}))
        elif digit:
            self.document.apply(moves.write_answer(position, cell, digit))
        else:
            self.document.apply(moves.erase_answer(position, cell))
        return True

    def _is_locked(self, cell: Cell) -> bool:
        return self.document.mode is Mode.SOLVE and bool(self.document.position.givens[cell])

    def _relay_all(self) -> None:
        self.dataChanged.emit(self.index(0, 0), self.index(8, 8))
        self.replaced.emit()
        self.changed.emit()

    def _relay(self, change: Change) -> None:
        if cells := change.recoloured.union(change.edited):
            rows, columns = [ROW_OF[cell] for cell in cells], [COLUMN_OF[cell] for cell in cells]
            first, last = self.index(min(rows), min(columns)), self.index(max(rows), max(columns))
            self.dataChanged.emit(first, last)
        self.edited.emit(change)
        self.changed.emit()
