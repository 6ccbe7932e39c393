"""Prints worksheets on one topic, at one or more levels, with their answer keys."""

from PySide6.QtCore import QSignalBlocker
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QCheckBox, QGridLayout, QLineEdit, QWidget

from sudoku_gui.core.rules import CLASSIC, FOUR_BY_FOUR, SIX_BY_SIX, Rules
from sudoku_gui.errors import UserError
from sudoku_gui.i18n import _
from sudoku_gui.render.booklet import Booklet
from sudoku_gui.render.worksheets import worksheet_booklet
from sudoku_gui.teaching.rounds import GRIDS, Game, Level, Series, random_seed
from sudoku_gui.teaching.sheets import (
    COUNTS,
    Sheet,
    SheetRecipe,
    Topic,
    make_sheets,
    recipe_of,
    topic_of,
)
from sudoku_gui.ui.features.learn.series_picker import grid_box, seed_controls
from sudoku_gui.ui.features.printing.booklet_dialog import BookletDialog
from sudoku_gui.ui.jobs.worker import Job, Worker
from sudoku_gui.ui.widgets.basics import Text, column, is_enter, row
from sudoku_gui.ui.widgets.fields import ComboBox, spin_box
from sudoku_gui.ui.widgets.messages import Messages
from sudoku_gui.ui.widgets.settings import Settings
from sudoku_gui.wording.worksheets import TITLES, level_label

_PER_PAGE = {FOUR_BY_FOUR: 9, SIX_BY_SIX: 4, CLASSIC: 4}
"""The most that leave a child room to write."""

_LENGTH = 6  # fills one page of 4×4 grids, or two of larger ones


class WorksheetDialog(BookletDialog):
    per_page_choices = (1, 2, 4, 6, 9)
    export_kinds = ("pdf",)

    def __init__(
        self,
        parent: QWidget,
        settings: Settings,
        messages: Messages,
        slow_worker: Worker,
        series: Series | None = None,
    ) -> None:
        game, level, seed, rules = series or Series(
            Game.CONFLICT, Level.OBVIOUS, random_seed(), FOUR_BY_FOUR
        )
        super().__init__(parent, _("Worksheet"), settings, messages, _PER_PAGE[rules])
        self._sheets: list[Sheet] = []
        self._is_making = False
        self._job = Job(slow_worker, parent=self)
        self._job.progressed.connect(self.show_progress)
        self._job.ended.connect(self._show_failure)
        self._topic = ComboBox(_("Kind of sheet"))
        self._topic.addItems([_(TITLES[topic]) for topic in Topic])
        self._topic.activated.connect(self._make)
        self._grid = grid_box()
        self._grid.activated.connect(self._choose_grid)
        self._levels = {level: QCheckBox(level_label(level)) for level in Level}
        for box in self._levels.values():
            box.clicked.connect(self._make)
        self._length = spin_box(_("Exercises"), COUNTS, _LENGTH, self._make)
        self._seed, self._new_seed = seed_controls(self._make)
        self._key = self.check_box(_("&Answer key"), on=True)
        self._code = QLineEdit(placeholderText=_("The code at the foot of a sheet"))
        self._code.setAccessibleName(_("Reprint a code"))
        self._code.setToolTip(_("Type the code from the foot of a sheet, then press Enter."))
        self._code.returnPressed.connect(self._reprint)
        self.set_options(self._options())
        self._show_recipe(SheetRecipe(topic_of(game), rules, level, seed, _LENGTH))

    def booklet(self) -> Booklet:
        return worksheet_booklet(self._sheets, with_key=self._key.isChecked())

    def file_title(self) -> str:
        return _("worksheet {seed}").format(seed=self._seed.value())

    def wait_label(self) -> str:
        return _("Making the sheets…") if self._is_making else ""

    def cancel_work(self) -> None:
        super().cancel_work()
        self._job.drop()
        if self._is_making:
            self._receive([])  # those on show were made for other options

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Enter in a box settles what was typed; it should not also print."""
        if not (is_enter(event) and self.focusWidget() in (self._length, self._seed, self._code)):
            super().keyPressEvent(event)

    @property
    def _rules(self) -> Rules:
        return GRIDS[self._grid.currentIndex()]

    def _options(self) -> QWidget:
        kind = row(self._topic, self._grid)
        kind.setStretch(0, 1)
        levels = QGridLayout()
        levels.setSpacing(4)
        for level, box in self._levels.items():
            levels.addWidget(box, *divmod(level, 2))
        numbers = Text(_("Exercises")), self._length, None, Text(_("Seed")), self._seed
        options = QWidget()
        options.setLayout(
            column(
                Text(_("A sheet for each level"), "strong"),
                kind,
                levels,
                row(*numbers, self._new_seed, spacing=4),
                self._key,
                Text(_("Reprint a code"), "strong"),
                self._code,
                spacing=6,
            )
        )
        return options

    def _show_recipe(self, recipe: SheetRecipe) -> None:
        self._topic.setCurrentIndex(list(Topic).index(recipe.topic))
        self._grid.setCurrentIndex(GRIDS.index(recipe.rules))
        for level, box in self._levels.items():
            box.setChecked(level is recipe.level)
        with QSignalBlocker(self._length), QSignalBlocker(self._seed):
            self._length.setValue(recipe.length)
            self._seed.setValue(recipe.seed)
        self._choose_grid()

    def _reprint(self) -> None:
        try:
            recipe = recipe_of(self._code.text())
        except UserError as error:
            self.notice.set_text(str(error))
        else:
            self._code.clear()
            self._show_recipe(recipe)

    def _choose_grid(self) -> None:
        self.limit_per_page(_PER_PAGE[self._rules])
        self._sheets = []  # they might not fit the new number to a page
        self._make()

    def _make(self) -> None:
        topic = list(Topic)[self._topic.currentIndex()]
        recipes = [
            SheetRecipe(topic, self._rules, level, self._seed.value(), self._length.value())
            for level, box in self._levels.items()
            if box.isChecked()
        ]
        self.notice.set_text("" if recipes else _("Tick at least one level."))
        if recipes:
            self._is_making = True
            self._job.start(make_sheets, recipes, done=self._receive)
            self.refresh()
        else:
            self._job.drop()
            self._receive([])

    def _receive(self, sheets: list[Sheet]) -> None:
        self._sheets, self._is_making = sheets, False
        self.refresh()

    def _show_failure(self) -> None:
        self.cancel_work()
        self.notice.set_text(_("The sheets could not be made."), [(_("Try again"), self._make)])
