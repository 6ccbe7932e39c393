"""The strip beside the projected board: the activity's buttons, the teacher's tools, a keypad."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QActionGroup, QKeySequence, QShortcut
from PySide6.QtWidgets import QComboBox, QMenu, QWidget

from sudoku_gui.core.geometry import UnitKind
from sudoku_gui.core.overlay import Tone
from sudoku_gui.i18n import _
from sudoku_gui.ui.classroom.chalk import Chalk
from sudoku_gui.ui.keypad import Keypad
from sudoku_gui.ui.panels.hints.panel import HintsPanel
from sudoku_gui.ui.panels.learn.panel import GROUPS, LearnPanel
from sudoku_gui.ui.widgets.basics import Button, Text, column, row
from sudoku_gui.ui.widgets.notice import Offer
from sudoku_gui.ui.widgets.offers import OfferGrid
from sudoku_gui.ui.widgets.segmented import Segmented
from sudoku_gui.ui.workbench import Workbench


class Controls(QWidget):
    def __init__(self, bench: Workbench, chalk: Chalk, leave: Callable[[], None]) -> None:
        super().__init__()
        self._panel = bench.part(LearnPanel)
        self._hints = bench.part(HintsPanel)
        self.offers, self._exhibits = OfferGrid(), column()
        self._exhibit: QWidget | None = None
        self._keypad, self._tools = Keypad(bench, gutter=0), QWidget()
        self._menu = Button(_("Activities"), self._choose_activity)

        spotlights = row(
            self._keyed(_("Row"), "R", partial(chalk.spotlight, UnitKind.ROW)),
            self._keyed(_("Column"), "C", partial(chalk.spotlight, UnitKind.COLUMN)),
            self._keyed(_("Box"), "B", partial(chalk.spotlight, UnitKind.BOX)),
        )
        colours = row(
            self._keyed(_("Green"), "G", partial(chalk.colour, Tone.GOOD), "good"),
            self._keyed(_("Yellow"), "Y", partial(chalk.colour, Tone.DOUBT), "doubt"),
            self._keyed(_("Purple"), "P", partial(chalk.colour, Tone.FOCUS), "focus"),
        )
        heading = row(
            Text(_("Spotlight and colour"), "muted"),
            self._keyed(_("Wipe"), "W", chalk.wipe, "link"),
        )
        heading.setStretch(0, 1)
        self._tools.setLayout(column(heading, spotlights, colours, spacing=6))
        top = row(self._menu, self._keyed(_("Leave"), "Esc", leave))
        self._title = Text(role="strong")
        parts = (top, self._title, self.offers, self._exhibits, None, self._tools, self._keypad)
        self.setLayout(layout := column(*parts, spacing=10))
        layout.setStretchFactor(self._exhibits, 99)
        self.fit_width()

    def show_activity(self, offers: Sequence[Offer], exhibit: QWidget | None) -> None:
        tool = self._panel.tool or self._hints.tool
        self._title.say(tool.title.text() if tool and not exhibit else "")
        self.offers.show_offers(offers)
        self._show_exhibit(exhibit)

    def _show_exhibit(self, exhibit: QWidget | None) -> None:
        """An activity's own display takes the room of the tools."""
        if exhibit is not self._exhibit:
            if self._exhibit:
                self._exhibit.hide()
            self._exhibit = exhibit
            if exhibit:
                self._exhibits.addWidget(exhibit)
                exhibit.show()
            self.fit_width()
            self._tools.setVisible(exhibit is None)
            self._keypad.setVisible(exhibit is None)

    def fit_width(self) -> None:
        """An exhibit is for the class to read, so it grows with the screen."""
        em, room = self.fontInfo().pixelSize(), self.window().size()
        if self._exhibit:
            letter = max(em, min(room.height() // 40, room.width() // 58))
            self._exhibit.setStyleSheet(f"* {{ font-size: {letter}px }}")
            self.setFixedWidth(max(30 * em, 28 * letter))
        else:
            self.setFixedWidth(26 * em)

    def _keyed(self, text: str, key: str, run: Callable[[], None], role: str = "") -> Button:
        """The key works only while this strip is in view."""
        QShortcut(QKeySequence(key), self, run, context=Qt.ShortcutContext.WindowShortcut)
        button = Button(text, run, role)
        button.setToolTip(_("Key: {key}").format(key=key))
        return button

    def _return_to_puzzle(self) -> None:
        self._panel.dismiss_tool()
        self._hints.dismiss_tool()

    def _choose_activity(self) -> None:
        menu = QMenu(self)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        if tool := self._panel.tool:
            _mirror_choosers(menu, tool)
            menu.addSeparator()
        menu.addAction(_("My own puzzle"), self._return_to_puzzle)
        menu.addAction(_("Hint"), self._hints.give_hint)
        menu.addAction(_("Walkthrough"), self._hints.walk_through)
        for listings in GROUPS.values():
            menu.addSeparator()
            for listing in listings:
                menu.addAction(_(listing.label), partial(self._panel.start, listing))
        menu.popup(self._menu.mapToGlobal(self._menu.rect().bottomLeft()))


def _mirror_choosers(menu: QMenu, card: QWidget) -> None:
    """The activity's own card is hidden, so its lists of choices become submenus."""

    def add(name: str, labels: Sequence[str], current: int, choose: Callable[[int], None]) -> None:
        submenu = menu.addMenu(_("{what}: {choice}").format(what=name, choice=labels[current]))
        group = QActionGroup(submenu)
        for index, label in enumerate(labels):
            action = group.addAction(submenu.addAction(label))
            action.setCheckable(True)
            action.setChecked(index == current)
            action.triggered.connect(lambda _checked, index=index: choose(index))

    for box in card.findChildren(QComboBox):
        labels = [box.itemText(index) for index in range(box.count())]
        add(box.accessibleName(), labels, box.currentIndex(), partial(_activate, box))
    for choices in card.findChildren(Segmented):
        add(choices.accessibleName(), choices.labels, choices.choice, choices.choose)


def _activate(box: QComboBox, index: int) -> None:
    box.setCurrentIndex(index)
    box.activated.emit(index)
