"""A problem, shown beside the board, perhaps with something to do about it."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import Qt

from sudoku_gui.i18n import _
from sudoku_gui.ui.speech import announce
from sudoku_gui.ui.widgets.basics import Button, Card, Text, row

Offer = tuple[str, Callable[[], object]]
"""A button's text, and what it does."""


class Notice(Card):
    def __init__(self, *, can_close: bool = True) -> None:
        super().__init__()
        self._text = Text()
        self._text.setMinimumWidth(1)  # a long path must never widen the panel
        self._text.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self._text.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        top = row(self._text)
        top.setStretch(0, 1)
        if can_close:
            close = Button("×", self.hide, "link")
            close.setAccessibleName(_("Close"))
            close.setToolTip(_("Close"))
            top.addWidget(close, alignment=Qt.AlignmentFlag.AlignTop)
        self._buttons: list[Button] = []
        self._offers = row(None)
        self.add(top, self._offers)
        self.body.setContentsMargins(14, 9, 8, 9)
        self.body.setSpacing(4)
        self.hide()

    def say(self, sentence: str, offers: Sequence[Offer] = ()) -> None:
        for button in self._buttons:
            button.hide()
            button.deleteLater()
        self._buttons = [Button(text, run, "link") for text, run in offers]
        for button in self._buttons:
            self._offers.addWidget(button)
        self._text.say(sentence)
        self.setVisible(bool(sentence))
        announce(self, sentence)
