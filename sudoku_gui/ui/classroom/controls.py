"""The strip beside the projected board: the activity's buttons, the teacher's tools, a keypad."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QGridLayout, QMenu, QWidget

from sudoku_gui.core.geometry import UnitKind
from sudoku_gui.core.overlay import Tone
from sudoku_gui.i18n import _
from sudoku_gui.ui.classroom.chalk import Chalk
from sudoku_gui.ui.keypad import Keypad
from sudoku_gui.ui.panels.learn.panel import GROUPS, LearnPanel
from sudoku_gui.ui.widgets.basics import Button, Text, column, row
from sudoku_gui.ui.widgets.notice import Offer
from sudoku_gui.ui.workbench import Workbench


class Controls(QWidget):
    def __init__(self, bench: Workbench, chalk: Chalk, leave: Callable[[], None]) -> None:
        super().__init__()
        self._panel = bench.part(LearnPanel)
        self._offers: Sequence[Offer] = ()
        self._buttons: list[Button] = []
        self._offer_grid, self._exhibits = QGridLayout(), column()
        self._offer_grid.setSpacing(6)
        self._exhibit: QWidget | None = None
        self._keypad, self._tools = Keypad(bench), QWidget()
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
        parts = (top, self._offer_grid, self._exhibits, None, self._tools, self._keypad)
        self.setLayout(column(*parts, spacing=12))

    def show_offers(self, offers: Sequence[Offer]) -> None:
        """Buttons are reused, so that one keeps the focus from step to step."""
        self._offers = offers
        while len(self._buttons) < len(offers):
            index = len(self._buttons)
            self._buttons.append(Button("", partial(self._take_offer, index)))
            self._offer_grid.addWidget(self._buttons[index], *divmod(index, 2))
        for index, button in enumerate(self._buttons):
            button.setVisible(index < len(offers))
            if index < len(offers):
                button.setText(offers[index][0])

    def show_exhibit(self, exhibit: QWidget | None) -> None:
        """An activity's own display takes the room of the tools."""
        if exhibit is not self._exhibit:
            if self._exhibit:
                self._exhibit.hide()
            self._exhibit = exhibit
            if exhibit:
                self._exhibits.addWidget(exhibit)
                exhibit.show()
            self._tools.setVisible(exhibit is None)
            self._keypad.setVisible(exhibit is None)

    def _take_offer(self, index: int) -> None:
        self._offers[index][1]()

    def _keyed(self, text: str, key: str, run: Callable[[], None], role: str = "") -> Button:
        """The key works only while this strip is in view."""
        QShortcut(QKeySequence(key), self, run, context=Qt.ShortcutContext.WindowShortcut)
        button = Button(text, run, role)
        button.setToolTip(_("Key: {key}").format(key=key))
        return button

    def _choose_activity(self) -> None:
        menu = QMenu(self)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        menu.addAction(_("My own puzzle"), self._panel.dismiss_tool)
        for listings in GROUPS.values():
            menu.addSeparator()
            for listing in listings:
                menu.addAction(_(listing.label), partial(self._panel.start, listing))
        menu.popup(self._menu.mapToGlobal(self._menu.rect().bottomLeft()))
