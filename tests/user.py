"""Uses the window as a person does: by real key and mouse events, reading what is on show."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication, QInputMethodEvent, QKeyEvent, QKeySequence
from PySide6.QtWidgets import (
    QAbstractButton,
    QApplication,
    QLabel,
    QListWidget,
    QScrollArea,
    QTabBar,
    QTableView,
)

from sudoku_gui.i18n import _
from sudoku_gui.ui import create_window
from tests.puzzles import cell

LEFT = Qt.MouseButton.LeftButton


class User:
    def __init__(self, qtbot):
        self.qtbot = qtbot
        self.window = create_window()
        qtbot.addWidget(self.window)
        self.bench = self.window.bench
        self.board = self.window.findChild(QTableView, "board")
        self.model = self.board.model()
        self.window.show()
        self.activate()
        qtbot.waitUntil(lambda: self.button(_("Erase")) is not None)

    def activate(self, window=None):
        window = window or self.window
        window.activateWindow()
        self.qtbot.waitUntil(lambda: QApplication.activeWindow() is window)

    def enter_dialog(self):
        self.qtbot.waitUntil(lambda: QApplication.activeModalWidget() is not None)
        self.activate(QApplication.activeModalWidget())

    # Doing

    def type(self, text):
        for character in text:
            self.qtbot.keyClick(self._focus(), character)

    def press(self, *keys):
        for key in keys:
            combination = QKeySequence(key)[0]
            self.qtbot.keyClick(self._focus(), combination.key(), combination.keyboardModifiers())

    def tab_to(self, name):
        for _attempt in range(80):
            if self._focus().accessibleName() == name:
                return
            self.press("Tab")
        raise LookupError(name)

    def send_key(self, key, modifiers, text="", scan_code=0):
        event = QKeyEvent(QKeyEvent.Type.KeyPress, key, modifiers, scan_code, 0, 0, text)
        QApplication.sendEvent(self._focus(), event)

    def commit(self, text):
        event = QInputMethodEvent()
        event.setCommitString(text)
        QApplication.sendEvent(self.board, event)

    def paste(self, text):
        QGuiApplication.clipboard().setText(text)
        self.press("Ctrl+V")

    def start_solving(self, puzzle):
        self.paste(puzzle)
        self.press("Ctrl+L")

    def click_cell(self, name):
        self.qtbot.mouseClick(self.board.viewport(), LEFT, pos=self.rect_of(name).center())

    def write(self, **cells):
        for name, digit in cells.items():
            self.click_cell(name)
            self.type(str(digit))

    def button(self, text, within=None):
        QApplication.processEvents()
        buttons = (within or self.window).findChildren(QAbstractButton)
        named = (b for b in buttons if text in (b.text().replace("&", ""), b.accessibleName()))
        return next((button for button in named if button.isVisible()), None)

    def click(self, text, within=None):
        self.qtbot.waitUntil(lambda: self.button(text, within) is not None)
        self.qtbot.mouseClick(self.button(text, within), LEFT)

    def click_sentence(self, words):
        QApplication.processEvents()
        view, item = next(pair for pair in self._items() if words in pair[1].text())
        self.qtbot.mouseClick(view.viewport(), LEFT, pos=view.visualItemRect(item).center())

    def open_tab(self, title):
        for bar in self.window.findChildren(QTabBar):
            for index in range(bar.count()):
                if bar.tabText(index) == title:
                    self.qtbot.mouseClick(bar, LEFT, pos=bar.tabRect(index).center())
                    return
        raise LookupError(title)

    def action(self, text):
        named = {action.text().replace("&", ""): action for action in self.window.actions()}
        return named[text]

    def choose(self, text):
        self.action(text).trigger()

    # Seeing

    @property
    def grid(self):
        return "".join(self._index(number).data() or "." for number in range(81))

    @property
    def cursor(self):
        index = self.board.currentIndex()
        return f"r{index.row() + 1}c{index.column() + 1}"

    @property
    def conflicts(self):
        return {name for name in _NAMES if "conflict" in self.description(name)}

    @property
    def text(self):
        labels = [label.text() for label in self.window.findChildren(QLabel) if label.isVisible()]
        return "\n".join(labels + [item.text() for _view, item in self._items()])

    def wait_for(self, words, timeout=20_000):
        def shown():
            assert words in self.text

        self.qtbot.waitUntil(shown, timeout=timeout)

    def description(self, name):
        return self._index(cell(name)).data(Qt.ItemDataRole.AccessibleTextRole)

    def marks(self, name):
        spoken = self.description(name).partition("pencil marks")[2]
        return "".join(filter(str.isdigit, spoken))

    def rect_of(self, name):
        return self.board.visualRect(self._index(cell(name)))

    def picture_of(self, name):
        return self.board.viewport().grab(self.rect_of(name)).toImage()

    def fill_of(self, name):
        """The colour on screen between a cell's edge and anything drawn in it."""
        picture = self.picture_of(name)
        return picture.pixelColor(picture.width() // 5, picture.height() // 11).name().upper()

    def is_clipped(self):
        """Whether any visible panel is wider than its room."""
        QApplication.processEvents()
        areas = [area for area in self.window.findChildren(QScrollArea) if area.isVisible()]
        return any(area.widget().width() > area.viewport().width() for area in areas)

    def _index(self, number):
        return self.model.index(*divmod(number, 9))

    def _items(self):
        views = (view for view in self.window.findChildren(QListWidget) if view.isVisible())
        return [(view, view.item(row)) for view in views for row in range(view.count())]

    def _focus(self):
        return QApplication.focusWidget() or self.window


_NAMES = [f"r{row}c{column}" for row in range(1, 10) for column in range(1, 10)]
