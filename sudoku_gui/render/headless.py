"""Starts enough of Qt to draw, on a machine that may have no screen."""

import os
import sys
from functools import cache

from PySide6.QtCore import QCoreApplication
from PySide6.QtGui import QFontDatabase, QGuiApplication

from sudoku_gui.errors import UserError
from sudoku_gui.i18n import _
from sudoku_gui.render.fonts import prefer_native_letters


@cache  # which also keeps the application alive
def start_drawing() -> QCoreApplication:
    arguments = ["sudoku-gui"]
    if sys.platform not in ("win32", "darwin"):  # there, only the real platform finds the fonts
        arguments += ["-platform", "offscreen"]
        os.environ.pop("QT_QPA_PLATFORMTHEME", None)  # GTK's would exit for want of a display
    application = QGuiApplication.instance() or QGuiApplication(arguments)
    if not QFontDatabase.families():
        raise UserError(_("No font is installed. Install one, such as fonts-dejavu-core."))
    prefer_native_letters()
    return application
