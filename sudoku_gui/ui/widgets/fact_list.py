"""A card of short labelled facts."""

from collections.abc import Sequence

from PySide6.QtCore import (
    QModelIndex,
    QPersistentModelIndex,
    QPoint,
    QRect,
    QRectF,
    QSize,
    Qt,
    Signal,
)
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QSizePolicy

from sudoku_gui.i18n import _
from sudoku_gui.render.theme import colour
from sudoku_gui.ui.widgets.appearance import Appearance
from sudoku_gui.ui.widgets.painted_list import PaintedList

_MARGIN_X, _MARGIN_Y = 15, 9
_COLUMN_GAP, _ROW_GAP, _CORNER_RADIUS = 18, 4, 9
_SPARE_LINES = 3  # for values that wrap


class FactList(PaintedList):
    """It asks for room for every fact, and draws its card around those that there are.

    In a short window it takes what is left, and insists on more only if its card would be cut.
    """

    link_clicked = Signal()

    def __init__(self, name: str, labels: Sequence[str], appearance: Appearance) -> None:
        self._labels = labels
        self._facts: dict[str, str] = {}
        self._link = ""
        self._value_left = 0
        super().__init__(name, appearance)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setSelectionMode(PaintedList.SelectionMode.NoSelection)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)

    def set_facts(self, values: Sequence[str], link: str = "") -> None:
        """One for each label. An empty value has no row, and that equal to ``link`` is a link."""
        self._link = link
        facts = {label: value for label, value in zip(self._labels, values, strict=True) if value}
        if facts == self._facts:
            return
        old_facts, old_tops, self._facts = self._facts, self.row_tops, facts
        spoken = _("{label}: {value}")
        self.set_rows([spoken.format(label=label, value=value) for label, value in facts.items()])
        if (facts.keys(), self.row_tops) != (old_facts.keys(), old_tops):
            self._grow_to_fit()
            self.viewport().update()
            return
        for row, label in enumerate(facts):
            if facts[label] != old_facts[label]:
                self.viewport().update(self._value_rect(row))

    def row_height(self, row: int, width: int) -> int:
        value = list(self._facts.values())[row]
        return self.writer.height(value, self._value_width) + _ROW_GAP

    def sizeHint(self) -> QSize:
        self.ensurePolished()
        rows = len(self._labels) * (self.writer.line_height + _ROW_GAP)
        return QSize(0, rows + _SPARE_LINES * self.writer.line_height + 2 * _MARGIN_Y)

    def minimumSizeHint(self) -> QSize:
        return QSize(0, 0)

    def updateGeometries(self) -> None:
        widest = max(map(self.fontMetrics().horizontalAdvance, self._labels))
        self._value_left = _MARGIN_X + widest + _COLUMN_GAP
        super().updateGeometries()
        self._grow_to_fit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        if event.size().width() > event.oldSize().width():
            self.setMinimumHeight(0)  # fewer values may wrap now
        super().resizeEvent(event)

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self._grow_to_fit()

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, area = self.appearance.theme, event.rect()
        tops = [top + _MARGIN_Y + _ROW_GAP // 2 for top in self.row_tops]
        with QPainter(self.viewport()) as painter:
            if area.left() == self._value_left and area.width() == self._value_width:
                painter.fillRect(area, colour(theme.paper))  # only values have changed
            else:
                self._paint_card(painter, area)
                painter.setPen(colour(theme.muted))
                for top, label in zip(tops, self._facts, strict=False):
                    self.writer.draw(painter, _MARGIN_X, top, label, self._value_left)
            for top, value in zip(tops, self._facts.values(), strict=False):
                painter.setPen(colour(theme.accent if value == self._link else theme.ink))
                self.writer.draw(painter, self._value_left, top, value, self._value_width)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        row = self.indexAt(event.position().toPoint()).row()
        is_link = row >= 0 and list(self._facts.values())[row] == self._link
        if is_link and event.button() is Qt.MouseButton.LeftButton:
            self.link_clicked.emit()

    def visualRect(self, index: QModelIndex | QPersistentModelIndex) -> QRect:
        return super().visualRect(index).translated(0, _MARGIN_Y)

    def indexAt(self, point: QPoint) -> QModelIndex:
        return super().indexAt(point - QPoint(0, _MARGIN_Y))

    def _grow_to_fit(self) -> None:
        needed = self.row_tops[-1] + 2 * _MARGIN_Y
        if self._facts and self.isVisible() and needed > self.height():
            self.setMinimumHeight(needed)

    def _paint_card(self, painter: QPainter, area: QRect) -> None:
        theme = self.appearance.theme
        painter.fillRect(area, colour(theme.window))
        if self._facts:
            card = QRectF(0.5, 0.5, self.row_width - 1, self.row_tops[-1] + 2 * _MARGIN_Y - 1)
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(colour(theme.border))
            painter.setBrush(colour(theme.paper))
            painter.drawRoundedRect(card, _CORNER_RADIUS, _CORNER_RADIUS)

    @property
    def _value_width(self) -> int:
        return self.row_width - self._value_left - _MARGIN_X

    def _value_rect(self, row: int) -> QRect:
        top, bottom = self.row_tops[row], self.row_tops[row + 1]
        return QRect(self._value_left, _MARGIN_Y + top, self._value_width, bottom - top)
