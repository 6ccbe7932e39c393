"""What stands beside the projected board: a rule, a score, or the question under a reply."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QFontMetrics, QResizeEvent
from PySide6.QtWidgets import QSizePolicy

from sudoku_gui.ui.widgets.basics import Text
from sudoku_gui.ui.widgets.fixed_size import FixedSizeHolder

_LETTERS_ACROSS = 12  # at the largest size, counting each as wide as it is high
_SMALLEST = 10  # pixels


class Details(FixedSizeHolder):
    """It takes the spare room and sizes its letters to it, so no text can move the keypad."""

    def __init__(self) -> None:
        self._label = Text()
        super().__init__(self._label)
        self._label.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Expanding)

    def set_text(self, text: str) -> None:
        if text != self._label.text():
            self._label.setText(text)
            self._fit_letters()

    def sizeHint(self) -> QSize:
        return QSize(0, 0)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit_letters()

    def _fit_letters(self) -> None:
        font, room = self._label.font(), self.rect()
        for size in range(self.width() // _LETTERS_ACROSS, _SMALLEST - 1, -1):
            font.setPixelSize(size)
            needed = QFontMetrics(font).boundingRect(
                room, Qt.TextFlag.TextWordWrap, self._label.drawn_text()
            )
            if room.contains(needed):
                break
        self._label.setFont(font)
