"""A card that may point things out on the board while it is open."""

from PySide6.QtCore import Signal

from sudoku_gui.core.overlay import NO_OVERLAY, Overlay
from sudoku_gui.i18n import _
from sudoku_gui.ui.widgets.basics import Button, Card, Text, row
from sudoku_gui.ui.widgets.tab_order import tab_stops
from sudoku_gui.ui.workbench import Workbench


class Tool(Card):
    """A panel opens it; its Close button, Escape, another tool or another tab dismisses it."""

    dismissed = Signal()
    gives_verdict = False  # so the panel's own can make way
    needs_keypad = True  # a tool that does not gets the keypad's room

    def __init__(self, bench: Workbench, title: str) -> None:
        super().__init__()
        self.bench = bench
        self.is_open = False
        self.title = Text(title, "strong")
        heading = row(self.title, Button(_("Close"), self.dismiss, "link"))
        heading.setStretch(0, 1)
        self.add(heading)
        self.setAccessibleName(title)
        self.hide()
        bench.escaped.connect(self.dismiss)

    @property
    def holds_focus(self) -> bool:
        return self.isAncestorOf(self.window().focusWidget() or self.bench.board)

    def open(self) -> None:
        self.is_open = True
        self.show()

    def dismiss(self) -> None:
        if not self.is_open:
            return
        self.point_out(NO_OVERLAY)
        self.is_open = False
        if self.holds_focus:
            self.bench.board.setFocus()
        self.hide()
        self.dismissed.emit()

    def take_focus(self) -> None:
        """From a button that is about to be hidden, unless the tool wants keys on the board."""
        stops = list(tab_stops(self))
        if stops and self.window().focusWidget() not in (self.bench.board, *stops):
            stops[:2][-1].setFocus()  # the first is Close

    def point_out(self, overlay: Overlay) -> None:
        if self.is_open:
            self.bench.board.show_overlay(self, overlay)
