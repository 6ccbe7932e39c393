"""The Learn menu, and the offer of the course on the first launch."""

from functools import partial

from PySide6.QtCore import QObject
from PySide6.QtGui import QAction, QKeySequence

from sudoku_gui.i18n import _
from sudoku_gui.ui.commands import Commands
from sudoku_gui.ui.panels.check.panel import CheckPanel
from sudoku_gui.ui.panels.learn.panel import GROUPS, LESSONS, LearnPanel
from sudoku_gui.ui.stage import Stage
from sudoku_gui.ui.widgets.basics import Button, Card, Text, row
from sudoku_gui.ui.workbench import Workbench

_OFFERED = "course_offered"


class LearningController(QObject):
    def __init__(self, bench: Workbench, commands: Commands) -> None:
        super().__init__(bench)
        self._bench, self._panel, self._stage = bench, bench.part(LearnPanel), bench.part(Stage)
        self.activities: list[QAction | None] = []
        for listings in GROUPS.values():
            for listing in listings:
                start = partial(self._panel.start, listing)
                self.activities.append(commands.action(_(listing.menu_text), start))
            self.activities.append(None)
        self.worksheet = commands.action(_("Print a &Worksheet…"), self._print_worksheet)
        self.classroom = commands.action(
            _("&Classroom View"), self._toggle_classroom, "F11", QKeySequence.StandardKey.FullScreen
        )
        self._steps = [
            commands.action(_("Next Step"), partial(self._step, forwards=True), "PgDown"),
            commands.action(_("Previous Step"), partial(self._step, forwards=False), "PgUp"),
        ]
        self._stage.changed.connect(self._enable_steps)
        self._enable_steps()
        if not bench.settings.flag(_OFFERED):
            self._offer_course()

    def card(self) -> Card:
        buttons = row(
            Button(_("Classroom view"), self._toggle_classroom),
            Button(_("Worksheet…"), self._print_worksheet),
        )
        return Card(Text(_("For teachers"), "strong"), buttons)

    def _enable_steps(self) -> None:
        for action in self._steps:
            action.setEnabled(self._stage.step is not None)

    def _step(self, *, forwards: bool) -> None:
        if self._stage.step:
            self._stage.step(forwards)

    def _print_worksheet(self) -> None:
        from sudoku_gui.ui.dialogs.worksheet import WorksheetDialog

        WorksheetDialog(self._bench).open()

    def _toggle_classroom(self) -> None:
        from sudoku_gui.ui.classroom.view import Classroom

        self._bench.part(Classroom).toggle()

    def _offer_course(self) -> None:
        """Beside the grid and never over it. It goes once the user starts on anything."""
        start = Button(_("Start the lessons"), partial(self._panel.start, LESSONS))
        self._offer = Card(
            Text(_("New to Sudoku? A short course teaches the rules on this board."))
        )
        self._offer.add(row(start, Button(_("No thanks"), self._withdraw_offer, "link"), None))
        self._bench.part(CheckPanel).add_card(self._offer)
        self._bench.model.changed.connect(self._withdraw_offer)

    def _withdraw_offer(self) -> None:
        self._bench.model.changed.disconnect(self._withdraw_offer)
        self._bench.settings.setValue(_OFFERED, True)
        self._offer.hide()
