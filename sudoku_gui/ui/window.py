"""The main window. It only wires the parts together."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QCloseEvent, QKeyEvent, QKeySequence, QResizeEvent
from PySide6.QtWidgets import QMainWindow, QTabWidget, QWidget

from sudoku_gui.i18n import _
from sudoku_gui.ui import keys
from sudoku_gui.ui.commands import Commands, add_toolbar, fill
from sudoku_gui.ui.controllers.checking import checking_actions
from sudoku_gui.ui.controllers.clipboard import ClipboardController
from sudoku_gui.ui.controllers.editing import EditingController
from sudoku_gui.ui.controllers.help import HelpController
from sudoku_gui.ui.controllers.view import ViewController
from sudoku_gui.ui.crashes import CrashReporter
from sudoku_gui.ui.icons import application_icon
from sudoku_gui.ui.keypad import Keypad
from sudoku_gui.ui.panels.check.panel import CheckPanel
from sudoku_gui.ui.status import StatusBar
from sudoku_gui.ui.widgets.basics import column, row
from sudoku_gui.ui.widgets.notice import Notice
from sudoku_gui.ui.workbench import Workbench


class MainWindow(QMainWindow):
    def __init__(self) -> None:
        super().__init__()
        self.setWindowTitle("Sudoku GUI")
        self.setWindowIcon(application_icon())
        self.bench = Workbench(self)
        self._crashes = CrashReporter(self.bench.warn)
        self._add_commands()
        self._add_panels()
        self.setStatusBar(StatusBar(self.bench))
        self.bench.appearance.dress()
        self.setMinimumSize(760, 540)
        self.resize(1040, 720)
        self.bench.board.setFocus()

    def _add_commands(self) -> None:
        bench, commands, menu = self.bench, Commands(self.bench), self.menuBar().addMenu
        editing = EditingController(bench, commands)
        self.clipboard = clipboard = ClipboardController(bench, commands)
        view = ViewController(bench, commands)
        guide = HelpController(bench, commands)
        leave = commands.action(_("&Quit"), self.close, "Ctrl+Q", QKeySequence.StandardKey.Quit)

        fill(menu(_("&File")), clipboard.new, None, leave)
        fill(
            menu(_("&Edit")),
            *(editing.undo, editing.redo, None),
            *(clipboard.copy, clipboard.paste, None),
            *editing.shifts,
        )
        fill(menu(_("&View")), view.colouring, view.themes)
        fill(
            menu(_("&Puzzle")),
            editing.lock,
            editing.notes,
            None,
            *checking_actions(bench, commands),
        )
        fill(menu(_("&Help")), guide.keys, guide.about)

        toolbar = add_toolbar(self)
        toolbar.addWidget(editing.mode_switch)
        fill(toolbar, None, editing.undo, editing.redo, None, clipboard.paste)

    def _add_panels(self) -> None:
        bench = self.bench
        self._notice = notice = Notice(bench.appearance)
        bench.warned.connect(notice.say)
        bench.model.changed.connect(notice.hide)
        tabs = QTabWidget()
        tabs.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        tabs.addTab(bench.part(CheckPanel), _("Check"))

        self._side = QWidget()
        self._side.setLayout(column(notice, tabs, Keypad(bench), spacing=10))
        layout = row(bench.board, self._side, spacing=20)
        layout.setContentsMargins(14, 12, 20, 4)
        centre = QWidget()
        centre.setLayout(layout)
        self.setCentralWidget(centre)

    def resizeEvent(self, event: QResizeEvent) -> None:
        # A fixed width keeps the board still whatever the panel says.
        em = self.fontMetrics().height()
        self._side.setFixedWidth(min(max(round(self.width() * 0.35), 20 * em), 32 * em))
        super().resizeEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """A digit that no control wanted is meant for the board."""
        command = keys.command_for_key(event)
        if command and command.digit:
            self.bench.board.setFocus()
            self.bench.perform(command)
        elif event.key() == Qt.Key.Key_Escape:
            self._notice.hide()
            self.bench.escaped.emit()
            self.bench.board.setFocus()
        else:
            super().keyPressEvent(event)

    def closeEvent(self, event: QCloseEvent) -> None:
        self.bench.close()
        self._crashes.close()
        super().closeEvent(event)
