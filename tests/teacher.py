"""Uses the lesson editor as a teacher does, in any language."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import (
    QApplication,
    QCheckBox,
    QComboBox,
    QLineEdit,
    QListWidget,
    QPlainTextEdit,
    QStyle,
    QTableView,
)

from sudoku_gui.i18n import _
from tests.user import LEFT, User


class Teacher(User):
    """A ``User`` whose window and board are the editor's."""

    def __init__(self, user, opener=None):
        self.user, self.qtbot = user, user.qtbot
        if opener:
            user.click(opener)
        else:
            user.choose(_("&Make a Lesson…"))
        user.enter_dialog()
        self.window = QApplication.activeModalWidget()
        self.board = self.window.findChild(QTableView)
        self.model = self.board.model()

    def click(self, text, within=None):
        button = self.button(text.replace("&", ""))
        place = button.rect().center()
        if isinstance(button, QCheckBox):
            place.setX(button.style().pixelMetric(QStyle.PixelMetric.PM_IndicatorWidth) // 2)
        self.qtbot.mouseClick(button, LEFT, pos=place)

    def field(self, name):
        if name == _("&Title"):
            return self.window.findChild(QLineEdit)
        return self._named(QPlainTextEdit, name)

    def fill(self, name, text):
        field = self.field(name)
        self.qtbot.mouseClick(getattr(field, "viewport", lambda: field)(), LEFT)
        self.press("Ctrl+A")
        if text.isascii():
            self.type(text)
        else:
            self.paste(text)

    def say(self, text):
        self.fill(_("Caption"), text)

    def pick(self, name, text):
        box = self._named(QComboBox, name)
        assert box.isVisible()
        places = box.findText(text) - box.currentIndex()
        assert box.findText(text) >= 0
        self.qtbot.mouseClick(box, LEFT)
        for _place in range(abs(places)):
            self.qtbot.keyClick(box.view(), Qt.Key.Key_Down if places > 0 else Qt.Key.Key_Up)
        self.qtbot.keyClick(box.view(), Qt.Key.Key_Return)
        self.activate()

    def light(self, cell, *parts):
        self.open_tab(_("S&potlight"))
        self.click_cell(cell)
        for part in parts:
            self.click(part)

    def set_task(self, name):
        self.open_tab(_("Tas&k"))
        self.pick(_("The learner must"), name)

    def go_to(self, number):
        steps = self.window.findChild(QListWidget)
        place = steps.visualItemRect(steps.item(number - 1)).center()
        self.qtbot.mouseClick(steps.viewport(), LEFT, pos=place)

    def try_it(self):
        self.click(_("Tr&y it"))
        self.user.activate()

    def leave(self):
        self.press("Escape")
        self.user.activate()

    @property
    def steps(self):
        steps = self.window.findChild(QListWidget)
        return [steps.item(index).text() for index in range(steps.count())]

    @property
    def bright(self):
        dimmed = frozenset().union(*(each.dimmed for each in self.board.scene().overlays))
        rules = self.model.rules
        return {rules.cell_name(cell) for cell in rules.cells if cell not in dimmed}

    def _named(self, kind, name):
        return next(w for w in self.window.findChildren(kind) if w.accessibleName() == name)
