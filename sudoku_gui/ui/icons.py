"""Line icons from ``resources/icons``, drawn in any colour."""

from functools import cache

from PySide6.QtCore import QBuffer, QByteArray, QSize
from PySide6.QtGui import QIcon, QImageReader, QPixmap

from sudoku_gui.assets import asset
from sudoku_gui.render.theme import Theme


def application_icon() -> QIcon:
    return QIcon(str(asset("icons", "sudoku-gui.svg")))


def themed_icon(name: str, theme: Theme) -> QIcon:
    icon = QIcon(icon_picture(name, theme.ink))
    icon.addPixmap(icon_picture(name, theme.disabled), QIcon.Mode.Disabled)
    return icon


@cache
def icon_picture(name: str, ink: str, side: int = 72) -> QPixmap:
    """The default side divides evenly into the 18 and 24 points at which icons are shown."""
    drawing = asset("icons", f"{name}.svg").read_bytes().replace(b"currentColor", ink.encode())
    buffer = QBuffer()
    buffer.setData(QByteArray(drawing))
    reader = QImageReader(buffer, b"svg")
    reader.setScaledSize(QSize(side, side))
    return QPixmap.fromImage(reader.read())
