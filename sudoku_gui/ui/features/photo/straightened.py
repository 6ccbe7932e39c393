"""The straightened photo, lined up with the board beside it."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPaintEvent, QPen, QPixmap
from PySide6.QtWidgets import QWidget

from sudoku_gui.editing.correction import Correction
from sudoku_gui.i18n import _
from sudoku_gui.render.theme import LIGHT, colour
from sudoku_gui.ui.board.view import BoardView

_DOUBT = "#F0A000"  # bright enough for newsprint and for a dark screenshot
_SELECTION_OPACITY = 0.3


class StraightenedView(QWidget):
    """It is as large as the board, so the board's own geometry places its cells.

    For the same reason, the board can take its mouse events, and select as it does itself.
    """

    def __init__(self, board: BoardView) -> None:
        super().__init__()
        self._board, self._correction = board, Correction()
        self._picture = QPixmap()
        self.setAccessibleName(_("The straightened photo"))

    def show_picture(self, jpeg: bytes, correction: Correction) -> None:
        self._correction = correction
        self._picture.loadFromData(jpeg)
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._picture.isNull():
            return
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            first, last = map(self._board.rect_of, (0, self._correction.position.rules.last_cell))
            painter.drawPixmap(first.united(last), self._picture)
            tint = QColor(colour(LIGHT.accent))
            tint.setAlphaF(_SELECTION_OPACITY)
            for cell in self._board.selection:
                painter.fillRect(self._board.rect_of(cell), tint)
            painter.setPen(QPen(colour(_DOUBT), 2, Qt.PenStyle.DashLine))
            for cell in self._correction.uncertain:
                painter.drawRect(self._board.rect_of(cell).adjusted(3, 3, -3, -3))
            for ink, width in ((LIGHT.paper, 5), (LIGHT.accent, 3)):
                painter.setPen(QPen(colour(ink), width))
                painter.drawRect(self._board.rect_of(self._board.cursor_cell))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._board.setFocus()
        self._board.mousePressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._board.mouseMoveEvent(event)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self._board.mouseReleaseEvent(event)
