"""Lays out the Hints tab, and opens its tools on request."""

from sudoku_gui.i18n import _
from sudoku_gui.ui.panels.panel import Panel
from sudoku_gui.ui.widgets.basics import Button, Card, Text
from sudoku_gui.ui.workbench import Workbench


class HintsPanel(Panel):
    def __init__(self, bench: Workbench) -> None:
        super().__init__()
        self._bench = bench
        home = Card(
            Text(
                _("A hint says where to look, then what to look for, and only then the deduction.")
            ),
            Button(_("Give me a hint"), self.give_hint, "primary"),
            Button(_("Why is this wrong?"), self.disprove),
            Button(_("Walk through the solution"), self.walk_through),
        )
        self.set_home(home)

    def give_hint(self) -> None:
        from sudoku_gui.ui.panels.hints.hint import HintTool

        self.open_tool(self._bench.part(HintTool))

    def disprove(self) -> None:
        from sudoku_gui.ui.panels.hints.shows import WhyWrong

        self.open_tool(self._bench.part(WhyWrong))

    def walk_through(self) -> None:
        from sudoku_gui.ui.panels.hints.shows import Walkthrough

        self.open_tool(self._bench.part(Walkthrough))
