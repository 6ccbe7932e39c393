"""The search box, the filters and the order of the library's table."""

from collections.abc import Mapping
from typing import Any

from PySide6.QtCore import QEvent, QSignalBlocker, Signal
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtWidgets import QCheckBox, QLineEdit, QWidget

from sudoku_gui.i18n import N_, _
from sudoku_gui.store.listing import NO_DIFFICULTY, Column, Order, Query
from sudoku_gui.store.search import ColumnTexts
from sudoku_gui.ui.widgets.basics import column, row
from sudoku_gui.ui.widgets.fields import ComboBox
from sudoku_gui.ui.widgets.settings import Settings

_SETTING = "library/order"
_ORDERS = {
    Order(Column.CHANGED, is_descending=True): N_("Latest first"),
    Order(Column.CHANGED, is_descending=False): N_("Oldest first"),
    Order(Column.NAME, is_descending=False): N_("By name"),
    Order(Column.NAME, is_descending=True): N_("By name, reversed"),
    Order(Column.DIFFICULTY, is_descending=False): N_("Easiest first"),
    Order(Column.DIFFICULTY, is_descending=True): N_("Hardest first"),
    Order(Column.VARIANT, is_descending=False): N_("By variant"),
    Order(Column.VARIANT, is_descending=True): N_("By variant, reversed"),
    Order(Column.STATE, is_descending=False): N_("Unfinished first"),
    Order(Column.STATE, is_descending=True): N_("Finished first"),
    Order(Column.TIME, is_descending=False): N_("Shortest time first"),
    Order(Column.TIME, is_descending=True): N_("Longest time first"),
}


class QueryBar(QWidget):
    """Only the order is remembered: a forgotten filter would look like lost puzzles."""

    changed = Signal()

    def __init__(self, texts: ColumnTexts, settings: Settings) -> None:
        super().__init__()
        self._settings = settings
        self.search = _SearchBox(placeholderText=_("Search by name, source, date or clues"))
        self.search.setAccessibleName(_("Search"))
        self._deleted = QCheckBox(_("Deleted"))
        self._state = _Choice(_("State"), {None: _("Any state"), **texts.states})
        levels = texts.difficulties | {NO_DIFFICULTY: _("No difficulty")}
        self._difficulty = _Choice(_("Difficulty"), {None: _("Any difficulty"), **levels})
        self._variant = _Choice(_("Variant"), {None: _("Any variant"), **texts.variants})
        self._order = _Choice(_("Order"), {order: _(name) for order, name in _ORDERS.items()})
        remembered = {_setting_for(order): order for order in _ORDERS}
        self.set_order(remembered.get(settings.text(_SETTING), Order()))
        filters = self._state, self._difficulty, self._variant
        self.setLayout(
            column(row(self.search, self._deleted, spacing=12), row(*filters, None, self._order))
        )
        self._order.currentIndexChanged.connect(self._remember_order)
        self.search.textChanged.connect(self.changed)
        self._deleted.toggled.connect(self.changed)
        for choice in (*filters, self._order):
            choice.currentIndexChanged.connect(self.changed)

    @property
    def query(self) -> Query:
        return Query(
            self.search.text(),
            self._deleted.isChecked(),
            self._state.value,
            self._difficulty.value,
            self._variant.value,
            self._order.value,
        )

    def set_order(self, order: Order) -> None:
        self._order.setCurrentIndex(list(_ORDERS).index(order))

    def continue_search(self, text: str) -> None:
        self.search.setFocus()
        self.search.insert(text)

    def clear_filters(self) -> None:
        with QSignalBlocker(self):
            self.search.clear()
            for choice in (self._state, self._difficulty, self._variant):
                choice.setCurrentIndex(0)
        self.search.setFocus()
        self.changed.emit()

    def _remember_order(self) -> None:
        self._settings.setValue(_SETTING, _setting_for(self._order.value))


def _setting_for(order: Order) -> str:
    return f"{'-' if order.is_descending else ''}{order.column.name.lower()}"


class _SearchBox(QLineEdit):
    def event(self, event: QEvent) -> bool:
        """With no text to select, it leaves Select All to the shortcut that selects the puzzles."""
        select_all = QKeySequence.StandardKey.SelectAll
        if isinstance(event, QKeyEvent) and event.matches(select_all) and not self.text():
            event.ignore()
            return False
        return super().event(event)


class _Choice(ComboBox):
    """It keeps its values itself, because item data would turn a tuple into a list."""

    def __init__(self, name: str, labels: Mapping[Any, str]) -> None:
        super().__init__(name)
        self._values = list(labels)
        self.addItems(list(labels.values()))

    @property
    def value(self) -> Any:
        return self._values[self.currentIndex()]
