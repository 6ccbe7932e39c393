"""The list of what a new puzzle can be asked for."""

from itertools import groupby
from typing import cast

from PySide6.QtGui import QFont, QStandardItem, QStandardItemModel

from sudoku_gui.core.rules import Rules
from sudoku_gui.i18n import _
from sudoku_gui.logic.generator import HardestStep, difficulty_for
from sudoku_gui.logic.rating import Difficulty
from sudoku_gui.logic.technique_puzzles import techniques_of
from sudoku_gui.ui.widgets.fields import ComboBox
from sudoku_gui.wording.hints import technique_name
from sudoku_gui.wording.ratings import difficulty_name

ANY, BLANKS = "any", "blanks"  # wishes, beside the techniques' keys


class WishBox(ComboBox):
    def __init__(self) -> None:
        super().__init__(_("Ask for"))
        self.setMaxVisibleItems(12)
        self.setStyleSheet("QComboBox { combobox-popup: 0 }")  # a menu-like list has no limit

    def offer(self, rules: Rules) -> None:
        """The techniques stand under their difficulties."""
        self.clear()
        self.addItem(_("Any puzzle of this difficulty"), ANY)
        self.addItem(_("A number of blanks"), BLANKS)
        keys = sorted(techniques_of(rules), key=lambda key: list(Difficulty).index(_level_of(key)))
        for level, group in groupby(keys, _level_of):
            self._add_heading(difficulty_name(level))
            for key in group:
                self.addItem(technique_name(key), key)

    def choose(self, wish: str) -> None:
        """Or any puzzle, if that is not on offer."""
        self.setCurrentIndex(max(0, self.findData(wish)))

    def _add_heading(self, text: str) -> None:
        heading, font = QStandardItem(text), QFont()
        font.setBold(True)
        heading.setFont(font)
        heading.setEnabled(False)
        cast(QStandardItemModel, self.model()).appendRow(heading)


def _level_of(technique: str) -> Difficulty:
    return difficulty_for(HardestStep(technique))
