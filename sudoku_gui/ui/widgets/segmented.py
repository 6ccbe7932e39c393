"""A row of choices of which one is always on."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QFrame

from sudoku_gui.ui.widgets.basics import Button, row


class Segmented(QFrame):
    chosen = Signal(int)

    def __init__(self, name: str, labels: Sequence[str]) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.labels = labels
        self._buttons = [
            Button(label, partial(self.choose, index)) for index, label in enumerate(labels)
        ]
        for button in self._buttons:
            button.setCheckable(True)
        layout = row(*self._buttons, spacing=0)
        layout.setContentsMargins(3, 3, 3, 3)
        self.setLayout(layout)
        self.show_choice(0)

    def show_choice(self, choice: int) -> None:
        self.choice = choice
        for index, button in enumerate(self._buttons):
            button.setChecked(index == choice)

    def choose(self, choice: int) -> None:
        self.show_choice(choice)
        self.chosen.emit(choice)
