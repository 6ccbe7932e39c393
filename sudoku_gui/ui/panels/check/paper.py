"""Copy my answers from paper: whole rows are typed, clues and all."""

from collections.abc import Callable

from sudoku_gui.core.overlay import Overlay, Tone
from sudoku_gui.editing.history import Mode
from sudoku_gui.i18n import _
from sudoku_gui.ui.panels.tool import Tool
from sudoku_gui.ui.widgets.basics import Button, Text
from sudoku_gui.ui.workbench import Workbench
from sudoku_gui.wording.answers import mismatch_summary


class PaperTool(Tool):
    def __init__(self, bench: Workbench, check_answers: Callable[[], None]) -> None:
        super().__init__(bench, _("Copy my answers from paper"))
        self._editor = bench.editor
        self._mismatches = Text(role="large")
        how = _("Type each row as it stands on the paper, clues included. Space skips a cell.")
        done = Button(_("Done: check my answers"), check_answers, "primary")
        self.add(Text(how), self._mismatches, done)
        self.dismissed.connect(self._stop)
        bench.changed.connect(self._refresh)

    def open(self) -> None:
        self._editor = self.bench.editor
        self.bench.set_mode(Mode.SOLVE)
        self.bench.board.move_cursor(0)
        self._editor.start_copying()
        super().open()
        self.bench.changed.emit()

    def _stop(self) -> None:
        self._editor.is_copying = False
        self.bench.changed.emit()

    def _refresh(self) -> None:
        editor = self.bench.editor
        if not self.is_open:
            return
        if editor is not self._editor or editor.document.mode is not Mode.SOLVE:
            self.dismiss()
            return
        givens, typed = editor.document.position.givens, editor.mismatches
        if (text := mismatch_summary(givens, typed)) != self._mismatches.text():
            self._mismatches.say(text)
            self.bench.announce(text)
        doubted = dict.fromkeys(typed, Tone.DOUBT)
        self.point_out(Overlay(fills=doubted, rings=doubted))
