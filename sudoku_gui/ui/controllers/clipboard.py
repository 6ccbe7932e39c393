"""Copy and paste."""

from PySide6.QtCore import QObject
from PySide6.QtGui import QGuiApplication, QKeySequence

from sudoku_gui.core.grid import grid_string
from sudoku_gui.editing.history import Mode
from sudoku_gui.editing.position import EMPTY_POSITION, Position
from sudoku_gui.formats import ReadError, read_grid
from sudoku_gui.i18n import _
from sudoku_gui.ui.commands import Commands
from sudoku_gui.ui.workbench import Workbench


class ClipboardController(QObject):
    def __init__(self, bench: Workbench, commands: Commands) -> None:
        super().__init__(bench)
        self._bench = bench
        standard = QKeySequence.StandardKey
        self.new = commands.action(_("&New"), lambda: self._start(EMPTY_POSITION), standard.New)
        self.copy = commands.action(_("&Copy Clues"), self._copy, standard.Copy)
        self.paste = commands.action(_("&Paste"), self._paste, standard.Paste, icon="paste")

    def open_text(self, text: str) -> None:
        try:
            self._start(Position(read_grid(text)))
        except ReadError as error:
            self._bench.warn(_("That is not a puzzle. {reason}").format(reason=error))

    def _start(self, position: Position) -> None:
        self._bench.set_mode(Mode.CLUES)
        self._bench.document.apply(position)
        self._bench.board.move_cursor(0)

    def _copy(self) -> None:
        QGuiApplication.clipboard().setText(grid_string(self._bench.document.position.givens))
        self._bench.tell(_("Copied the clues as 81 characters."))

    def _paste(self) -> None:
        self.open_text(QGuiApplication.clipboard().text())
