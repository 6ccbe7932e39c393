"""What the tabs have in common."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QScrollArea, QWidget

from sudoku_gui.ui.widgets.basics import column


class Panel(QScrollArea):
    """A column of cards that scrolls when the window is short."""

    def __init__(self) -> None:
        super().__init__()
        self.setWidgetResizable(True)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)

    def set_cards(self, *cards: QWidget) -> None:
        page = QWidget()
        page.setLayout(column(*cards, None, spacing=10))
        self.setWidget(page)
