"""Wires the features into the main window: its menus, its toolbar and the tabs beside the board."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QObject
from PySide6.QtGui import QAction, QKeySequence

from sudoku_gui.i18n import _
from sudoku_gui.render.fonts import missing_font_warning
from sudoku_gui.ui.commands import Commands, fill
from sudoku_gui.ui.controllers.checking import checking_actions
from sudoku_gui.ui.controllers.editing import EditingController
from sudoku_gui.ui.controllers.files import FileActions
from sudoku_gui.ui.controllers.help import HelpController
from sudoku_gui.ui.controllers.learning import LearningController
from sudoku_gui.ui.controllers.marks import MarksController
from sudoku_gui.ui.controllers.safekeeping import Safekeeping
from sudoku_gui.ui.controllers.solving import SolvingActions
from sudoku_gui.ui.controllers.view import ViewController
from sudoku_gui.ui.icons import application_icon
from sudoku_gui.ui.keypad import Keypad
from sudoku_gui.ui.panels.check.panel import CheckPanel
from sudoku_gui.ui.panels.hints.panel import HintsPanel
from sudoku_gui.ui.panels.learn.panel import LearnPanel
from sudoku_gui.ui.panels.tabs import Tabs
from sudoku_gui.ui.widgets.basics import column
from sudoku_gui.ui.widgets.notice import Notice

if TYPE_CHECKING:
    from sudoku_gui.ui.window import MainWindow


class Furniture(QObject):
    def __init__(self, window: "MainWindow") -> None:
        super().__init__(window)
        self._window, self._bench = window, window.bench
        self._commands = Commands(self._bench)
        self.files = FileActions(self._bench, self._commands)
        self.safekeeping = Safekeeping(self._bench, self.files.save_as.trigger)
        window.setWindowIcon(application_icon())
        window.statusBar().addPermanentWidget(self.safekeeping.label)
        self._add_panels()
        self._add_commands()
        self.safekeeping.refresh()
        if warning := missing_font_warning():
            self._bench.warn(warning)

    def _add_panels(self) -> None:
        bench, notice = self._bench, Notice()
        bench.warned.connect(notice.say)
        bench.model.changed.connect(notice.hide)
        bench.escaped.connect(notice.hide)
        panels = {_("Check"): CheckPanel, _("Hints"): HintsPanel, _("Learn"): LearnPanel}
        tabs = Tabs({title: bench.part(kind) for title, kind in panels.items()})
        tabs.keypad_needed.connect(bench.part(Keypad).setVisible)
        parts = (self.safekeeping.warning, notice, tabs, bench.part(Keypad))
        self._window.side.setLayout(column(*parts, spacing=10))
        for part in parts[2:]:
            part.show()
        notice.say(*bench.last_warning)

    def _add_commands(self) -> None:
        window, bench, commands, files = self._window, self._bench, self._commands, self.files
        editing = EditingController(bench, commands)
        view = ViewController(bench, commands)
        checking = checking_actions(bench, commands)
        solving = SolvingActions(bench, commands, files)
        commands.keep_for_own_puzzle(*checking, *solving.hints)
        marks, learning = MarksController(bench, commands), LearningController(bench, commands)
        bench.part(HintsPanel).add_card(marks.card())
        bench.part(LearnPanel).add_card(learning.card())
        guide = HelpController(bench, commands)
        leave = commands.action(
            _("&Quit"), window.close_if_safe, "Ctrl+Q", QKeySequence.StandardKey.Quit
        )
        leave.setMenuRole(QAction.MenuRole.QuitRole)
        menu = window.menuBar().addMenu

        fill(window.file_menu, files.new, *solving.fresh, None)
        fill(window.file_menu, files.open, files.photo, files.library, None)
        fill(window.file_menu, files.describe, files.save, files.save_as, files.export, None)
        fill(window.file_menu, files.print, solving.print_set, None, leave)
        edit_menu = menu(_("&Edit"))
        fill(edit_menu, editing.undo, editing.redo, None, *files.copies, files.paste, None)
        fill(edit_menu, *editing.shifts)
        fill(menu(_("&View")), view.colouring, view.themes, view.languages)
        puzzle_menu = menu(_("&Puzzle"))
        fill(puzzle_menu, editing.lock, editing.notes, None)
        fill(puzzle_menu, marks.fill, marks.clear, marks.automatic, None)
        fill(puzzle_menu, *solving.hints, None, *checking)
        fill(menu(_("&Learn")), *learning.activities, learning.worksheet, learning.classroom)
        fill(menu(_("&Help")), guide.keys, guide.about)
        fill(window.toolbar, None, editing.undo, editing.redo, None)
        fill(window.toolbar, files.paste, files.photo, files.library, files.print)
