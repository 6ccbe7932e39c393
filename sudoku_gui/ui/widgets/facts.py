"""A card of short labelled facts."""

from collections.abc import Mapping

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout

from sudoku_gui.ui.widgets.basics import Card, Text


class Facts(Card):
    def __init__(self, labels: Mapping[str, str]) -> None:
        table = QGridLayout()
        table.setHorizontalSpacing(18)
        table.setVerticalSpacing(8)
        table.setColumnStretch(1, 1)
        super().__init__(table)
        self._rows = {key: (Text(label, "muted"), Text()) for key, label in labels.items()}
        for number, (label, value) in enumerate(self._rows.values()):
            label.setWordWrap(False)
            value.setWordWrap(False)  # wrapping would be worked out again on every key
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
