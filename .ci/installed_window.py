"""Use the installed package's window, to prove that the wheel holds all that it needs."""

import sys
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QTableView

import sudoku_gui
from sudoku_gui.ui import create_window

assert Path(sudoku_gui.__file__).is_relative_to(sys.prefix), "this is not the installed copy"
application = QApplication([])
window = create_window()
window.show()
assert QTest.qWaitForWindowExposed(window)

board = window.findChild(QTableView, "board")
QTest.keyClicks(board, "55")
assert "conflict" in board.model().index(0, 0).data(Qt.ItemDataRole.AccessibleTextRole)
assert not window.windowIcon().pixmap(32).isNull(), "the icon is missing"
window.close()
