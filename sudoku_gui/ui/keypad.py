"""The on-screen keypad, for a mouse or a finger."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QPainter, QPaintEvent, QShowEvent
from PySide6.QtWidgets import QGridLayout, QSizePolicy, QWidget

from sudoku_gui.core.digits import DIGITS
from sudoku_gui.core.geometry import KEYPAD_PLACE
from sudoku_gui.editing.editor import Command, Verb
from sudoku_gui.editing.history import Mode
from sudoku_gui.i18n import _, ngettext
from sudoku_gui.render.theme import colour
from sudoku_gui.ui.widgets.basics import Button
from sudoku_gui.ui.workbench import Workbench

_KEY_LINES = 2.4  # the height of a key, in lines of text


class Keypad(QWidget):
    def __init__(self, bench: Workbench, gutter: int = 12) -> None:
        """The gutter lines it up with the cards above, which leave room for a scroll bar."""
        super().__init__()
        self._bench = bench
        self.setAccessibleName(_("Keypad"))
        self._keys = {digit: _DigitKey(bench, digit) for digit in DIGITS}
        self._blank = Button(_("Blank"), partial(bench.perform, Command(Verb.BLANK)))
        self._notes = Button(_("Notes"), partial(bench.perform, Command(Verb.TOGGLE_NOTES)))
        self._notes.setCheckable(True)
        self._notes.setToolTip(_("Write pencil marks instead of answers (N)"))
        erase = Button(_("Erase"), self._erase)
        self._lock = Button(_("Lock clues"), bench.switch_mode, "primary")
        self._unlock = Button(_("Edit clues"), bench.switch_mode)

        grid = QGridLayout(self)
        grid.setContentsMargins(0, 0, gutter, 0)
        grid.setSpacing(6)
        places: dict[Button, tuple[int, int]] = {
            key: KEYPAD_PLACE[digit] for digit, key in self._keys.items()
        }
        places |= {self._blank: (3, 0), self._notes: (3, 0), erase: (3, 1)}
        places |= {self._lock: (3, 2), self._unlock: (3, 2)}
        for button, place in places.items():
            button.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
            button.setFixedHeight(max(38, round(self.fontMetrics().height() * _KEY_LINES)))
            grid.addWidget(button, *place)
        bench.changed.connect(self._refresh)

    def _erase(self) -> None:
        """While clues are typed the cursor is past the slip, so an empty cell steps back."""
        editor = self._bench.editor
        is_empty = not editor.document.position.digit(editor.cursor)
        self._bench.perform(Command(Verb.BACKSPACE if is_empty else Verb.DELETE))

    def showEvent(self, event: QShowEvent) -> None:
        self._refresh()

    def _refresh(self) -> None:
        if not self.isVisible():
            return
        editor = self._bench.editor
        digits = editor.document.position.digits
        for digit, key in self._keys.items():
            key.show_remaining(max(0, 9 - digits.count(digit)))
        typing_clues = editor.document.mode is Mode.CLUES
        self._blank.setVisible(typing_clues)
        self._notes.setVisible(not typing_clues)
        self._unlock.setEnabled(not self._bench.is_lent)
        self._lock.setEnabled(not self._bench.is_lent)
        self._notes.setChecked(editor.notes_on)
        self._lock.setVisible(typing_clues)
        self._unlock.setVisible(not typing_clues)


class _DigitKey(Button):
    """Its corner says how many more of the digit the grid needs."""

    def __init__(self, bench: Workbench, digit: int) -> None:
        super().__init__(str(digit), partial(bench.perform, Command(Verb.DIGIT, digit)), "digit")
        self._appearance = bench.appearance
        self._remaining = -1

    def show_remaining(self, count: int) -> None:
        if count != self._remaining:
            self._remaining = count
            sentence = ngettext("{count} more to place", "{count} more to place", count)
            self.setToolTip(sentence.format(count=count))
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        with QPainter(self) as painter:
            font = self.font()
            font.setPointSizeF(font.pointSizeF() * 0.5)
            painter.setFont(font)
            painter.setPen(colour(self._appearance.theme.muted))
            corner = Qt.AlignmentFlag.AlignTop | Qt.AlignmentFlag.AlignRight
            painter.drawText(self.rect().adjusted(0, 4, -8, 0), corner, str(self._remaining))
