"""Starts the application."""

import gc
import os
import signal
import sys
from pathlib import Path

from PySide6.QtCore import QMessageLogContext, QtMsgType, qInstallMessageHandler
from PySide6.QtWidgets import QApplication

from sudoku_gui import __version__
from sudoku_gui.ui import preflight
from sudoku_gui.ui.window import MainWindow


def run(source: Path | bytes | str | None) -> int:
    application = _start_qt()
    window = MainWindow()
    window.show()
    if source is not None:
        window.furnish().files.opener.open(source)
    gc.freeze()  # what launch made is here to stay, so no collection need walk it again
    gc.enable()
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # Python's handler never runs inside exec()
    return application.exec()


def _start_qt() -> QApplication:
    heard: list[str] = []

    def listen(kind: QtMsgType, _context: QMessageLogContext, message: str) -> None:
        heard.append(message)
        if kind is QtMsgType.QtFatalMsg:
            print(preflight.failure_message(heard[0]), file=sys.stderr, flush=True)
            os._exit(2)  # returning would let Qt abort and dump core

    qInstallMessageHandler(listen)
    # Fusion is the one style that obeys a palette on every platform.
    application = QApplication(["sudoku-gui", "-style", "fusion"])
    qInstallMessageHandler(None)
    for message in heard:
        print(message, file=sys.stderr)
    application.setApplicationName("sudoku-gui")
    application.setApplicationDisplayName("Sudoku GUI")
    application.setApplicationVersion(__version__)
    return application
