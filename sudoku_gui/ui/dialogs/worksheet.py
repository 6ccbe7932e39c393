"""Prints rounds of a practice game, with an answer key if one is wanted."""

from functools import lru_cache

from PySide6.QtGui import QKeyEvent

from sudoku_gui.i18n import _
from sudoku_gui.render.booklet import Booklet
from sudoku_gui.render.worksheets import worksheet
from sudoku_gui.teaching.rounds import Series
from sudoku_gui.ui.dialogs.booklet import BookletDialog
from sudoku_gui.ui.panels.learn.series_picker import SeriesPicker
from sudoku_gui.ui.widgets.basics import Text, is_enter
from sudoku_gui.ui.widgets.fields import number_box
from sudoku_gui.ui.workbench import Workbench

_COUNTS = range(1, 37)  # few enough to deal between a click and its preview

_round = lru_cache(_COUNTS[-1])(Series.round)


class WorksheetDialog(BookletDialog):
    def __init__(self, bench: Workbench, series: Series | None = None) -> None:
        super().__init__(bench, _("Worksheet"), per_page=4)
        self._count = number_box(_("Rounds"), _COUNTS, 8, self.refresh)
        self._picker = SeriesPicker(Text(_("Rounds")), self._count)
        if series:
            self._picker.show_series(series)
        self._picker.changed.connect(self.refresh)
        self.add_options(Text(_("Questions"), "strong"), self._picker)
        self._key = self.add_switch(_("&Answer key"), on=True)
        self.refresh()

    def booklet(self) -> Booklet:
        series = self._picker.series
        rounds = [_round(series, number) for number in range(1, self._count.value() + 1)]
        return worksheet(series, rounds, with_key=self._key.isChecked())

    def file_title(self) -> str:
        return _("worksheet {seed}").format(seed=self._picker.series.seed)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Enter in a number box settles the number; it should not also print."""
        if not (is_enter(event) and self.focusWidget() in (self._count, self._picker.seed)):
            super().keyPressEvent(event)
