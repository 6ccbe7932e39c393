"""Wrapped text that is laid out once, for widgets that repaint on a key."""

from functools import lru_cache
from math import ceil

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import (
    QFont,
    QFontInfo,
    QFontMetrics,
    QPainter,
    QStaticText,
    QTextLayout,
    QTransform,
)

from sudoku_gui.i18n import _
from sudoku_gui.render.line_breaks import kept_together

_LINE_HEIGHT = 1.2


class TextWriter:
    """Measures and draws from one layout, so that no sentence is ever cut short."""

    def __init__(self, font: QFont) -> None:
        self.font = font
        self._metrics = QFontMetrics(font)
        # A fallback font, such as Chinese, makes a line taller. A single line is raised by as much,
        # so that rows are equally high and share a baseline in any script.
        self.line_height = round(QFontInfo(font).pixelSize() * _LINE_HEIGHT)
        self._extra_ascent = _ascent(_("Clues"), font) - _ascent("0", font)
        self._laid_out = lru_cache(maxsize=512)(self._lay_out)

    def height(self, words: str, width: int) -> int:
        _text, height, _rise = self._laid_out(words, width)
        return height

    def draw(self, painter: QPainter, left: int, top: int, words: str, width: int) -> None:
        """The painter must have this writer's font."""
        text, _height, rise = self._laid_out(words, width)
        painter.drawStaticText(QPointF(left, top - rise), text)

    def _lay_out(self, words: str, width: int) -> tuple[QStaticText, int, int]:
        is_one_line = "\n" not in words and self._metrics.horizontalAdvance(words) < width
        drawn = words if is_one_line else kept_together(words).replace("\n", "\N{LINE SEPARATOR}")
        text = QStaticText(drawn)
        text.setTextFormat(Qt.TextFormat.PlainText)
        text.setTextWidth(max(1, width))
        if is_one_line:  # which need not be laid out until it is drawn
            return text, self.line_height, 0 if words.isascii() else self._extra_ascent
        text.prepare(QTransform(), self.font)
        return text, ceil(text.size().height()), 0


def _ascent(words: str, font: QFont) -> int:
    layout = QTextLayout(words, font)
    layout.beginLayout()
    layout.createLine()
    layout.endLayout()
    return round(layout.lineAt(0).ascent())
