"""A row of choices of which one is always on."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QFrame

from sudoku_gui.ui.widgets.basics import Button, row

_STEPS: dict[int, int] = {
    Qt.Key.Key_Left: -1,
    Qt.Key.Key_Up: -1,
    Qt.Key.Key_Right: 1,
    Qt.Key.Key_Down: 1,
}


class Segmented(QFrame):
    """Like radio buttons, it is one stop for Tab, and the arrows change the choice."""

    chosen = Signal(int)

    def __init__(self, name: str, labels: Sequence[str]) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.labels = labels
        self._buttons = [
            _Segment(label, partial(self.choose, index)) for index, label in enumerate(labels)
        ]
        for button in self._buttons:
            button.setCheckable(True)
            button.setAccessibleDescription(name)
        layout = row(*self._buttons, spacing=0)
        layout.setContentsMargins(3, 3, 3, 3)
        self.setLayout(layout)
        self.show_choice(0)

    def show_choice(self, choice: int) -> None:
        self.choice = choice
        had_focus = any(button.hasFocus() for button in self._buttons)
        policies = Qt.FocusPolicy.NoFocus, Qt.FocusPolicy.TabFocus
        for index, button in enumerate(self._buttons):
            button.setChecked(index == choice)
            button.setFocusPolicy(policies[index == choice])
        if had_focus:
            self._buttons[choice].setFocus()

    def choose(self, choice: int) -> None:
        self.show_choice(choice)
        self.chosen.emit(choice)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if step := _STEPS.get(event.key()):
            self.choose((self.choice + step) % len(self._buttons))
        else:
            event.ignore()


class _Segment(Button):
    def keyPressEvent(self, event: QKeyEvent) -> None:
        event.ignore()  # it is on already: arrows are for its row, and Enter for its dialog
