"""What the tabs have in common."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QFrame, QScrollArea, QWidget

from sudoku_gui.ui.panels.tool import Tool
from sudoku_gui.ui.widgets.basics import column


class Panel(QScrollArea):
    """A column of cards that scrolls when the window is short, with at most one tool open."""

    wanted = Signal()  # this tab should come to the front
    tool_changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.tool: Tool | None = None
        self._home: QWidget | None = None
        self.setWidgetResizable(True)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        # A bar that came and went would wrap every sentence again, so it only turns invisible.
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        self.verticalScrollBar().setEnabled(False)
        self.verticalScrollBar().rangeChanged.connect(self._show_overflow)
        self._edge = QFrame(self)  # shows that the cards go on below, and are not cut off
        self._edge.setProperty("role", "edge")
        self._edge.hide()

    @property
    def needs_keypad(self) -> bool:
        return self.tool is None or self.tool.needs_keypad

    def set_cards(self, *cards: QWidget) -> None:
        self._cards = column(*cards, None, spacing=10)
        page = QWidget()
        page.setLayout(self._cards)
        self.setWidget(page)

    def set_home(self, *cards: QWidget) -> None:
        """Cards whose place an open tool takes."""
        self._home = QWidget()
        self._home.setLayout(column(*cards, spacing=10))
        self.set_cards(self._home)

    def add_card(self, card: QWidget) -> None:
        if self._home and (home := self._home.layout()):
            home.addWidget(card)
        else:
            self._cards.insertWidget(self._cards.count() - 1, card)

    def open_tool(self, tool: Tool) -> None:
        """Tools open on top, where a short window shows them too."""
        came_by_keyboard = self.isAncestorOf(self.window().focusWidget() or self.window())
        self.wanted.emit()
        if self.tool is not tool:
            self.dismiss_tool()
        if self._cards.indexOf(tool) < 0:
            self._cards.insertWidget(0, tool)
            tool.dismissed.connect(self._forget_tool)
        self.tool = tool
        tool.open()
        self.verticalScrollBar().setValue(0)
        if came_by_keyboard:
            tool.take_focus()
        self._show_tool_or_home()

    def dismiss_tool(self) -> None:
        if self.tool:
            self.tool.dismiss()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._edge.setGeometry(0, self.height() - 1, self.viewport().width(), 1)

    def _show_overflow(self, _top: int, bottom: int) -> None:
        self.verticalScrollBar().setEnabled(bottom > 0)
        self._edge.setVisible(bottom > 0)

    def _forget_tool(self) -> None:
        if self.tool and not self.tool.is_open:
            self.tool = None
            self._show_tool_or_home()

    def _show_tool_or_home(self) -> None:
        if self._home:
            self._home.setVisible(self.tool is None)
        self.tool_changed.emit()
