"""The manual's window: the contents or the results of a search, beside the page."""

from functools import cached_property
from itertools import chain

from PySide6.QtCore import QSignalBlocker, QSize, Qt, QUrl
from PySide6.QtGui import QDesktopServices, QKeyEvent, QKeySequence, QShortcut
from PySide6.QtPrintSupport import QPrinter
from PySide6.QtWidgets import QLineEdit, QListWidget, QListWidgetItem, QWidget

from sudoku_gui.i18n import ENGLISH, _, language, ngettext, pgettext
from sudoku_gui.render.theme import LIGHT
from sudoku_gui.ui.app.manual import pages
from sudoku_gui.ui.app.manual.page_view import PageView
from sudoku_gui.ui.app.manual.pages import Place, Section
from sudoku_gui.ui.app.manual.search import search
from sudoku_gui.ui.app.manual.typesetting import fit_pictures, typeset
from sudoku_gui.ui.widgets.appearance import Appearance
from sudoku_gui.ui.widgets.basics import Button, Text, column, is_enter, make_heading, row
from sudoku_gui.ui.widgets.dialog import Dialog
from sudoku_gui.ui.widgets.messages import catching_errors
from sudoku_gui.ui.widgets.printer_dialog import ask_printer
from sudoku_gui.ui.widgets.speech import announce

_PRINTED_MARGINS = 1.7  # inches: Qt leaves 2 cm on each side


class ManualWindow(Dialog):
    def __init__(self, window: QWidget, appearance: Appearance) -> None:
        super().__init__(window, _("Manual"))
        self.setWindowFlag(Qt.WindowType.WindowMaximizeButtonHint)
        self._contents = pages.contents()
        self._titles = {page: pages.title(page) for page in chain(*self._contents.values())}
        self._places: list[Place | None] = []  # one for each row of the list; None for a heading
        self._field = QLineEdit(placeholderText=_("Search the manual"), clearButtonEnabled=True)
        self._field.setAccessibleName(_("Search the manual"))
        self._note = Text(role="muted")
        self._list = QListWidget()
        self._list.setWordWrap(True)
        self._list.setObjectName("topics")
        self._list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._view = PageView(appearance)
        self._back = Button(pgettext("history", "Back"), self._view.backward)
        self._forward = Button(pgettext("history", "Forward"), self._view.forward)
        self._lay_out()
        self._connect()
        self._list_topics()
        self._view.visit(Place(pages.HOME))

    def show_page(self, page: str) -> None:
        self._field.clear()
        self._view.visit(Place(page))
        self._view.setFocus()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """From the search field, Down goes on to the list. From either, Enter goes to the page."""
        if self._places and event.key() == Qt.Key.Key_Down and self._field.hasFocus():
            self._list.setCurrentRow(max(self._list.currentRow(), 0))
            self._list.setFocus()
        elif self._places and is_enter(event) and not self._view.hasFocus():
            self._list.setCurrentRow(max(self._list.currentRow(), 0))
            self._view.setFocus()
        elif event.matches(QKeySequence.StandardKey.Cancel) and self._field.text():
            self._field.clear()
        else:
            super().keyPressEvent(event)

    def _lay_out(self) -> None:
        is_translated = language() != ENGLISH
        english = Text(_("The manual is in English only.") if is_translated else "", "muted")
        buttons = row(
            self._back,
            self._forward,
            None,
            Button(_("Print…"), self._choose_printer),
            Button(_("Close"), self.reject),
        )
        layout = row(spacing=12)
        layout.addLayout(column(self._field, english, self._note, self._list), 1)
        layout.addLayout(column(buttons, self._view), 3)
        self.set_content(layout, QSize(1000, 720))

    def _connect(self) -> None:
        self._field.textChanged.connect(self._list_topics)
        self._list.itemSelectionChanged.connect(self._open_topic)
        self._list.itemClicked.connect(self._open_topic)  # again, after scrolling away from it
        self._view.moved.connect(self._show_place)
        self._view.web_link_chosen.connect(self._open_in_browser)
        keys = QKeySequence.StandardKey
        for key, run in (
            (keys.Find, self._start_search),
            (keys.Back, self._view.backward),
            (keys.Forward, self._view.forward),
            (keys.Print, self._choose_printer),
        ):
            QShortcut(key, self).activated.connect(run)

    @cached_property
    def _sections(self) -> list[Section]:
        return [each for page in self._titles for each in pages.sections(page, pages.read(page))]

    @property
    def _query(self) -> str:
        return self._field.text().strip()

    def _start_search(self) -> None:
        self._field.setFocus()
        self._field.selectAll()

    def _list_topics(self) -> None:
        self._places = []
        with QSignalBlocker(self._list):
            self._list.clear()
            if self._query:
                for section in search(self._sections, self._query):
                    self._add_row(self._label(section), section.place)
            else:
                self._list_contents()
        self._list.setAccessibleName(_("Search results") if self._query else _("Contents"))
        self._say(_count(len(self._places)) if self._query else "")
        if self._view.isVisible() and not self._query:
            self._show_place()

    def _list_contents(self) -> None:
        for heading, part in self._contents.items():
            if heading:
                self._add_row(heading, None)
            for page in part:
                self._add_row(self._titles[page], Place(page))

    def _add_row(self, text: str, place: Place | None) -> None:
        self._places.append(place)
        item = QListWidgetItem(text, self._list)
        if place is None:
            make_heading(item)

    def _label(self, section: Section) -> str:
        title = self._titles[section.place.page]
        return f"{title} › {section.heading}" if section.position else title

    def _open_topic(self) -> None:
        for item in self._list.selectedItems():
            if place := self._places[self._list.row(item)]:
                self._view.visit(place, self._query)

    def _show_place(self) -> None:
        if not self._query:
            self._note.set_text("")  # it was about the page that was left
        self._back.setEnabled(self._view.isBackwardAvailable())
        self._forward.setEnabled(self._view.isForwardAvailable())
        place = self._view.place if self._query else Place(self._view.place.page)
        with QSignalBlocker(self._list):
            self._list.setCurrentRow(self._places.index(place) if place in self._places else -1)

    def _choose_printer(self) -> None:
        printer = QPrinter(QPrinter.PrinterMode.HighResolution)
        printer.setDocName(pages.title(self._view.place.page))
        with catching_errors(self._say):
            ask_printer(self, printer, lambda: self._print(printer))

    def _print(self, printer: QPrinter) -> None:
        font = self.font()
        font.setPointSize(10)
        document = typeset(self._view.place.page, LIGHT, font)
        inches = printer.pageRect(QPrinter.Unit.Inch).width() - _PRINTED_MARGINS
        fit_pictures(document, inches * self.logicalDpiX(), pixel_ratio=2)
        document.print_(printer)
        if printer.printerState() is QPrinter.PrinterState.Error:
            self._say(_("The page could not be printed. Check the printer."))

    def _open_in_browser(self, link: QUrl) -> None:
        if not QDesktopServices.openUrl(link):
            self._say(_("No browser could open {address}").format(address=link.toString()))

    def _say(self, sentence: str) -> None:
        self._note.set_text(sentence)
        announce(self, sentence)


def _count(found: int) -> str:
    if not found:
        return _("Nothing was found. Try fewer words, or other ones.")
    return ngettext("{count} section", "{count} sections", found).format(count=found)
