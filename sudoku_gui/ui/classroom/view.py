"""Turns the main window into the classroom view, and back. The board stays the same board."""

from typing import TYPE_CHECKING, cast

from PySide6.QtCore import QObject, Qt

from sudoku_gui.i18n import _
from sudoku_gui.ui.classroom.caption import Caption
from sudoku_gui.ui.classroom.chalk import Chalk
from sudoku_gui.ui.classroom.controls import Controls
from sudoku_gui.ui.stage import Stage
from sudoku_gui.ui.workbench import Workbench
from sudoku_gui.wording.conflicts import conflict_sentence
from sudoku_gui.wording.names import sentences

if TYPE_CHECKING:
    from sudoku_gui.ui.window import MainWindow

_CAPTION_SHARE = 0.16  # of the window's height


class Classroom(QObject):
    def __init__(self, bench: Workbench) -> None:
        super().__init__(bench)
        self._bench, self._stage = bench, bench.part(Stage)
        self._window = cast("MainWindow", bench.window)
        self._is_on = False
        self._chalk = Chalk(bench)
        self._caption = Caption(bench.appearance)
        self._controls = Controls(bench, self._chalk, self.toggle)
        self._controls.hide()
        self._window.beside_board.addWidget(self._controls)
        self._window.below_board.addWidget(self._caption)
        self._stage.changed.connect(self._refresh)
        bench.changed.connect(self._refresh)
        bench.board.cursor_moved.connect(self._refresh)
        bench.warned.connect(self._show_remark)
        bench.told.connect(self._show_remark)
        bench.model.replaced.connect(self._chalk.wipe)
        bench.resized.connect(self._fit)

    def toggle(self) -> None:
        window, self._is_on = self._window, not self._is_on
        self._fit()
        for part in (window.menuBar(), window.toolbar, window.side, window.statusBar()):
            part.setVisible(not self._is_on)
        self._caption.setVisible(self._is_on)
        self._controls.setVisible(self._is_on)
        full, state = Qt.WindowState.WindowFullScreen, window.windowState()
        window.setWindowState(state | full if self._is_on else state & ~full)
        self._chalk.wipe()
        self._refresh()
        self._bench.board.setFocus()

    def _fit(self) -> None:
        if self._is_on:
            self._caption.setFixedHeight(round(self._window.height() * _CAPTION_SHARE))
            self._controls.fit_width()

    def _refresh(self) -> None:
        if self._is_on:
            self._caption.setText(_on_few_lines(self._stage.caption) or self._verdict())
            self._controls.show_activity(self._stage.offers, self._stage.exhibit)

    def _show_remark(self, sentence: str) -> None:
        if sentence:
            self._caption.setText(sentence)

    def _verdict(self) -> str:
        document = self._bench.document
        if conflicts := document.validator.conflicts:
            return sentences(conflict_sentence(conflict) for conflict in conflicts[:2])
        if document.is_complete:
            return _("Complete and correct")
        return _("Each digit may appear only once in a row, a column or a box.")


def _on_few_lines(caption: str) -> str:
    """The strip is wide and low, so only the first line break is kept."""
    first, *rest = caption.split("\n")
    return f"{first}\n{sentences(rest)}".strip()
