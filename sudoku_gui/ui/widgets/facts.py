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
        self._rows = {key: (Text(label, "muted"), Text()) for key, label in labels.items()}
        for number, (label, value) in enumerate(self._rows.values()):
            label.setWordWrap(False)
            value.setMinimumWidth(1)
            label.setBuddy(value)
            table.addWidget(label, number, 0, Qt.AlignmentFlag.AlignTop)
            table.addWidget(value, number, 1)

    def say(self, **facts: str) -> None:
        """An empty fact hides its row."""
        for key, fact in facts.items():
            label, value = self._rows[key]
            value.say(fact)
            label.setVisible(bool(fact))
        self._wrap_long_facts()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._wrap_long_facts()

    def _wrap_long_facts(self) -> None:
        """Only those, since wrapping is worked out again on every key."""
        advance = self.fontMetrics().horizontalAdvance
        widest = max(advance(label.text()) for label, _value in self._rows.values())
        room = self.body.contentsRect().width() - widest - _GAP
        for _label, value in self._rows.values():
            if value.wordWrap() != (advance(value.text()) > room):
                value.setWordWrap(not value.wordWrap())
