"""One set of digits, drawn as bits, flags or members."""

from collections import defaultdict
from enum import Enum, auto
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, QSize
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QLabel, QSizePolicy

from sudoku_gui.core.digits import BIT
from sudoku_gui.core.overlay import Tone
from sudoku_gui.core.rules import Rules
from sudoku_gui.render.digit_font import digit_font
from sudoku_gui.render.theme import colour
from sudoku_gui.ui.widgets.appearance import Appearance


class Notation(Enum):
    BITS = auto()  # as a number is written: bit 0, for digit 1, on the right
    FLAGS = auto()  # as a list is: index 0 on the left
    SET = auto()


class Look(NamedTuple):
    mask: int | None = None  # none where nothing is kept
    notation: Notation = Notation.BITS
    tone: Tone | None = None
    marked: int = 0  # the bits to pick out


class TightLabel(QLabel):
    """One line with little room around it: a Chinese font's own would make a table too tall."""

    def sizeHint(self) -> QSize:
        height = min(self.fontMetrics().height(), round(self.fontInfo().pixelSize() * 1.2))
        return QSize(super().sizeHint().width(), height)

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()


class Strip(TightLabel):
    """A place for each digit. It is a label, so that a screen reader finds it."""

    def __init__(self, appearance: Appearance, rules: Rules, *, is_legend: bool = False) -> None:
        super().__init__()
        self._appearance, self._is_legend = appearance, is_legend
        self._digits = rules.digits
        self.look = Look(rules.all_digits if is_legend else None)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        appearance.changed.connect(self.update)

    def display(self, look: Look) -> None:
        if look != self.look:
            self.look = look
            self.update()

    def sizeHint(self) -> QSize:
        return QSize(72, super().sizeHint().height())

    def paintEvent(self, event: QPaintEvent) -> None:
        mask, notation, tone, marked = self.look
        if mask is None:
            return
        theme = self._appearance.theme
        shades = theme.tones[tone or Tone.FOCUS]
        digits = self._digits
        width, height = self.width() / len(digits), self.height()
        size = min(width * 1.4, height * 0.82)
        batches: defaultdict[tuple[str, bool], list[tuple[QPointF, int]]] = defaultdict(list)
        with QPainter(self) as painter:
            if not self._is_legend:
                painter.fillRect(self.rect(), colour(shades.fill if tone else theme.window))
            for place, digit in enumerate(digits[::-1] if notation is Notation.BITS else digits):
                is_set = bool(mask & BIT[digit])
                ink = theme.ink if is_set and not self._is_legend else theme.muted
                if marked & BIT[digit]:
                    painter.fillRect(QRectF(place * width, 0, width, height), colour(shades.ink))
                    ink = theme.paper
                elif is_set and not (tone or self._is_legend):
                    painter.fillRect(
                        QRectF(place * width, 0, width, height), colour(theme.same_digit)
                    )
                if is_set or notation is not Notation.SET:
                    glyph = digit if self._is_legend or notation is Notation.SET else int(is_set)
                    if self._is_legend and notation is Notation.FLAGS:
                        glyph = place
                    centre = QPointF((place + 0.5) * width, height / 2)
                    batches[ink, is_set and not self._is_legend].append((centre, glyph))
            for (ink, is_bold), glyphs in batches.items():
                digit_font(size, bold=is_bold).draw_on_screen(painter, ink, glyphs)
