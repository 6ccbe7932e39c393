"""Says each edit for a screen reader."""

from PySide6.QtCore import QObject

from sudoku_gui.editing.document import Change
from sudoku_gui.editing.history import Mode
from sudoku_gui.i18n import _, ngettext
from sudoku_gui.ui.board import BoardView
from sudoku_gui.ui.model import GridModel
from sudoku_gui.ui.speech import announce, is_anyone_listening
from sudoku_gui.wording.cells import cell_description


class Commentary(QObject):
    """Conflicts and verdicts are said by whatever shows them."""

    def __init__(self, model: GridModel, board: BoardView) -> None:
        super().__init__(board)
        self._model, self._board = model, board
        self.is_muted = False
        model.edited.connect(self._say)

    def _say(self, change: Change) -> None:
        if is_anyone_listening() and not self.is_muted:
            announce(self._board, self._sentence_for(change))

    def _sentence_for(self, change: Change) -> str:
        document, before = self._model.document, change.before
        position = document.position
        # The pencil marks that a digit rubs out are not worth a word.
        written = [cell for cell in change.edited if before.digit(cell) != position.digit(cell)]
        match written or change.edited:
            case []:
                return _("Solve") if document.mode is Mode.SOLVE else _("Enter clues")
            case [cell]:
                return cell_description(position, cell, ())
            case cells:
                sentence = ngettext("{count} cell changed", "{count} cells changed", len(cells))
                return sentence.format(count=len(cells))
