"""Asks for a puzzle's title and source."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QFormLayout, QLineEdit, QWidget

from sudoku_gui.i18n import _


class DescribeDialog(QDialog):
    described = Signal(str, str)

    def __init__(self, parent: QWidget, title: str, source: str) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle(_("Title and Source"))
        self._title, self._source = QLineEdit(title), QLineEdit(source)
        self._title.setMinimumWidth(300)
        self._title.selectAll()
        standard = QDialogButtonBox.StandardButton
        buttons = QDialogButtonBox(standard.Ok | standard.Cancel)
        buttons.accepted.connect(self.accept)
        buttons.rejected.connect(self.reject)
        form = QFormLayout(self)
        form.addRow(_("&Title"), self._title)
        form.addRow(_("&Source or note"), self._source)
        form.addRow(buttons)

    def accept(self) -> None:
        self.described.emit(self._title.text().strip(), self._source.text().strip())
        super().accept()
