"""Helpers with which each feature offers its actions."""

import re
from collections.abc import Callable, Iterable

from PySide6.QtCore import QObject
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMenu, QToolBar

from sudoku_gui.ui.icons import themed_icon
from sudoku_gui.ui.workbench import Workbench

Keys = str | QKeySequence.StandardKey


class Commands(QObject):
    """Makes actions that belong to the window, so their keys work even with the menus hidden."""

    def __init__(self, bench: Workbench) -> None:
        super().__init__(bench)
        self._bench = bench
        self._icons: dict[QAction, str] = {}
        self._for_own_puzzle: list[QAction] = []
        self._is_lent = False
        bench.model.changed.connect(self._follow_loan)
        bench.appearance.changed.connect(self._dress)

    def action(
        self, text: str, run: Callable[[], object], *keys: Keys, icon: str = "", short: str = ""
    ) -> QAction:
        action = self._new_action(text, keys)
        action.triggered.connect(lambda: run())  # without the signal's ``checked``
        if short:
            action.setIconText(short)
        if icon:
            self._icons[action] = icon
            action.setIcon(themed_icon(icon, self._bench.appearance.theme))
            action.setIconVisibleInMenu(False)
        return action

    def switch(
        self, text: str, setting: str, apply: Callable[[bool], None], *keys: Keys, default: bool
    ) -> QAction:
        """A remembered on-or-off choice, applied now and at each change."""
        action = self._new_action(text, keys)
        action.setCheckable(True)
        action.setChecked(self._bench.settings.flag(setting, default=default))
        action.toggled.connect(lambda on: self._bench.settings.setValue(setting, on))
        action.toggled.connect(apply)
        apply(action.isChecked())
        return action

    def keep_for_own_puzzle(self, *actions: QAction | None) -> None:
        """These are off while an activity has borrowed the board."""
        self._for_own_puzzle += filter(None, actions)

    def _follow_loan(self) -> None:
        if self._is_lent != self._bench.is_lent:
            self._is_lent = self._bench.is_lent
            for action in self._for_own_puzzle:
                action.setEnabled(not self._is_lent)

    def _new_action(self, text: str, keys: Iterable[Keys]) -> QAction:
        action = QAction(text, self._bench.window)
        # Qt would strip only the ampersand from a mnemonic in brackets, as Chinese writes them.
        action.setIconText(re.sub(r"\(&\w\)|&|…|\t.*", "", text))
        action.setToolTip(action.iconText())
        action.setMenuRole(QAction.MenuRole.NoRole)  # or macOS would guess one from the words
        shortcuts: list[QKeySequence] = []
        for key in keys:
            found = [QKeySequence(key)] if isinstance(key, str) else QKeySequence.keyBindings(key)
            # A key listed twice would be ambiguous, and then it fires nothing.
            shortcuts += [sequence for sequence in found if sequence not in shortcuts]
        action.setShortcuts(shortcuts)
        self._bench.window.addAction(action)
        return action

    def _dress(self) -> None:
        for action, icon in self._icons.items():
            action.setIcon(themed_icon(icon, self._bench.appearance.theme))


def fill(holder: QMenu | QToolBar, *items: QAction | QMenu | None) -> None:
    """``None`` is a separator."""
    for item in items:
        if item is None:
            holder.addSeparator()
        else:
            holder.addAction(item.menuAction() if isinstance(item, QMenu) else item)
