"""Starts the application."""

import gc
import signal
import sys
from pathlib import Path

from PySide6.QtCore import (
    QEvent,
    QMessageLogContext,
    QObject,
    Qt,
    QtMsgType,
    qInstallMessageHandler,
)
from PySide6.QtGui import QFileOpenEvent
from PySide6.QtWidgets import QApplication

from sudoku_gui import __version__
from sudoku_gui.ui import preflight
from sudoku_gui.ui.window import MainWindow


def run(source: Path | bytes | str | None) -> int:
    application = _start_qt()
    host = Host(application)
    if source is not None:
        host.open(source)
    gc.freeze()  # what launch made is here to stay, so no collection need walk it again
    gc.enable()
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # Python's handler never runs inside exec()
    return application.exec()


class Host(QObject):
    """Keeps one main window open, and hands it the files that the desktop sends."""

    def __init__(self, application: QApplication) -> None:
        super().__init__(application)
        self._show_window()
        if sys.platform == "darwin":  # where a double-clicked file arrives as an event
            application.installEventFilter(self)

    def open(self, source: Path | bytes | str) -> None:
        self._window.furnish().files.opener.open(source)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QFileOpenEvent):
            self.open(Path(event.file()))
        return False

    def _show_window(self) -> None:
        self._window = MainWindow()
        # Queued, so that the menu that asked has closed.
        self._window.bench.reopening_wanted.connect(
            self._reopen, Qt.ConnectionType.QueuedConnection
        )
        self._window.show()

    def _reopen(self) -> None:
        QApplication.setQuitOnLastWindowClosed(False)
        if self._window.close_if_safe():
            place = self._window.pos()
            self._window.deleteLater()
            self._show_window()
            self._window.move(place)
        QApplication.setQuitOnLastWindowClosed(True)


def _start_qt() -> QApplication:
    heard: list[str] = []

    def listen(kind: QtMsgType, _context: QMessageLogContext, message: str) -> None:
        heard.append(message)
        if kind is QtMsgType.QtFatalMsg:
            preflight.give_up(heard[0])

    qInstallMessageHandler(listen)
    # Fusion is the one style that obeys a palette on every platform.
    application = QApplication(["sudoku-gui", "-style", "fusion"])
    qInstallMessageHandler(None)
    for message in heard:
        print(message, file=sys.stderr)
    application.setApplicationName("sudoku-gui")
    application.setApplicationDisplayName("Sudoku GUI")
    application.setDesktopFileName("sudoku-gui")
    if sys.platform == "win32":  # or the taskbar would show Python's icon
        import ctypes

        ctypes.windll.shell32.SetCurrentProcessExplicitAppUserModelID("sudoku-gui")
    application.setApplicationVersion(__version__)
    return application
