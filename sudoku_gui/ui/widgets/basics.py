"""Labels, buttons and cards in the window's style.

Qt's Tab order is the order in which widgets joined the window. Layouts made by ``row`` and
``column`` add theirs in reading order, so only a widget that comes later needs help.
"""

from collections.abc import Callable
from itertools import pairwise
from typing import TYPE_CHECKING

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import (
    QAbstractScrollArea,
    QBoxLayout,
    QFrame,
    QHBoxLayout,
    QLabel,
    QLayout,
    QListWidgetItem,
    QPushButton,
    QSizePolicy,
    QVBoxLayout,
    QWidget,
)

from sudoku_gui.i18n import _
from sudoku_gui.render.line_breaks import kept_together

if TYPE_CHECKING:
    from PySide6.QtGui import QStandardItem


class Text(QLabel):
    """A label that wraps, never reads its text as markup, and takes no room when empty.

    Its lines never break inside "column 5", yet ``text`` and a screen reader get plain text.
    """

    def __init__(self, text: str = "", role: str = "") -> None:
        super().__init__()
        self._plain_text = self._spoken_name = ""
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setWordWrap(True)
        self.setProperty("role", role)
        (self.setText if text else self.set_text)(text)  # showing it now would make it a window

    def text(self) -> str:
        return self._plain_text

    def drawn_text(self) -> str:
        return super().text()

    def setText(self, text: str) -> None:
        self._plain_text, drawn = text, kept_together(text)
        name = "" if drawn == text else text  # a label with no name is read by its drawn text
        if name != self._spoken_name and self.accessibleName() == self._spoken_name:
            self._spoken_name = name
            self.setAccessibleName(name)
        super().setText(drawn)

    def clear(self) -> None:
        self.setText("")

    def set_text(self, text: str) -> None:
        self.setText(text)
        self.setVisible(bool(text))


class SteadyText(Text):
    """It keeps room for some lines, even when empty, so that what stands beside it never jumps."""

    def __init__(self, text: str = "", role: str = "", *, lines: int = 1) -> None:
        self._lines = lines
        super().__init__(text, role)
        self.setWordWrap(lines > 1)
        policy = self.sizePolicy()  # which a wrapping label has made ask for its height
        policy.setHorizontalPolicy(QSizePolicy.Policy.Ignored)
        self.setSizePolicy(policy)

    def set_text(self, text: str) -> None:
        self.setText(text)

    def minimumSizeHint(self) -> QSize:
        return QSize(0, self._lines * self.fontMetrics().lineSpacing() + 2)

    def heightForWidth(self, width: int) -> int:
        return max(super().heightForWidth(width), self.minimumSizeHint().height())


class Button(QPushButton):
    """A click leaves the focus where it was, so the next digit still reaches the board."""

    def __init__(self, text: str, on_click: Callable[[], object], role: str = "") -> None:
        super().__init__(text)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setAutoDefault(False)
        self.setProperty("role", role)
        self.clicked.connect(lambda: on_click())  # without the signal's ``checked``

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Enter presses the button that has the focus, not a dialog's default one."""
        if is_enter(event):
            self.click()
        else:
            super().keyPressEvent(event)


def close_button(on_click: Callable[[], object]) -> Button:
    button = Button("×", on_click, "link")
    button.setAccessibleName(_("Close"))
    button.setToolTip(_("Close"))
    return button


class Card(QFrame):
    """A column of parts on a rounded background."""

    def __init__(self, *parts: QWidget | QLayout) -> None:
        super().__init__()
        self.body = column(*parts)
        self.body.setContentsMargins(14, 12, 14, 12)
        self.setLayout(self.body)

    def add(self, *parts: QWidget | QLayout) -> None:
        _add_parts(self.body, parts)


def set_role(widget: QWidget, role: str) -> None:
    set_style_property(widget, "role", role)


def set_style_property(widget: QWidget, name: str, value: str) -> None:
    """Change which of the style sheet's rules apply to a widget, which may be shown already."""
    if value != (widget.property(name) or ""):
        widget.setProperty(name, value)
        # PySide takes 8 ms to wrap its first QStyle, which a launch need not wait for.
        if widget.testAttribute(Qt.WidgetAttribute.WA_WState_Polished):
            widget.style().polish(widget)
            widget.update()


def keep_room_for_scroll_bar(area: QAbstractScrollArea) -> None:
    """A bar that came and went would wrap every sentence again, so it only turns invisible."""
    bar = area.verticalScrollBar()
    area.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
    bar.setEnabled(False)  # which the style sheet does not draw
    bar.rangeChanged.connect(lambda _top, bottom: bar.setEnabled(bottom > 0))


def make_heading(item: "QListWidgetItem | QStandardItem") -> None:
    """A bold row of a list, which the keys pass over and no click can choose."""
    font = item.font()
    font.setBold(True)
    item.setFont(font)
    item.setFlags(Qt.ItemFlag.NoItemFlags)


def is_enter(event: QKeyEvent) -> bool:
    return event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter)


def column(*parts: QWidget | QLayout | None, spacing: int = 8) -> QBoxLayout:
    """Parts from top to bottom; ``None`` is a stretch."""
    return _add_parts(_without_margins(QVBoxLayout(), spacing), parts)


def row(*parts: QWidget | QLayout | None, spacing: int = 6) -> QBoxLayout:
    return _add_parts(_without_margins(QHBoxLayout(), spacing), parts)


def _without_margins(layout: QBoxLayout, spacing: int) -> QBoxLayout:
    layout.setContentsMargins(0, 0, 0, 0)
    layout.setSpacing(spacing)
    return layout


def _add_parts(layout: QBoxLayout, parts: tuple[QWidget | QLayout | None, ...]) -> QBoxLayout:
    for part in parts:
        if part is None:
            layout.addStretch(1)
        elif isinstance(part, QLayout):
            layout.addLayout(part)
        else:
            layout.addWidget(part)
    return layout


def tab_stops(widget: QWidget) -> list[QWidget]:
    """The controls inside a widget that Tab can reach while they are shown and enabled."""
    return [
        child
        for child in widget.findChildren(QWidget)
        if child.focusPolicy() & Qt.FocusPolicy.TabFocus
        and not child.focusProxy()
        and child.window() is widget.window()
    ]


def insert_in_tab_order(widget: QWidget, after: QWidget) -> None:
    while after.focusPolicy() == Qt.FocusPolicy.NoFocus:  # Qt would ignore it
        after = after.previousInFocusChain() or widget
    for first, second in pairwise([after, *tab_stops(widget)]):
        QWidget.setTabOrder(first, second)
