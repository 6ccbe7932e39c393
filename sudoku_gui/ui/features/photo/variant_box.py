"""The choice of rules for a picture."""

from PySide6.QtCore import Signal

from sudoku_gui.core.rules import VARIANTS, Rules
from sudoku_gui.i18n import _
from sudoku_gui.ui.widgets.fields import ComboBox
from sudoku_gui.wording.variants import variant_name


class VariantBox(ComboBox):
    chosen = Signal(object)  # by the user: Rules, or None for any size

    def __init__(self, *, offers_any_size: bool = False) -> None:
        super().__init__(_("Variant"))
        self._choices: list[Rules | None] = [None] if offers_any_size else []
        self._choices += VARIANTS.values()
        self.addItems([variant_name(each) if each else _("Any size") for each in self._choices])
        self.setToolTip(_("Choose the size and the rules"))
        self.activated.connect(self._emit_choice)

    @property
    def rules(self) -> Rules | None:
        return self._choices[self.currentIndex()]

    def show_rules(self, rules: Rules | None) -> None:
        self.setCurrentIndex(self._choices.index(rules))

    def _emit_choice(self) -> None:
        self.chosen.emit(self.rules)
