"""Labels, buttons and cards in the window's style."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import (
    QBoxLayout,
    QFrame,
    QHBoxLayout,
    QLabel,
    QLayout,
    QPushButton,
    QVBoxLayout,
    QWidget,
)


class Text(QLabel):
    """A label that wraps, never reads its text as markup, and takes no room when empty."""

    def __init__(self, text: str = "", role: str = "") -> None:
        super().__init__(text)
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setWordWrap(True)
        self.setProperty("role", role)
        if not text:
            self.hide()

    def say(self, text: str) -> None:
        self.setText(text)
        self.setVisible(bool(text))


class Button(QPushButton):
    """A click leaves the focus where it was, so the next digit still reaches the board."""

    def __init__(self, text: str, on_click: Callable[[], object], role: str = "") -> None:
        super().__init__(text)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setAutoDefault(False)
        self.setProperty("role", role)
        self.clicked.connect(lambda: on_click())  # without the signal's ``checked``

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Enter presses the button that has the focus, not a dialog's default one."""
        if is_enter(event):
            self.click()
        else:
            super().keyPressEvent(event)


class Card(QFrame):
    def __init__(self, *parts: QWidget | QLayout) -> None:
        super().__init__()
        self.body = column(*parts)
        self.body.setContentsMargins(14, 12, 14, 12)
        self.setLayout(self.body)

    def add(self, *parts: QWidget | QLayout) -> None:
        _filled(self.body, parts)


def is_enter(event: QKeyEvent) -> bool:
    return event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter)


@contextmanager
def laid_out_once(*layouts: QLayout) -> Iterator[None]:
    """Showing a widget lays out all its parents on the spot; this leaves it for one pass later."""
    for layout in layouts:
        layout.setEnabled(False)
    try:
        yield
    finally:
        for layout in layouts:
            layout.setEnabled(True)


def column(*parts: QWidget | QLayout | None, spacing: int = 8) -> QBoxLayout:
    """Parts from top to bottom; ``None`` is a stretch."""
    return _filled(_bare(QVBoxLayout(), spacing), parts)


def row(*parts: QWidget | QLayout | None, spacing: int = 6) -> QBoxLayout:
    return _filled(_bare(QHBoxLayout(), spacing), parts)


def _bare(layout: QBoxLayout, spacing: int) -> QBoxLayout:
    layout.setContentsMargins(0, 0, 0, 0)
    layout.setSpacing(spacing)
    return layout


def _filled(layout: QBoxLayout, parts: tuple[QWidget | QLayout | None, ...]) -> QBoxLayout:
    for part in parts:
        if part is None:
            layout.addStretch(1)
        elif isinstance(part, QLayout):
            layout.addLayout(part)
        else:
            layout.addWidget(part)
    return layout
