"""Lists of wrapped sentences to choose from."""

from collections.abc import Sequence

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QRect, QSize, Qt, Signal
from PySide6.QtGui import QFocusEvent, QGuiApplication, QKeyEvent, QMouseEvent
from PySide6.QtWidgets import (
    QFrame,
    QListWidget,
    QListWidgetItem,
    QScrollArea,
    QSizePolicy,
    QStyledItemDelegate,
    QStyleOptionViewItem,
)

from sudoku_gui.render.line_breaks import kept_together
from sudoku_gui.ui.widgets.basics import is_enter, keep_room_for_scroll_bar

_ROW_GAP = 6
_MOVING_KEYS = (Qt.Key.Key_Up, Qt.Key.Key_Down, Qt.Key.Key_Home, Qt.Key.Key_End)


class _WrappingDelegate(QStyledItemDelegate):
    """Qt measures a row at a guess of the list's width, and cuts it short if that was wrong."""

    def __init__(self, view: QListWidget) -> None:
        super().__init__(view)
        self._view = view

    def sizeHint(
        self, option: QStyleOptionViewItem, index: QModelIndex | QPersistentModelIndex
    ) -> QSize:
        option = QStyleOptionViewItem(option)
        option.rect = QRect(0, 0, self._view.viewport().width(), 1)
        return QSize(0, super().sizeHint(option, index).height() + _ROW_GAP)


class SentenceList(QListWidget):
    """It takes the room that it is given, and scrolls. A second click deselects a sentence."""

    confirmed = Signal()  # Enter on the current row

    def __init__(self, name: str) -> None:
        super().__init__()
        self._shown: tuple[Sequence[str], str] = (), ""
        self.setAccessibleName(name)
        self.setWordWrap(True)
        self.setItemDelegate(_WrappingDelegate(self))
        self.setTextElideMode(Qt.TextElideMode.ElideNone)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.setResizeMode(QListWidget.ResizeMode.Adjust)
        self.setVerticalScrollMode(QListWidget.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        keep_room_for_scroll_bar(self)

    def set_sentences(self, sentences: Sequence[str], note: str = "") -> None:
        """The note is a last row in smaller type, which cannot be chosen."""
        if (sentences, note) == self._shown:
            return
        self._shown = sentences, note
        self.setCurrentRow(-1)
        self.clear()
        self.scrollToTop()
        for sentence in sentences:
            self._add(sentence)
        if note:
            item = self._add(note)
            item.setFlags(Qt.ItemFlag.NoItemFlags)
            item.setFont(QGuiApplication.font())
        if self.isVisible():  # left to the first paint, the layout would ask for a second
            self.executeDelayedItemsLayout()

    def _add(self, sentence: str) -> QListWidgetItem:
        item = QListWidgetItem(kept_together(sentence), self)
        item.setData(Qt.ItemDataRole.AccessibleTextRole, sentence)
        return item

    def mousePressEvent(self, event: QMouseEvent) -> None:
        row = self.indexAt(event.position().toPoint()).row()
        is_sentence = row < len(self._shown[0])
        self.setCurrentRow(row if is_sentence and row != self.currentRow() else -1)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """It is no second click, which would take back the first."""

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        """A shaky click would choose again the sentence that it has just deselected."""

    def focusInEvent(self, event: QFocusEvent) -> None:
        self.setCurrentRow(max(0, self.currentRow()))
        super().focusInEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in _MOVING_KEYS:
            super().keyPressEvent(event)
        elif is_enter(event):
            self.confirmed.emit()
        else:
            event.ignore()  # digits belong to the board


class FittedSentenceList(SentenceList):
    """As tall as its sentences, and hidden while it has none. The panel around it scrolls."""

    def __init__(self, name: str) -> None:
        super().__init__(name)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.viewport().setCursor(Qt.CursorShape.PointingHandCursor)
        self.hide()
        self.currentRowChanged.connect(self._scroll_panel_to)

    def set_sentences(self, sentences: Sequence[str], note: str = "") -> None:
        super().set_sentences(sentences, note)
        self.setVisible(bool(self.count()))

    def updateGeometries(self) -> None:
        super().updateGeometries()
        self.setFixedHeight(max(0, self.contentsSize().height()) + 2 * self.frameWidth())

    def _scroll_panel_to(self, row: int) -> None:
        area = self.parentWidget()
        while area is not None and not isinstance(area, QScrollArea):
            area = area.parentWidget()
        if row >= 0 and self.hasFocus() and area and (page := area.widget()):
            centre = self.mapTo(page, self.visualRect(self.currentIndex()).center())
            area.ensureVisible(centre.x(), centre.y())
