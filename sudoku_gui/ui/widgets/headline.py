"""A heading whose meaning shows in an icon as well as in its colour."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QLabel, QWidget

from sudoku_gui.core.overlay import Tone
from sudoku_gui.ui.appearance import Appearance
from sudoku_gui.ui.icons import icon_picture
from sudoku_gui.ui.widgets.basics import Text, row

_ICONS = {None: "pencil", Tone.CONFLICT: "alert", Tone.GOOD: "tick"}
_ICON_SIDE = 24


class Headline(QWidget):
    def __init__(self, appearance: Appearance) -> None:
        super().__init__()
        self._appearance = appearance
        self._tone: Tone | None = None
        self._icon = QLabel()
        self._icon.setFixedSize(_ICON_SIDE, _ICON_SIDE)
        self._text = Text(role="heading")
        layout = row(self._icon, self._text, spacing=10)
        layout.setAlignment(self._icon, Qt.AlignmentFlag.AlignVCenter)
        self.setLayout(layout)
        self._dress()
        appearance.changed.connect(self._dress)

    def say(self, text: str, tone: Tone | None = None) -> None:
        self._text.say(text)
        if tone is not self._tone:
            self._tone = tone
            self._dress()

    def _dress(self) -> None:
        theme, tone = self._appearance.theme, self._tone
        ink = theme.tones[tone].ink if tone else theme.ink
        picture = icon_picture(_ICONS[tone], ink)
        self._icon.setPixmap(QIcon(picture).pixmap(self._icon.size(), self.devicePixelRatioF()))
        self._text.setStyleSheet(f"color: {ink}")
