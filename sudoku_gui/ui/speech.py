"""Speaks through a screen reader, to which a changed label or ``dataChanged`` says nothing."""

from PySide6 import QtGui  # whose accessibility classes load on first use, and would slow launch
from PySide6.QtCore import QObject, Qt, QTimer
from PySide6.QtWidgets import QApplication, QWidget


def is_anyone_listening() -> bool:
    return QtGui.QAccessible.isActive()


def announce(widget: QWidget, sentence: str) -> None:
    if sentence and is_anyone_listening():
        window = widget.window()
        own = window.findChild(_Utterance, options=Qt.FindChildOption.FindDirectChildrenOnly)
        (own or _Utterance(window)).add(sentence)


class _Utterance(QObject):
    """All that one gesture has to say, said together, since each announcement may cut off the last.

    Waiting also puts it after the move of the focus, which a screen reader reads out first.
    """

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self._window = window
        self._sentences: list[str] = []

    def add(self, sentence: str) -> None:
        if not self._sentences:
            QTimer.singleShot(0, self, self._say)
        if sentence not in self._sentences:
            self._sentences.append(sentence)

    def _say(self) -> None:
        text, self._sentences = "\n".join(self._sentences), []
        speaker = QApplication.focusWidget() or self._window
        QtGui.QAccessible.updateAccessibility(QtGui.QAccessibleAnnouncementEvent(speaker, text))
