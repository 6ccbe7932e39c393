"""Stages each picture of the manual in a new window. Name pictures to make only those."""

import os
import sys
import tempfile
from pathlib import Path

from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QListWidget

from sudoku_gui.ui import create_window
from sudoku_gui.ui.session import Session
from tests.vision.rendering import photo_of

IMAGES = Path(__file__).parents[1] / "docs" / "images"
PUZZLE = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"
MISPRINT = "..5..47.23..1.........8.36....75.6...9.....7...7.62....46.3.........1...9.38..5.."


def conflict(window):
    QTest.keyClicks(window.bench.board, PUZZLE[:51] + "7" + PUZZLE[52:68])


def slip(window):
    QTest.keyClicks(window.bench.board, MISPRINT)
    QTest.keySequence(window, "Ctrl+F")
    QTest.qWait(1500)
    next(view for view in window.findChildren(QListWidget) if view.isVisible()).setCurrentRow(0)


def library(window):
    session = window.bench.part(Session)
    for grid, title, source in (
        (MISPRINT, "Tuesday", "Has three solutions: a misprint?"),
        (PUZZLE[:45], "Copied on the train", ""),
        (PUZZLE, "Sunday", "Evening paper, page 24"),
    ):
        session.new()
        QTest.keyClicks(window.bench.board, grid)
        session.describe(title, source)
    QTest.keySequence(window, "Ctrl+L")
    for cell, digit in ((2, "4"), (3, "6"), (10, "7"), (40, "5")):
        window.bench.board.move_cursor(cell)
        QTest.keyClicks(window.bench.board, digit)
    QTest.keySequence(window, "Ctrl+B")
    QApplication.activeModalWidget().resize(700, 500)
    return QApplication.activeModalWidget()


def start(window, activity):
    next(action for action in window.actions() if action.text() == activity).trigger()


def why_not(window):
    QTest.keyClicks(window.bench.board, PUZZLE)
    window.bench.board.move_cursor(40)
    start(window, "Why not here?")


def classroom(window):
    start(window, "Lessons")
    QTest.keySequence(window, "F11")
    window.resize(1024, 768)
    for _ in range(3):
        QTest.keySequence(window, "PgDown")


def hint(window):
    QTest.keyClicks(window.bench.board, PUZZLE)
    QTest.keySequence(window, "Ctrl+L")
    for _ in range(3):
        QTest.keySequence(window, "Ctrl+I")
        QTest.qWait(800)


def review(window):
    answers = "..4....1." + ".7.....4." + "1...4...." + "." * 54
    window.furnish().files.opener.open(photo_of(PUZZLE, answers))
    QTest.qWait(4000)
    return QApplication.activeModalWidget()


PICTURES = [conflict, slip, library, why_not, classroom, hint, review]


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
            window.furnish()
            window.resize(1040, 720)
            subject = stage(window) or window
            QTest.qWait(300)
            subject.grab().save(str(IMAGES / f"{stage.__name__}.png"))
            subject.close()
            window.close()
    application.quit()


if __name__ == "__main__":
    main()
