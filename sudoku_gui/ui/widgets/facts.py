"""A card of short labelled facts."""

from collections.abc import Mapping

from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QGridLayout

from sudoku_gui.ui.widgets.basics import Card, Text

_GAP = 18


class Facts(Card):
    def __init__(self, labels: Mapping[str, str]) -> None:
        table = QGridLayout()
        table.setHorizontalSpacing(_GAP)
        table.setVerticalSpacing(8)
        table.setColumnStretch(1, 1)
        super().__init__(table)
        self._room = 0  # for a fact, beside the labels
        self._rows = {key: (Text(label, "muted"), Text()) for key, label in labels.items()}
        for number, (label, value) in enumerate(self._rows.values()):
            label.setWordWrap(False)
            label.hide()
            value.setMinimumWidth(1)
            label.setBuddy(value)
            table.addWidget(label, number, 0, Qt.AlignmentFlag.AlignTop)
            table.addWidget(value, number, 1)

    def say(self, **facts: str) -> None:
        """An empty fact hides its row."""
        for key, fact in facts.items():
            label, value = self._rows[key]
            if fact != value.text():
                value.say(fact)
                label.setVisible(bool(fact))
                self._wrap_if_long(value)

    def resizeEvent(self, event: QResizeEvent) -> None:
        if event.size().width() == event.oldSize().width():
            return
        widest = max(label.sizeHint().width() for label, _value in self._rows.values())
        self._room = self.body.contentsRect().width() - widest - _GAP
        for _label, value in self._rows.values():
            self._wrap_if_long(value)

    def _wrap_if_long(self, value: Text) -> None:
        """Only then, since wrapping is worked out again on every key."""
        is_long = value.fontMetrics().horizontalAdvance(value.text()) > self._room
        if value.wordWrap() != is_long:
            value.setWordWrap(is_long)
