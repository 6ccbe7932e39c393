"""Shows a page, follows its links, and remembers the way back."""

from dataclasses import dataclass

from PySide6.QtCore import QRegularExpression, Qt, QUrl, Signal
from PySide6.QtGui import QColor, QResizeEvent, QTextCursor, QTextOption
from PySide6.QtWidgets import QTextBrowser, QTextEdit

from sudoku_gui.core.overlay import Tone
from sudoku_gui.render.theme import LIGHT
from sudoku_gui.ui.app.manual import pages, search
from sudoku_gui.ui.app.manual.pages import Place
from sudoku_gui.ui.app.manual.typesetting import fit_pictures, typeset
from sudoku_gui.ui.widgets.appearance import Appearance
from sudoku_gui.ui.widgets.basics import keep_room_for_scroll_bar


@dataclass
class _Visit:
    place: Place
    query: str
    scrolled: int = 0
    cursor: int = 0


class PageView(QTextBrowser):
    """It keeps its own history, since Qt's would load the pages again without their typesetting."""

    moved = Signal()
    web_link_chosen = Signal(QUrl)

    def __init__(self, appearance: Appearance) -> None:
        super().__init__()
        self._appearance = appearance
        self._visits: list[_Visit] = []
        self._index = -1
        self.setOpenLinks(False)
        keep_room_for_scroll_bar(self)
        self.horizontalScrollBar().rangeChanged.connect(self._fit_scroll_bar)
        self.anchorClicked.connect(self._follow)
        appearance.changed.connect(self.reload)

    @property
    def place(self) -> Place:
        return self._visits[self._index].place

    def visit(self, place: Place, query: str = "") -> None:
        """Shows a section, with the words of a query marked."""
        if self._visits:
            self._note_position()
        if not self._visits or place != self.place:
            self._index += 1
        self._visits[self._index :] = [_Visit(place, query)]
        self._load()
        sections = pages.sections(place.page, self.document())
        start = next((each.position for each in sections if each.place == place), 0)
        self._scroll_to(start)
        following = (each.position for each in sections if each.position > start)
        self._show_match(query, start, next(following, self.document().characterCount()))

    def isBackwardAvailable(self) -> bool:
        return self._index > 0

    def isForwardAvailable(self) -> bool:
        return self._index < len(self._visits) - 1

    def backward(self) -> None:
        self._go(-1)

    def forward(self) -> None:
        self._go(1)

    def reload(self) -> None:
        self._go(0)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if event.size().width() != event.oldSize().width():
            self._fit_pictures()

    def _fit_scroll_bar(self, _least: int, overflow: int) -> None:
        """Qt rounds a table's columns up, so one that fits may still reach into the margin."""
        policies, is_needed = Qt.ScrollBarPolicy, overflow > self.document().documentMargin()
        self.setHorizontalScrollBarPolicy(
            policies.ScrollBarAlwaysOn if is_needed else policies.ScrollBarAlwaysOff
        )

    def _follow(self, link: QUrl) -> None:
        if pages.is_web_link(link):
            self.web_link_chosen.emit(link)
        else:
            self.visit(pages.target(self.place.page, link))

    def _go(self, steps: int) -> None:
        if 0 <= self._index + steps < len(self._visits):
            self._note_position()
            self._index += steps
            self._load()
            visit = self._visits[self._index]
            self._scroll_to(visit.cursor)
            self.verticalScrollBar().setValue(visit.scrolled)

    def _note_position(self) -> None:
        visit = self._visits[self._index]
        visit.scrolled = self.verticalScrollBar().value()
        visit.cursor = self.textCursor().selectionStart()

    def _load(self) -> None:
        document = typeset(self.place.page, self._appearance.theme, self.font())
        previous = self.document()
        if previous.parent() is self:
            previous.deleteLater()  # Qt may still be handling a click on it
        document.setParent(self)
        self.setExtraSelections([])
        self.setDocument(document)
        self.setWordWrapMode(QTextOption.WrapMode.WordWrap)  # a wide table scrolls sideways
        self.setAccessibleName(pages.title(self.place.page))
        self._fit_pictures()
        words = search.patterns(self._visits[self._index].query)
        self.setExtraSelections([_marked(match) for word in words for match in self._find(word)])
        self.moved.emit()

    def _fit_pictures(self) -> None:
        width = self.viewport().width() - 2 * self.document().documentMargin()
        fit_pictures(self.document(), max(width, 1), self.devicePixelRatioF())

    def _scroll_to(self, position: int) -> None:
        """The cursor goes there too, for Tab and a screen reader to go on from."""
        self.document().size()  # which finishes the layout, so that the scroll bar reaches
        cursor = QTextCursor(self.document())
        cursor.setPosition(position)
        self.setTextCursor(cursor)
        bar = self.verticalScrollBar()
        bar.setValue(bar.value() + self.cursorRect().top() if position else 0)

    def _show_match(self, query: str, start: int, end: int) -> None:
        for pattern in (search.phrase(query), *search.patterns(query)) if query else ():
            for match in self._find(pattern):
                if start <= match.selectionStart() < end:
                    bar, place = self.verticalScrollBar(), self.cursorRect(match)
                    if place.bottom() > self.viewport().height():
                        bar.setValue(bar.value() + place.top() - self.viewport().height() // 3)
                    return

    def _find(self, pattern: str) -> list[QTextCursor]:
        expression = QRegularExpression(pattern)
        found = [self.document().find(expression)]
        while found[-1].hasSelection():
            found.append(self.document().find(expression, found[-1]))
        return found[:-1]


def _marked(match: QTextCursor) -> QTextEdit.ExtraSelection:
    """As with a highlighter pen, which is bright in both themes."""
    mark = QTextEdit.ExtraSelection()
    mark.cursor = match
    mark.format.setBackground(QColor(LIGHT.tones[Tone.DOUBT].fill))
    mark.format.setForeground(QColor(LIGHT.ink))
    return mark
