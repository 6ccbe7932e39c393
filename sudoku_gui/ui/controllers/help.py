"""The list of keys, and the About box."""

from PySide6.QtCore import QObject
from PySide6.QtGui import QAction, QKeySequence

from sudoku_gui import __version__
from sudoku_gui.i18n import _
from sudoku_gui.ui.commands import Commands
from sudoku_gui.ui.workbench import Workbench


class HelpController(QObject):
    def __init__(self, bench: Workbench, commands: Commands) -> None:
        super().__init__(bench)
        self._window = bench.window
        help_key = QKeySequence.StandardKey.HelpContents
        self.keys = commands.action(_("&Keys"), self._show_keys, "F1", help_key)
        self.about = commands.action(_("&About Sudoku GUI"), self._show_about)
        self.about.setMenuRole(QAction.MenuRole.AboutRole)

    def _show_keys(self) -> None:
        from sudoku_gui.ui.dialogs.keys import KeysDialog

        dialog = self._window.findChild(KeysDialog) or KeysDialog(self._window)
        dialog.show()
        dialog.activateWindow()

    def _show_about(self) -> None:
        from PySide6.QtWidgets import QMessageBox

        text = _(
            "Sudoku GUI {version}\n\nA workbench for typing, checking and teaching Sudoku. "
            "It works offline, and is free software under the MIT licence."
        )
        QMessageBox.about(self._window, _("About Sudoku GUI"), text.format(version=__version__))
