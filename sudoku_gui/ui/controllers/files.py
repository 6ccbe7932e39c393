"""The actions that bring puzzles in and take them out. What they run is loaded on first use."""

from typing import TYPE_CHECKING

from PySide6.QtGui import QGuiApplication, QKeySequence

from sudoku_gui.core.grid import grid_string
from sudoku_gui.i18n import _
from sudoku_gui.ui.commands import Commands
from sudoku_gui.ui.session import Session
from sudoku_gui.ui.workbench import Workbench

if TYPE_CHECKING:
    from sudoku_gui.ui.controllers.opening import Opener
    from sudoku_gui.ui.controllers.saving import Saver


class FileActions:
    def __init__(self, bench: Workbench, commands: Commands) -> None:
        self._bench = bench
        action, key = commands.action, QKeySequence.StandardKey
        self.new = action(_("&New"), self._new, key.New)
        self.open = action(_("&Open…"), lambda: self.opener.ask(), key.Open)
        self.photo = action(
            _("From &Photo…"),
            lambda: self.opener.ask_for_photo(),
            "Ctrl+Shift+O",
            icon="photo",
            short=_("From photo"),
        )
        self.library = action(_("&Library…"), self._show_library, "Ctrl+B", icon="library")
        self.describe = action(_("&Title and Source…"), self._describe)
        self.save = action(_("&Save to a File"), lambda: self.saver.save(), key.Save)
        self.save_as = action(_("Save &As…"), lambda: self.saver.save_as(), "Ctrl+Shift+S")
        self.export = action(_("&Export…"), lambda: self.saver.export(), "Ctrl+E")
        self.print = action(
            _("&Print…"), lambda: self.saver.print_puzzles(), key.Print, icon="print"
        )
        self.paste = action(_("&Paste"), lambda: self.opener.paste(), key.Paste, icon="paste")
        self.copies = [
            action(_("&Copy Clues"), self._copy, key.Copy),
            action(_("Copy as &Nine Rows"), lambda: self.saver.copy_rows()),
            action(_("Copy as &a Picture"), lambda: self.saver.copy_picture(), "Ctrl+Shift+C"),
        ]

    @property
    def opener(self) -> "Opener":
        from sudoku_gui.ui.controllers.opening import Opener

        return self._bench.part(Opener)

    @property
    def saver(self) -> "Saver":
        from sudoku_gui.ui.controllers.saving import Saver

        return self._bench.part(Saver)

    def _new(self) -> None:
        session = self._bench.part(Session)
        was_blank = session.entry.is_blank
        session.new()
        self._bench.tell("" if was_blank else _("Your previous puzzle is in the library."))

    def _copy(self) -> None:
        QGuiApplication.clipboard().setText(grid_string(self._bench.document.position.givens))
        self._bench.tell(_("Copied the clues as 81 characters."))

    def _show_library(self) -> None:
        from sudoku_gui.ui.dialogs.library import LibraryDialog

        LibraryDialog(self._bench).open()

    def _describe(self) -> None:
        from sudoku_gui.ui.dialogs.describe import DescribeDialog

        session = self._bench.part(Session)
        dialog = DescribeDialog(self._bench.window, session.entry.title, session.entry.source)
        dialog.described.connect(session.describe)
        dialog.open()
