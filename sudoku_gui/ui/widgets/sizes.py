"""Sizes that grow with the system's font, and stay within the screen."""

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QWidget

_USUAL_TEXT = 14  # pixels: the largest font that the written sizes allow for
_WINDOW_FRAME = QSize(16, 48)


def text_scale(widget: QWidget) -> float:
    return max(1, widget.fontInfo().pixelSize() / _USUAL_TEXT)


def window_size(window: QWidget, size: QSize) -> QSize:
    """A size that was written for the usual font, for this font and this screen."""
    return fitted_to_screen(window, size * text_scale(window))


def fitted_to_screen(window: QWidget, size: QSize) -> QSize:
    screen = window.screen()
    if not screen.name():  # a platform with no real screen
        return size
    return size.boundedTo(screen.availableSize() - _WINDOW_FRAME)
