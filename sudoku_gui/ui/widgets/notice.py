"""A problem, shown beside the board until it is dismissed."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QSizePolicy, QToolButton

from sudoku_gui.i18n import _
from sudoku_gui.ui.appearance import Appearance
from sudoku_gui.ui.icons import themed_icon
from sudoku_gui.ui.widgets.basics import Card, Text, row


class Notice(Card):
    def __init__(self, appearance: Appearance) -> None:
        self._appearance = appearance
        self._text = Text()
        # A long path must wrap or clip, and never widen the panel.
        self._text.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self._text.setWordWrap(True)
        self._close = QToolButton()
        line = row(self._text, self._close)
        line.setAlignment(self._close, Qt.AlignmentFlag.AlignTop)
        super().__init__(line)
        self.body.setContentsMargins(14, 8, 6, 8)
        self._close.setAccessibleName(_("Dismiss"))
        self._close.setToolTip(_("Dismiss"))
        self._close.clicked.connect(self.hide)
        self.hide()
        appearance.changed.connect(self._dress)

    def say(self, sentence: str) -> None:
        self._text.say(sentence)
        self._dress()
        self.setVisible(bool(sentence))

    def _dress(self) -> None:
        self._close.setIcon(themed_icon("close", self._appearance.theme))
