"""The View menu: the theme, the language, and whether conflicts are coloured."""

import os
from collections.abc import Callable, Mapping
from functools import partial

from PySide6.QtCore import QObject
from PySide6.QtGui import QActionGroup
from PySide6.QtWidgets import QMenu

from sudoku_gui.i18n import LANGUAGES, OVERRIDE, _
from sudoku_gui.ui import language
from sudoku_gui.ui.appearance import THEME_CHOICES
from sudoku_gui.ui.commands import Commands
from sudoku_gui.ui.workbench import Workbench


class ViewController(QObject):
    def __init__(self, bench: Workbench, commands: Commands) -> None:
        super().__init__(bench)
        self._bench, self._commands = bench, commands
        self.colouring = commands.switch(
            _("&Colour Conflicts"), "colour_conflicts", bench.board.colour_conflicts, default=True
        )
        themes = {choice: _(text) for choice, text in THEME_CHOICES.items()}
        appearance = bench.appearance
        self.themes = self._menu(_("&Theme"), themes, appearance.choice, appearance.choose)
        self.languages = self._menu(
            _("&Language"),
            {"": themes["system"], **LANGUAGES},
            bench.settings.text(language.SETTING),
            self._choose_language,
        )

    def _menu(
        self, title: str, choices: Mapping[str, str], current: str, choose: Callable[[str], None]
    ) -> QMenu:
        menu, group = QMenu(title, self._bench.window), QActionGroup(self)
        for choice, text in choices.items():
            action = self._commands.action(text, partial(choose, choice))
            action.setCheckable(True)
            action.setChecked(choice == current)
            menu.addAction(group.addAction(action))
        return menu

    def _choose_language(self, code: str) -> None:
        bench = self._bench
        if code == bench.settings.text(language.SETTING):
            return
        bench.settings.setValue(language.SETTING, code)
        if os.environ.get(OVERRIDE):
            sentence = _("{variable} is set, and decides the language. Start again without it.")
            bench.warn(sentence.format(variable=OVERRIDE))
        else:
            bench.tell(_("The language will change when the window next opens."))
            bench.reopening_wanted.emit()
