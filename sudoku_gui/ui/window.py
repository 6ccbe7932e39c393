"""The main window: a frame that shows the board at once, and is furnished straight after."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QCoreApplication, QEvent, QObject, QSize, Qt, QTimer
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QMainWindow, QWidget

from sudoku_gui.i18n import _
from sudoku_gui.ui import keys
from sudoku_gui.ui.crashes import CrashReporter
from sudoku_gui.ui.mode_switch import ModeSwitch
from sudoku_gui.ui.placement import remember_size, restore_size
from sudoku_gui.ui.session import Session
from sudoku_gui.ui.status import StatusBar
from sudoku_gui.ui.widgets.basics import column, row
from sudoku_gui.ui.widgets.sizes import text_scale
from sudoku_gui.ui.workbench import Workbench

if TYPE_CHECKING:
    from sudoku_gui.ui.furniture import Furniture

_DEEPEST_CARDS = 5


class MainWindow(QMainWindow):
    def __init__(self) -> None:
        super().__init__()
        self.bench = Workbench(self)
        self._session = self.bench.part(Session)
        self._crashes = CrashReporter(self.bench.warn)
        self._furniture: Furniture | None = None
        self._add_frame()
        self._session.switched.connect(self._show_title)
        self._show_title()
        self._session.resume()
        self.bench.appearance.dress()
        self.setAcceptDrops(True)
        restore_size(self, self.bench.settings)
        self.bench.board.setFocus()
        self._first_use = _FirstUse(self)

    def _add_frame(self) -> None:
        """All that decides where the board stands, so that furnishing never moves it."""
        self.file_menu = self.menuBar().addMenu(_("&File"))
        self.toolbar = self.addToolBar(_("Toolbar"))
        self.toolbar.setMovable(False)
        self.toolbar.setIconSize(QSize(18, 18) * text_scale(self))
        self.toolbar.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
        self.toolbar.setContextMenuPolicy(Qt.ContextMenuPolicy.PreventContextMenu)
        self._mode_switch = ModeSwitch(self.bench)
        self.toolbar.addWidget(self._mode_switch)
        self.setStatusBar(StatusBar(self.bench))
        self.side = QWidget()
        self.beside_board = row(self.bench.board, self.side, spacing=20)
        self.below_board = column(self.beside_board)
        self.below_board.setContentsMargins(14, 12, 8, 4)
        self._centre = QWidget()
        self._centre.setLayout(self.below_board)
        self.setCentralWidget(self._centre)

    def furnish(self) -> "Furniture":
        """The menus, the toolbar and the tabs, which are added the first time this is called."""
        if self._furniture is None:
            from sudoku_gui.ui.furniture import Furniture

            self._first_use.stop()
            self._furniture = Furniture(self)
        return self._furniture

    def _show_title(self) -> None:
        # Qt would take "[*]" in a title for its own placeholder.
        title = " ".join(self._session.entry.title.split()).replace("[*]", "[*][*]")
        self.setWindowTitle(title or "Sudoku GUI")

    def event(self, event: QEvent) -> bool:
        """Layouts settle one level of cards at a time, and Qt would repaint after each."""
        if event.type() is QEvent.Type.UpdateRequest:
            for _level in range(_DEEPEST_CARDS):
                QCoreApplication.sendPostedEvents(None, QEvent.Type.LayoutRequest)
        return super().event(event)

    def changeEvent(self, event: QEvent) -> None:
        if event.type() is QEvent.Type.ActivationChange and self.isActiveWindow():
            self._session.catch_up()
        elif event.type() is QEvent.Type.FontChange:
            self._fit_side()
        super().changeEvent(event)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        data = event.mimeData()
        if data.hasUrls() or data.hasText() or data.hasImage():
            event.setDropAction(Qt.DropAction.CopyAction)  # a move would delete the original
            event.accept()

    def dropEvent(self, event: QDropEvent) -> None:
        self.furnish().files.opener.take(event.mimeData())
        event.setDropAction(Qt.DropAction.CopyAction)
        event.accept()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit_side()
        self.bench.resized.emit()
        super().resizeEvent(event)

    def _fit_side(self) -> None:
        """A fixed width keeps the board still whatever the panel says."""
        em = self.fontInfo().pixelSize()  # not the line's height, which Chinese fonts inflate
        self.side.setFixedWidth(min(max(round(self.width() * 0.35), 24 * em), 37 * em) + 12)

    def focusNextPrevChild(self, forwards: bool) -> bool:
        from sudoku_gui.ui.widgets.tab_order import move_focus  # not needed for the first paint

        bars = (self.statusBar(), self._mode_switch) if self.toolbar.isVisible() else ()
        return move_focus(self._centre, *bars, forwards=forwards)

    def close_if_safe(self) -> bool:
        """It stays open if work would be lost and the user thinks better of it."""
        return self.furnish().safekeeping.confirm_quit() and self.close()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """A digit that no control wanted is meant for the board."""
        command = keys.command_for_key(event)
        if command and command.digit:
            self.bench.board.setFocus()
            self.bench.perform(command)
        elif event.key() == Qt.Key.Key_Escape:
            self.bench.escape()
        else:
            super().keyPressEvent(event)

    def closeEvent(self, event: QCloseEvent) -> None:
        if event.spontaneous() and not self.furnish().safekeeping.confirm_quit():
            event.ignore()
            return
        self._first_use.stop()
        remember_size(self, self.bench.settings)
        self._session.close()
        self.bench.close()
        self._crashes.close()
        super().closeEvent(event)


class _FirstUse(QObject):
    """Furnishes the window after the board's first paint, or before a key if that is sooner."""

    def __init__(self, window: MainWindow) -> None:
        super().__init__(window)
        self._window = window
        self._watched = (window.bench.board, window.bench.board.viewport())
        self._soon = QTimer(self, singleShot=True, interval=1)
        self._soon.timeout.connect(window.furnish)
        for widget in self._watched:
            widget.installEventFilter(self)

    def stop(self) -> None:
        self._soon.stop()
        for widget in self._watched:
            widget.removeEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() is QEvent.Type.Paint:
            self._soon.start()
        elif event.type() in (QEvent.Type.ShortcutOverride, QEvent.Type.KeyPress):
            self._window.furnish()
        return False
