"""The tabs beside the board."""

from collections.abc import Mapping
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QTabWidget

from sudoku_gui.i18n import _
from sudoku_gui.ui.panels.panel import Panel


class Tabs(QTabWidget):
    keypad_needed = Signal(bool)

    def __init__(self, panels: Mapping[str, Panel]) -> None:
        super().__init__()
        self._panels = list(panels.values())
        self.tabBar().setAccessibleName(_("Tools"))
        self.setUsesScrollButtons(False)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        for title, panel in panels.items():
            self.addTab(panel, title)
            panel.wanted.connect(partial(self.setCurrentWidget, panel))
            panel.tool_changed.connect(self._follow_tools)
        self.currentChanged.connect(self._close_other_tools)

    def _follow_tools(self) -> None:
        self.keypad_needed.emit(self._panels[self.currentIndex()].needs_keypad)

    def _close_other_tools(self) -> None:
        for panel in self._panels:
            if panel is not self.currentWidget():
                panel.dismiss_tool()
        self._follow_tools()
