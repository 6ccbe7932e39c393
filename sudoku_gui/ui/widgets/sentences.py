"""A list of wrapped sentences to choose from, as tall as its contents."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, QMargins, QRect, QSize, Qt, Signal
from PySide6.QtGui import QCursor, QKeyEvent, QMouseEvent, QPainter
from PySide6.QtWidgets import (
    QListWidget,
    QScrollArea,
    QSizePolicy,
    QStyledItemDelegate,
    QWidget,
)

from sudoku_gui.render.theme import colour
from sudoku_gui.ui.appearance import Appearance
from sudoku_gui.ui.model import Index

if TYPE_CHECKING:
    from PySide6.QtWidgets import QStyleOptionViewItem

_PADDING = QMargins(8, 5, 8, 5)
_WRAPPED = Qt.TextFlag.TextWordWrap
_OWN_KEYS = {Qt.Key.Key_Up, Qt.Key.Key_Down, Qt.Key.Key_Home, Qt.Key.Key_End}


class SentenceList(QListWidget):
    """The panel scrolls, not the list. Clicking the chosen sentence again lets it go."""

    chosen = Signal(int)  # a row, or -1 for none
    confirmed = Signal()  # Enter on the chosen row

    def __init__(self, name: str, appearance: Appearance) -> None:
        super().__init__()
        self._sentences: list[str] = []
        self.setAccessibleName(name)
        self.setItemDelegate(_SentenceDelegate(self, appearance))
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setResizeMode(QListWidget.ResizeMode.Adjust)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setAutoScroll(False)
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.viewport().setCursor(Qt.CursorShape.PointingHandCursor)
        policy = QSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        policy.setHeightForWidth(True)
        self.setSizePolicy(policy)
        self._heights: dict[tuple[str, int], int] = {}
        self.hide()
        self.currentRowChanged.connect(self._on_choice)

    def show_sentences(self, sentences: Sequence[str]) -> None:
        if list(sentences) != self._sentences:
            self.setCurrentRow(-1)
            self._sentences = list(sentences)
            self._heights = {
                key: tall for key, tall in self._heights.items() if key[0] in sentences
            }
            self.clear()
            self.addItems(self._sentences)
            self.setVisible(bool(sentences))
            self.updateGeometry()

    def row_height(self, row: int, width: int) -> int:
        key = self._sentences[row], width
        if key not in self._heights:
            room = QRect(0, 0, width, 0).marginsRemoved(_PADDING)
            room.setHeight(0)
            text = self.fontMetrics().boundingRect(room, _WRAPPED, key[0])
            self._heights[key] = text.marginsAdded(_PADDING).height()
        return self._heights[key]

    def heightForWidth(self, width: int) -> int:
        return sum(self.row_height(row, width) for row in range(len(self._sentences)))

    def sizeHint(self) -> QSize:
        return QSize(0, self.heightForWidth(self.width()))

    def minimumSizeHint(self) -> QSize:
        return QSize(0, 0)

    def changeEvent(self, event: QEvent) -> None:
        if event.type() is QEvent.Type.FontChange:
            self._heights = {}
        super().changeEvent(event)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        row = self.indexAt(event.position().toPoint()).row()
        self.setCurrentRow(-1 if row == self.currentRow() else row)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in _OWN_KEYS:
            super().keyPressEvent(event)
        elif event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.confirmed.emit()
        else:
            event.ignore()  # digits belong to the board

    def _on_choice(self, row: int) -> None:
        if row >= 0 and self.hasFocus():
            self._scroll_panel_to(row)
        self.chosen.emit(row)

    def _scroll_panel_to(self, row: int) -> None:
        area: QWidget | None = self.parentWidget()
        while area is not None and not isinstance(area, QScrollArea):
            area = area.parentWidget()
        if area is not None and (page := area.widget()):
            centre = self.mapTo(page, self.visualItemRect(self.item(row)).center())
            area.ensureVisible(centre.x(), centre.y())


class _SentenceDelegate(QStyledItemDelegate):
    """Measures and draws with the same wrapping, so that no sentence is ever cut short."""

    def __init__(self, view: SentenceList, appearance: Appearance) -> None:
        super().__init__(view)
        self._view, self._appearance = view, appearance

    def sizeHint(self, option: "QStyleOptionViewItem", index: Index) -> QSize:
        width = self._view.viewport().width()
        return QSize(width, self._view.row_height(index.row(), width))

    def paint(self, painter: QPainter, option: "QStyleOptionViewItem", index: Index) -> None:
        theme, rect = self._appearance.theme, option.rect
        is_chosen = index.row() == self._view.currentRow()
        # Not ``option.state``: PySide takes two frames to build QStyle's enums on first use.
        page = self._view.viewport()
        if is_chosen or (page.underMouse() and rect.contains(page.mapFromGlobal(QCursor.pos()))):
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            has_focus = is_chosen and self._view.hasFocus()
            painter.setPen(colour(theme.accent) if has_focus else Qt.PenStyle.NoPen)
            painter.setBrush(colour(theme.twin if is_chosen else theme.peer))
            painter.drawRoundedRect(rect.toRectF().adjusted(0.5, 0.5, -0.5, -0.5), 6, 6)
        painter.setFont(self._view.font())
        painter.setPen(colour(theme.ink))
        painter.drawText(rect.marginsRemoved(_PADDING), _WRAPPED, index.data())
