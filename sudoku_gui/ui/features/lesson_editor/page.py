"""What the editor's three tabs have in common."""

from PySide6.QtWidgets import QWidget

from sudoku_gui.core.geometry import Cell
from sudoku_gui.core.overlay import Overlay
from sudoku_gui.editing.commands import Command
from sudoku_gui.i18n import _
from sudoku_gui.ui.features.lesson_editor.session import LessonSession
from sudoku_gui.ui.features.lesson_editor.step_board import StepBoard


class Page(QWidget):
    """While it is in front, it decides what a key or a click on the board does."""

    selects_several = False

    def __init__(self, session: LessonSession, board: StepBoard) -> None:
        super().__init__()
        self.session, self.board = session, board

    def refresh(self) -> None:
        """Show the current step."""

    def add_to(self, overlay: Overlay) -> Overlay:
        """What the teacher sees on the board besides what the learner will."""
        return overlay

    def choose_cell(self, cell: Cell) -> None:
        """A click on a cell."""

    def perform(self, command: Command) -> None:
        self.session.remarked.emit(_("To change the digits, open the Grid tab."))
