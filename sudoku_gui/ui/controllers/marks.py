"""Filling in pencil marks, once or all the time."""

import sys

from PySide6.QtCore import QObject, Qt
from PySide6.QtWidgets import QCheckBox

from sudoku_gui.editing.history import Mode
from sudoku_gui.editing.marks import fill_marks, keep_marks_current
from sudoku_gui.editing.position import EMPTY_POSITION
from sudoku_gui.i18n import _
from sudoku_gui.ui.commands import Commands
from sudoku_gui.ui.widgets.basics import Button, Card, Text, row
from sudoku_gui.ui.workbench import Workbench


class MarksController(QObject):
    def __init__(self, bench: Workbench, commands: Commands) -> None:
        super().__init__(bench)
        self._bench = bench
        self._is_automatic = False
        key = "Ctrl+Shift+M" if sys.platform == "darwin" else "Ctrl+M"  # there it minimises
        self.fill = commands.action(_("Fill In All Pencil &Marks"), self._fill, key)
        self.clear = commands.action(_("&Erase All Pencil Marks"), self._clear)
        self.automatic = commands.switch(
            _("&Keep Pencil Marks Up to Date"), "automatic_marks", self._automate, default=False
        )
        self.automatic.triggered.connect(self._fill_if_bare)
        commands.keep_for_own_puzzle(self.fill, self.clear, self.automatic)
        bench.model.changed.connect(self._follow)
        bench.locked.connect(self._fill_if_bare)

    def card(self) -> Card:
        switch = QCheckBox(_("Keep them up to date"))
        switch.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        switch.setChecked(self.automatic.isChecked())
        switch.clicked.connect(self.automatic.trigger)
        self.automatic.toggled.connect(switch.setChecked)
        heading = row(
            Text(_("Pencil marks"), "strong"),
            None,
            Button(_("Fill them all in"), self._fill, "link"),
        )
        return Card(heading, switch)

    def _fill(self) -> None:
        self._bench.set_mode(Mode.SOLVE)
        self._bench.document.apply(fill_marks(self._bench.document.position))

    def _clear(self) -> None:
        document = self._bench.document
        document.apply(document.position._replace(marks=EMPTY_POSITION.marks))

    def _automate(self, on: bool) -> None:
        self._is_automatic = on
        self._follow()

    def _follow(self) -> None:
        if not self._bench.is_lent:
            self._bench.document.refine = keep_marks_current if self._is_automatic else None

    def _fill_if_bare(self) -> None:
        document = self._bench.document
        if self._is_automatic and document.mode is Mode.SOLVE and not any(document.position.marks):
            self._fill()
