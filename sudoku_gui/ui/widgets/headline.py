"""A heading whose meaning shows in an icon as well as in its colour."""

from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QPainter, QPaintEvent

from sudoku_gui.core.overlay import Tone
from sudoku_gui.render.theme import colour
from sudoku_gui.ui.appearance import Appearance
from sudoku_gui.ui.icons import icon_picture
from sudoku_gui.ui.widgets.basics import Text

_ICONS = {None: "pencil", Tone.CONFLICT: "alert", Tone.DOUBT: "question", Tone.GOOD: "tick"}
_ICON_SIDE = 24


class Headline(Text):
    """It paints itself, because restyling a label costs a quarter of a keystroke's time."""

    def __init__(self, appearance: Appearance) -> None:
        super().__init__(role="heading")
        self._appearance = appearance
        self._tone: Tone | None = None
        self.setContentsMargins(_ICON_SIDE + 10, 1, 0, 1)

    def say(self, text: str, tone: Tone | None = None) -> None:
        super().say(text)
        if tone is not self._tone:
            self._tone = tone
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        theme = self._appearance.theme
        ink = theme.tones[self._tone].ink if self._tone else theme.ink
        picture = icon_picture(
            _ICONS[self._tone], ink, round(_ICON_SIDE * self.devicePixelRatioF())
        )
        with QPainter(self) as painter:
            top = (self.height() - _ICON_SIDE) // 2
            painter.drawPixmap(QRect(0, top, _ICON_SIDE, _ICON_SIDE), picture)
            painter.setPen(colour(ink))
            flags = Qt.TextFlag.TextWordWrap | Qt.AlignmentFlag.AlignVCenter
            painter.drawText(self.contentsRect(), flags, self.text())
