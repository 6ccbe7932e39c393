"""A heading whose meaning shows in an icon as well as in its colour."""

from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QPainter, QPaintEvent

from sudoku_gui.core.overlay import Tone
from sudoku_gui.render.theme import colour
from sudoku_gui.ui.appearance import Appearance
from sudoku_gui.ui.icons import icon_picture
from sudoku_gui.ui.widgets.basics import Text
from sudoku_gui.ui.widgets.sizes import text_scale

_ICONS = {None: "pencil", Tone.CONFLICT: "alert", Tone.DOUBT: "question", Tone.GOOD: "tick"}
_ICON_SIDE = 24


class Headline(Text):
    """It paints itself, because restyling a label costs a quarter of a keystroke's time."""

    def __init__(self, appearance: Appearance) -> None:
        super().__init__(role="heading")
        self._appearance = appearance
        self._tone: Tone | None = None
        self._side = round(_ICON_SIDE * text_scale(self))
        self.setContentsMargins(self._side + 10, 1, 0, 1)

    def say(self, text: str, tone: Tone | None = None) -> None:
        super().say(text)
        if tone is not self._tone:
            self._tone = tone
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, side = self._appearance.theme, self._side
        ink = theme.tones[self._tone].ink if self._tone else theme.ink
        picture = icon_picture(_ICONS[self._tone], ink, round(side * self.devicePixelRatioF()))
        with QPainter(self) as painter:
            painter.drawPixmap(QRect(0, (self.height() - side) // 2, side, side), picture)
            painter.setPen(colour(ink))
            flags = Qt.TextFlag.TextWordWrap | Qt.AlignmentFlag.AlignVCenter
            painter.drawText(self.contentsRect(), flags, self.text())
