"""The status bar: a remark about the last thing done, or else a tip for the mode."""

from PySide6.QtWidgets import QSizePolicy, QStatusBar

from sudoku_gui.editing.history import Mode
from sudoku_gui.i18n import _
from sudoku_gui.ui.widgets.basics import Text
from sudoku_gui.ui.workbench import Workbench


class StatusBar(QStatusBar):
    def __init__(self, bench: Workbench) -> None:
        super().__init__()
        self._bench = bench
        self._line = Text(self._tip(), "muted")
        self._line.setWordWrap(False)
        self._line.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.setSizeGripEnabled(False)
        self.setContentsMargins(14, 0, 14, 4)
        self.addWidget(self._line, 1)
        self._workers = bench.worker, bench.slow_worker
        for worker in self._workers:
            worker.busy_changed.connect(self._add_progress)
        bench.told.connect(self._say)
        bench.changed.connect(self._say)

    def _add_progress(self) -> None:
        """Made on first need, to keep launch quick."""
        from sudoku_gui.ui.progress import JobProgress

        for worker in self._workers:
            worker.busy_changed.disconnect(self._add_progress)
        self.addWidget(JobProgress(self._workers))

    def _say(self, remark: str = "") -> None:
        self._line.setText(remark or self._tip())

    def _tip(self) -> str:
        if self._bench.is_lent:
            return _("Your own puzzle is untouched. Close, or press Esc, to return to it.")
        if self._bench.document.mode is Mode.CLUES:
            return _("Type each row as you read it. Space leaves a cell blank.")
        if self._bench.editor.is_copying:
            return _("Type each row as it stands on the paper, clues included.")
        if self._bench.document.is_complete:
            return _("Every cell is filled. Choose File › New for another puzzle.")
        if self._bench.editor.notes_on:
            return _("Notes are on: digits are pencil marks. N turns them off.")
        return _("Choose a cell and type its digit. N turns on notes, for pencil marks.")
