"""The toolbar's choice between Enter clues and Solve."""

from sudoku_gui.editing.history import Mode
from sudoku_gui.i18n import _
from sudoku_gui.ui.widgets.segmented import Segmented
from sudoku_gui.ui.workbench import Workbench

_MODES = (Mode.CLUES, Mode.SOLVE)


class ModeSwitch(Segmented):
    def __init__(self, bench: Workbench) -> None:
        super().__init__(_("Mode"), [_("Enter clues"), _("Solve")])
        self._bench = bench
        self.chosen.connect(self._choose_mode)
        bench.changed.connect(self._refresh)
        self._refresh()

    def _choose_mode(self, index: int) -> None:
        self._bench.set_mode(_MODES[index])

    def _refresh(self) -> None:
        if _MODES[self.choice] is not (mode := self._bench.document.mode):
            self.show_choice(_MODES.index(mode))
        self.setEnabled(not self._bench.is_lent)
