"""Where can it go? Everything that a digit already covers is shaded."""

from sudoku_gui.core.digits import DIGITS
from sudoku_gui.core.geometry import Cell
from sudoku_gui.editing.editor import Command
from sudoku_gui.i18n import _
from sudoku_gui.teaching.reasons import coverage_overlay, places_for
from sudoku_gui.ui.panels.activity import Activity
from sudoku_gui.ui.widgets.basics import Text
from sudoku_gui.ui.workbench import Workbench
from sudoku_gui.wording.reasons import places_sentence


class WhereActivity(Activity):
    def __init__(self, bench: Workbench) -> None:
        super().__init__(bench, _("Where can it go?"))
        self._digit = 1
        self._summary = Text(role="large")
        self.add(self._summary, Text(_("Type another digit, or click one on the board."), "muted"))

    def open(self) -> None:
        super().open()
        self.borrow_copy()
        digits = self.bench.document.position.digits
        self._show(digits[self.bench.board.cursor_cell] or max(DIGITS, key=digits.count))

    def step(self, forwards: bool) -> None:
        self._show((self._digit + (0 if forwards else -2)) % 9 + 1)

    def handle(self, command: Command) -> None:
        self._show(command.digit or self._digit)

    def choose_cell(self, cell: Cell) -> None:
        self._show(self.bench.document.position.digit(cell) or self._digit)

    def _show(self, digit: int) -> None:
        self._digit, grid = digit, self.bench.document.position.digits
        self._summary.say(places_sentence(digit, places_for(grid, digit)))
        self.point_out(coverage_overlay(grid, digit))
        self.present(self._summary.text())
