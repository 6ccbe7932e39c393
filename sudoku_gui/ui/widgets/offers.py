"""Buttons that change from moment to moment, two to a line."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtWidgets import QGridLayout, QWidget

from sudoku_gui.ui.widgets.basics import Button
from sudoku_gui.ui.widgets.notice import Offer

_MOST = 6


class OfferGrid(QWidget):
    """The buttons are reused, so that one keeps the focus from step to step."""

    def __init__(self) -> None:
        super().__init__()
        self._offers: Sequence[Offer] = ()
        self._buttons = [Button("", partial(self._take, index)) for index in range(_MOST)]
        grid = QGridLayout(self)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setSpacing(6)
        for index, button in enumerate(self._buttons):
            grid.addWidget(button, *divmod(index, 2))
            button.hide()

    def show_offers(self, offers: Sequence[Offer]) -> None:
        self._offers = offers
        for button, (text, _run) in zip(self._buttons, offers, strict=False):
            button.setText(text)
        for index, button in enumerate(self._buttons):
            button.setVisible(index < len(offers))

    def _take(self, index: int) -> None:
        self._offers[index][1]()
