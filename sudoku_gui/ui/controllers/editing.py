"""Undo, redo, shifting a row and switching mode."""

from functools import partial

from PySide6.QtCore import QObject
from PySide6.QtGui import QAction, QKeySequence

from sudoku_gui.editing.editor import Command, Verb
from sudoku_gui.editing.history import Mode
from sudoku_gui.i18n import _
from sudoku_gui.ui.commands import Commands, Keys
from sudoku_gui.ui.keys import row_shift_keys
from sudoku_gui.ui.workbench import Workbench


class EditingController(QObject):
    def __init__(self, bench: Workbench, commands: Commands) -> None:
        super().__init__(bench)
        self._bench = bench

        def verb(text: str, verb: Verb, *keys: Keys, icon: str = "") -> QAction:
            return commands.action(text, partial(bench.perform, Command(verb)), *keys, icon=icon)

        standard = QKeySequence.StandardKey
        self.undo = verb(_("&Undo"), Verb.UNDO, standard.Undo, icon="undo")
        self.redo = verb(
            _("&Redo"), Verb.REDO, "Ctrl+Shift+Z", "Ctrl+Y", standard.Redo, icon="redo"
        )
        # The board reads these keys itself; the text after a tab only names them in the menu.
        right, left = row_shift_keys()
        self.shifts = [
            verb(_("Shift Rest of Row R&ight") + f"\t{right}", Verb.SHIFT_RIGHT),
            verb(_("Shift Rest of Row &Left") + f"\t{left}", Verb.SHIFT_LEFT),
            verb(_("Shift Rest of &Grid Right"), Verb.SHIFT_ALL_RIGHT, "Ctrl+Shift+Right"),
            verb(_("Shift Rest of Gri&d Left"), Verb.SHIFT_ALL_LEFT, "Ctrl+Shift+Left"),
        ]
        bench.board.addActions(self.shifts)
        self.notes = verb(_("&Notes") + "\tN", Verb.TOGGLE_NOTES)
        self.notes.setCheckable(True)
        self.lock = commands.action(_("&Lock Clues"), bench.switch_mode, "Ctrl+L")
        self.lock.setCheckable(True)

        bench.changed.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        document = self._bench.document
        solving, is_own = document.mode is Mode.SOLVE, not self._bench.is_lent
        self.lock.setEnabled(is_own)
        self.undo.setEnabled(document.history.can_undo)
        self.redo.setEnabled(document.history.can_redo)
        for shift in self.shifts:
            shift.setEnabled(is_own and not solving)
        self.notes.setEnabled(solving)
        self.notes.setChecked(self._bench.editor.notes_on)
        self.lock.setChecked(solving)
