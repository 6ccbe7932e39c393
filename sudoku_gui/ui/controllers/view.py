"""How the board looks: the theme, and whether conflicts are coloured."""

from functools import partial

from PySide6.QtCore import QObject
from PySide6.QtGui import QActionGroup
from PySide6.QtWidgets import QMenu

from sudoku_gui.i18n import _
from sudoku_gui.ui.appearance import THEME_CHOICES
from sudoku_gui.ui.commands import Commands
from sudoku_gui.ui.workbench import Workbench


class ViewController(QObject):
    def __init__(self, bench: Workbench, commands: Commands) -> None:
        super().__init__(bench)
        self.colouring = commands.switch(
            _("&Colour Conflicts"), "colour_conflicts", bench.board.colour_conflicts, default=True
        )
        self.themes = QMenu(_("&Theme"), bench.window)
        group = QActionGroup(self)
        for choice, text in THEME_CHOICES.items():
            action = commands.action(_(text), partial(bench.appearance.choose, choice))
            action.setCheckable(True)
            action.setChecked(choice == bench.appearance.choice)
            self.themes.addAction(group.addAction(action))
