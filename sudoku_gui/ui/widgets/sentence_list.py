"""Lists of wrapped sentences to choose from."""

from bisect import bisect_right
from collections.abc import Sequence

from PySide6.QtCore import QEvent, QSize, Qt, Signal
from PySide6.QtGui import (
    QFocusEvent,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
)
from PySide6.QtWidgets import QScrollArea, QSizePolicy

from sudoku_gui.render.theme import colour
from sudoku_gui.ui.widgets.appearance import Appearance
from sudoku_gui.ui.widgets.basics import is_enter
from sudoku_gui.ui.widgets.painted_list import PaintedList
from sudoku_gui.ui.widgets.text_writer import TextWriter

_PADDING_X, _PADDING_Y = 8, 5
_NOTE_SCALE = 1 / 1.15  # undoes the style sheet's larger font


class SentenceList(PaintedList):
    """It keeps its size and scrolls. Clicking the current sentence again deselects it."""

    confirmed = Signal()  # Enter on the current row
    focus_changed = Signal()

    def __init__(self, name: str, appearance: Appearance) -> None:
        self._sentence_count = 0
        self._hovered_row = -1
        super().__init__(name, appearance)
        self._note_writer = self.writer
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setMouseTracking(True)

    def set_sentences(self, sentences: Sequence[str], note: str = "") -> None:
        """The note is a last row in smaller type, which cannot be chosen."""
        texts = [*sentences, note] if note else list(sentences)
        if texts != self.texts:
            self._sentence_count = len(sentences)
            old_bottom = self.row_tops[-1]
            self.set_rows(texts)
            self.viewport().update(0, 0, self.row_width, max(old_bottom, self.row_tops[-1]))

    def row_height(self, row: int, width: int) -> int:
        writer = self.writer if row < self._sentence_count else self._note_writer
        return writer.height(self.texts[row], width - 2 * _PADDING_X) + 2 * _PADDING_Y

    def updateGeometries(self) -> None:
        font = self.font()
        font.setPointSizeF(self.fontInfo().pointSizeF() * _NOTE_SCALE)
        self._note_writer = TextWriter(font)
        super().updateGeometries()

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, area = self.appearance.theme, event.rect()
        scrolled, width = self.verticalScrollBar().value(), self.row_width - 2 * _PADDING_X
        first = bisect_right(self.row_tops, scrolled + area.top()) - 1
        end = min(bisect_right(self.row_tops, scrolled + area.bottom()), len(self.texts))
        with QPainter(self.viewport()) as painter:
            painter.fillRect(area, colour(theme.paper))
            self._paint_highlights(painter)
            painter.setPen(colour(theme.ink))
            writer = self.writer
            for row in range(first, end):
                if row == self._sentence_count:
                    writer = self._note_writer
                    painter.setFont(writer.font)
                    painter.setPen(colour(theme.muted))
                top = self.row_tops[row] - scrolled + _PADDING_Y
                if top + writer.line_height > self.viewport().height():
                    break  # the tips of a line's letters would look like stray marks
                writer.draw(painter, _PADDING_X, top, self.texts[row], width)

    def _paint_highlights(self, painter: QPainter) -> None:
        theme = self.appearance.theme
        for row, fill in ((self._hovered_row, theme.peer), (self.current_row, theme.same_digit)):
            if 0 <= row < self._sentence_count:
                has_focus = row == self.current_row and self.hasFocus()
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                painter.setPen(colour(theme.accent) if has_focus else Qt.PenStyle.NoPen)
                painter.setBrush(colour(fill))
                rect = self.visualRect(self.model().index(row, 0)).toRectF()
                painter.drawRoundedRect(rect.adjusted(0.5, 0.5, -0.5, -0.5), 6, 6)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        row = self._sentence_at(event)
        self.set_current_row(-1 if row == self.current_row else row)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._hover(self._sentence_at(event))

    def leaveEvent(self, event: QEvent) -> None:
        self._hover(-1)

    def focusInEvent(self, event: QFocusEvent) -> None:
        if self._sentence_count:
            self.set_current_row(max(0, self.current_row))
        super().focusInEvent(event)
        self.focus_changed.emit()

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        self.focus_changed.emit()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        last = self._sentence_count - 1
        targets: dict[int, int] = {
            Qt.Key.Key_Up: self.current_row - 1,
            Qt.Key.Key_Down: self.current_row + 1,
            Qt.Key.Key_Home: 0,
            Qt.Key.Key_End: last,
        }
        if event.key() in targets:
            self.set_current_row(min(max(targets[event.key()], 0), last))
        elif is_enter(event):
            self.confirmed.emit()
        else:
            event.ignore()  # digits belong to the board

    def _sentence_at(self, event: QMouseEvent) -> int:
        row = self.indexAt(event.position().toPoint()).row()
        return row if row < self._sentence_count else -1

    def _hover(self, row: int) -> None:
        if row != self._hovered_row:
            self._hovered_row = row
            self.viewport().update()


class FittedSentenceList(SentenceList):
    """As tall as its sentences, and hidden while it has none. The panel around it scrolls."""

    def __init__(self, name: str, appearance: Appearance) -> None:
        super().__init__(name, appearance)
        policy = QSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        policy.setHeightForWidth(True)
        self.setSizePolicy(policy)
        self.setAutoScroll(False)
        self.viewport().setCursor(Qt.CursorShape.PointingHandCursor)
        self.hide()
        self.current_row_changed.connect(self._scroll_panel_to)

    def set_rows(self, texts: Sequence[str]) -> None:
        super().set_rows(texts)
        self.setVisible(bool(texts))
        self.updateGeometry()

    def heightForWidth(self, width: int) -> int:
        return sum(self.row_height(row, width) for row in range(len(self.texts)))

    def sizeHint(self) -> QSize:
        return QSize(0, self.heightForWidth(self.width()))

    def minimumSizeHint(self) -> QSize:
        return QSize(0, 0)

    def _scroll_panel_to(self, row: int) -> None:
        area = self.parentWidget()
        while area is not None and not isinstance(area, QScrollArea):
            area = area.parentWidget()
        if row >= 0 and self.hasFocus() and area and (page := area.widget()):
            centre = self.mapTo(page, self.visualRect(self.currentIndex()).center())
            area.ensureVisible(centre.x(), centre.y())
