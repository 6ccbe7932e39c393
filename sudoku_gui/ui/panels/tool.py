"""A card that points things out on the board for as long as it is in view."""

from PySide6.QtCore import Signal
from PySide6.QtGui import QHideEvent, QShowEvent

from sudoku_gui.core.overlay import NO_OVERLAY, Overlay
from sudoku_gui.i18n import _
from sudoku_gui.ui.widgets.basics import Button, Card, Text, row
from sudoku_gui.ui.workbench import Workbench


class Tool(Card):
    """With a title it can be closed, by its button or by Escape."""

    dismissed = Signal()

    def __init__(self, bench: Workbench, title: str = "") -> None:
        super().__init__()
        self.bench = bench
        self._overlay = NO_OVERLAY
        if title:
            self.hide()
            self.setAccessibleName(title)
            heading = row(Text(title, "strong"), Button(_("Close"), self.dismiss, "link"))
            heading.setStretch(0, 1)
            self.body.addLayout(heading)
            bench.escaped.connect(self._dismiss_if_shown)

    def open(self) -> None:
        self.show()

    def dismiss(self) -> None:
        if self.isHidden():
            return
        if self.isAncestorOf(self.window().focusWidget() or self.bench.board):
            self.bench.board.setFocus()
        self.hide()
        self.dismissed.emit()

    def point_out(self, overlay: Overlay) -> None:
        self._overlay = overlay
        if self.isVisible():
            self.bench.board.show_overlay(self, overlay)

    def showEvent(self, event: QShowEvent) -> None:
        self.bench.board.show_overlay(self, self._overlay)

    def hideEvent(self, event: QHideEvent) -> None:
        self.bench.board.show_overlay(self, NO_OVERLAY)

    def _dismiss_if_shown(self) -> None:
        if self.isVisible():
            self.dismiss()
