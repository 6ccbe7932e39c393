"""What is being presented. The classroom view shows it, and a remote steps through it."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from sudoku_gui.ui.widgets.notice import Offer
from sudoku_gui.ui.workbench import Workbench


class Stage(QObject):
    changed = Signal()

    def __init__(self, bench: Workbench) -> None:
        super().__init__(bench)
        self.caption = ""
        self.offers: Sequence[Offer] = ()
        self.step: Callable[[bool], None] | None = None  # takes whether to go forwards
        self.exhibit: QWidget | None = None

    def present(
        self,
        caption: str = "",
        offers: Sequence[Offer] = (),
        step: Callable[[bool], None] | None = None,
        exhibit: QWidget | None = None,
    ) -> None:
        self.caption, self.offers, self.step, self.exhibit = caption, offers, step, exhibit
        self.changed.emit()
