"""The main window. It only wires the parts together."""

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import (
    QCloseEvent,
    QDragEnterEvent,
    QDropEvent,
    QKeyEvent,
    QKeySequence,
    QResizeEvent,
)
from PySide6.QtWidgets import QMainWindow, QTabWidget, QWidget

from sudoku_gui.i18n import _
from sudoku_gui.ui import keys
from sudoku_gui.ui.commands import Commands, add_toolbar, fill
from sudoku_gui.ui.controllers.checking import checking_actions
from sudoku_gui.ui.controllers.editing import EditingController
from sudoku_gui.ui.controllers.files import FileActions
from sudoku_gui.ui.controllers.help import HelpController
from sudoku_gui.ui.controllers.safekeeping import Safekeeping
from sudoku_gui.ui.controllers.view import ViewController
from sudoku_gui.ui.crashes import CrashReporter
from sudoku_gui.ui.icons import application_icon
from sudoku_gui.ui.keypad import Keypad
from sudoku_gui.ui.panels.check.panel import CheckPanel
from sudoku_gui.ui.session import Session
from sudoku_gui.ui.status import StatusBar
from sudoku_gui.ui.widgets.basics import column, row
from sudoku_gui.ui.widgets.notice import Notice
from sudoku_gui.ui.workbench import Workbench


class MainWindow(QMainWindow):
    def __init__(self) -> None:
        super().__init__()
        self.setAcceptDrops(True)
        self.setWindowIcon(application_icon())
        self.bench = Workbench(self)
        self._crashes = CrashReporter(self.bench.warn)
        self._session = self.bench.part(Session)
        self._add_commands()
        self._safekeeping = Safekeeping(self.bench, self.files.save_as.trigger)
        self._add_panels()
        self.setStatusBar(StatusBar(self.bench))
        self.statusBar().addPermanentWidget(self._safekeeping.label)
        self._session.switched.connect(self._show_title)
        self._show_title()
        self._session.resume()
        self.bench.appearance.dress()
        self.setMinimumSize(760, 540)
        self.resize(1040, 720)
        self.bench.board.setFocus()

    def _add_commands(self) -> None:
        bench, commands, menu = self.bench, Commands(self.bench), self.menuBar().addMenu
        editing = EditingController(bench, commands)
        self.files = files = FileActions(bench, commands)
        view = ViewController(bench, commands)
        guide = HelpController(bench, commands)
        leave = commands.action(_("&Quit"), self._quit, "Ctrl+Q", QKeySequence.StandardKey.Quit)

        fill(
            menu(_("&File")),
            *(files.new, files.open, files.library, files.describe, None),
            *(files.save, files.save_as, files.export, files.print, None),
            leave,
        )
        fill(
            menu(_("&Edit")),
            *(editing.undo, editing.redo, None),
            *(*files.copies, files.paste, None),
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
        fill(
            toolbar, None, editing.undo, editing.redo, None, files.paste, files.library, files.print
        )

    def _add_panels(self) -> None:
        bench = self.bench
        self._notice = notice = Notice()
        bench.warned.connect(notice.say)
        bench.model.changed.connect(notice.hide)
        tabs = QTabWidget()
        tabs.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        tabs.addTab(bench.part(CheckPanel), _("Check"))

        self._side = QWidget()
        self._side.setLayout(
            column(self._safekeeping.warning, notice, tabs, Keypad(bench), spacing=10)
        )
        layout = row(bench.board, self._side, spacing=20)
        layout.setContentsMargins(14, 12, 20, 4)
        centre = QWidget()
        centre.setLayout(layout)
        self.setCentralWidget(centre)

    def _show_title(self) -> None:
        # Qt would take "[*]" in a title for its own placeholder.
        title = " ".join(self._session.entry.title.split()).replace("[*]", "[*][*]")
        self.setWindowTitle(title or "Sudoku GUI")

    def _quit(self) -> None:
        if self._safekeeping.confirm_quit():
            self.close()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() is QEvent.Type.ActivationChange and self.isActiveWindow():
            self._session.catch_up()
        super().changeEvent(event)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if event.mimeData().hasUrls() or event.mimeData().hasText():
            event.setDropAction(Qt.DropAction.CopyAction)  # a move would delete the original
            event.accept()

    def dropEvent(self, event: QDropEvent) -> None:
        self.files.opener.take(event.mimeData())
        event.setDropAction(Qt.DropAction.CopyAction)
        event.accept()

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
        if event.spontaneous() and not self._safekeeping.confirm_quit():
            event.ignore()
            return
        self._session.close()
        self.bench.close()
        self._crashes.close()
        super().closeEvent(event)
