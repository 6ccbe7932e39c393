"""Stages each picture of the manual in a new window. Name pictures to make only those."""

import os
import sys
import tempfile
from pathlib import Path

from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from sudoku_gui.ui import create_window

IMAGES = Path(__file__).parents[1] / "docs" / "images"
PUZZLE = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"


def conflict(window):
    QTest.keyClicks(window.bench.board, PUZZLE[:51] + "7" + PUZZLE[52:68])


PICTURES = [conflict]


def main():
    os.environ["SUDOKU_GUI_LANG"] = "en"
    application = QApplication([])
    for stage in PICTURES:
        if sys.argv[1:] and stage.__name__ not in sys.argv[1:]:
            continue
        with tempfile.TemporaryDirectory() as home:
            os.environ["SUDOKU_GUI_HOME"] = home
            window = create_window()
            window.show()
            window.activateWindow()
            QTest.qWaitForWindowActive(window)
            subject = stage(window) or window
            QTest.qWait(300)
            subject.grab().save(str(IMAGES / f"{stage.__name__}.png"))
            window.close()
    application.quit()


if __name__ == "__main__":
    main()
