"""Finding a puzzle in the library: the query, the table, the preview and the times."""

from collections.abc import Callable
from functools import partial
from typing import Any

from PySide6.QtCore import QObject, Qt, QTimer, Signal
from PySide6.QtGui import QKeyEvent, QKeySequence, QShortcut
from PySide6.QtWidgets import QWidget

from sudoku_gui.core.rules import CLASSIC
from sudoku_gui.i18n import _, ngettext
from sudoku_gui.store.difficulties import SolveTimes, count_unrated, rate_some, solve_times
from sudoku_gui.store.errors import StoreError
from sudoku_gui.store.library import Library, with_library
from sudoku_gui.store.listing import ListRow
from sudoku_gui.store.search import ColumnTexts
from sudoku_gui.ui.board.services import Services
from sudoku_gui.ui.features.library.preview import Preview, TimesTable
from sudoku_gui.ui.features.library.puzzle_table import PuzzleTable
from sudoku_gui.ui.features.library.query_bar import QueryBar
from sudoku_gui.ui.features.library.session import Session
from sudoku_gui.ui.jobs.worker import Job, Worker
from sudoku_gui.ui.widgets.basics import Button, Text, column, row
from sudoku_gui.ui.widgets.dialog import text_scale
from sudoku_gui.ui.widgets.messages import catching_errors
from sudoku_gui.ui.widgets.speech import announce
from sudoku_gui.wording.names import sentences

_SIDE_WIDTH = 250
_CATCH_UP_MS = 2000  # between searches while ratings arrive, so that the rows hold still

# The most puzzles that the window reads itself: as whole rows, and as keys from an index.
QUICK_ROWS, QUICK_KEYS = 1000, 12_000


class LibraryBrowser(QWidget):
    selection_changed = Signal()  # or ``is_searching`` did
    activated = Signal()
    failed = Signal(str)

    def __init__(self, session: Session, services: Services, notice: QWidget) -> None:
        super().__init__()
        self._session = session
        self.texts = ColumnTexts()
        self.is_searching = False  # so the rows on show are not yet the ones asked for
        self._times: SolveTimes = {}
        self._bar = QueryBar(self.texts, services.settings)
        self.query = self._bar.query
        self.table = PuzzleTable(self.texts, self.read_row)
        self._preview, self._times_table = Preview(services.appearance), TimesTable()
        self._times_heading = Text(role="strong")
        self._count, self._rating = Text(role="muted"), Text(role="muted")
        self._count.setWordWrap(False)
        self._show_all = Button(_("Show all"), self._bar.clear_filters, "link")
        self._search = LibraryReader(session, services.worker, self)
        self._timing = LibraryReader(session, services.slow_worker, self)
        self._rater = Rater(session, services, self.table.visible_keys, self)
        self._catch_up_timer = QTimer(self, singleShot=True)
        self._lay_out(notice)
        self._connect()
        self.setFocusProxy(self._bar.search)

    def reload(self, key: int | None = None) -> None:
        """After any change to the library. It chooses this puzzle, or else keeps to the row."""
        self._list(self.table.currentIndex().row(), key)
        self._rater.start(deleted=self.query.deleted)
        self._timing.read(solve_times, done=self._show_times)

    def reload_rows(self) -> None:
        """They stay in view, even if they no longer fit the query."""
        self.table.reload_rows()
        self._show_current()

    def stop(self) -> None:
        self._catch_up_timer.stop()
        self._rater.stop()
        self._search.drop()
        self._timing.drop()

    def read_row(self, key: int) -> ListRow:
        return self._session.use(lambda library: library.list_row(key))

    def show_activity(self, label: str) -> None:
        self._count.set_text(label)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Down and self._bar.search.hasFocus():
            self.table.setFocus()
        else:
            super().keyPressEvent(event)

    def _lay_out(self, notice: QWidget) -> None:
        side = QWidget()
        side.setLayout(column(self._preview, self._times_heading, self._times_table))
        side.setFixedWidth(round(_SIDE_WIDTH * text_scale(self)))
        self._rating.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        status = row(self._count, self._show_all, None, self._rating)
        status.setStretchFactor(self._rating, 100)
        listing = column(self.table, notice)  # which can shrink, unlike the side
        listing.setStretch(0, 1)
        layout = column(self._bar, row(listing, side, spacing=12), status)
        layout.setStretch(1, 1)
        self.setLayout(layout)

    def _connect(self) -> None:
        self._bar.changed.connect(self._follow_query)
        self._bar.search.returnPressed.connect(self.activated)
        self.table.activated.connect(self.activated)
        self.table.sort_requested.connect(self._bar.set_order)
        self.table.text_typed.connect(self._bar.continue_search)
        self.table.selectionModel().selectionChanged.connect(self.selection_changed)
        self.table.selectionModel().currentRowChanged.connect(self._show_current)
        self._search.refused.connect(self._show_search_failure)
        self._timing.refused.connect(self.failed)
        self._rater.status_changed.connect(self._show_rating_status)
        self._rater.rated.connect(self._on_rated)
        self._catch_up_timer.timeout.connect(self._catch_up)
        # Wherever the focus is, or an export that was meant as a backup would hold one puzzle.
        QShortcut(QKeySequence.StandardKey.SelectAll, self).activated.connect(self.table.selectAll)

    def _follow_query(self) -> None:
        before, self.query = self.query, self._bar.query
        self._list(0)
        if before.deleted != self.query.deleted:
            self._rater.start(deleted=self.query.deleted)

    def _list(self, row: int, key: int | None = None) -> None:
        query, self.is_searching = self.query, True
        self.table.show_order(query.order)
        self._show_all.setVisible(query.is_filtered)
        show = partial(self._show_found, row, key)
        self._search.read(Library.search, query, done=show, reads_rows=query.reads_rows)
        if self.is_searching:
            self.show_activity(_("Searching…"))
            self.selection_changed.emit()

    def _show_found(self, row: int, key: int | None, keys: list[int]) -> None:
        self.is_searching = False
        self.table.show_keys(self._without_blank(keys), row, key)
        self._show_count()
        announce(self, sentences([self._count.text(), self._rater.status]))

    def _show_search_failure(self, sentence: str) -> None:
        self._show_found(0, None, [])
        self._count.set_text("")
        self.failed.emit(sentence)

    def _without_blank(self, keys: list[int]) -> list[int]:
        entry = self._session.entry
        if entry.is_blank and entry.key in keys:
            keys.remove(entry.key)
        return keys

    def _show_count(self) -> None:
        count = len(self.table.keys)
        if count or self.query.deleted or self.query.is_filtered:
            text = ngettext("{count} puzzle", "{count} puzzles", count).format(count=count)
        else:
            text = _("Every puzzle that you type, paste or open is kept here.")
        self._count.set_text(text)
        self._show_rating_status()
        self._show_current()
        self.selection_changed.emit()

    def _show_current(self) -> None:
        """The times are those of the variant that is asked for, or else of this puzzle's."""
        kind = self.query.variant or CLASSIC.name
        if (key := self.table.current_key) is None:
            self._preview.show_sentence(_("No puzzle is chosen."))
        else:
            with catching_errors(self._preview.show_sentence):
                current = self.read_row(key)
                summary = self._session.use(lambda library: library.summary(key))
                self._preview.show_puzzle(self.texts.name(current), current, summary)
                kind = current.kind if self.query.variant in (None, current.variant) else kind
        heading = _("Your times: {variant}").format(variant=self.texts.kinds[kind])
        self._times_heading.set_text(heading)
        self._times_table.setAccessibleDescription(heading)
        self._times_table.show_times(self._times, kind)

    def _show_times(self, times: SolveTimes) -> None:
        self._times = times
        self._show_current()

    def _show_rating_status(self) -> None:
        is_behind = self._catch_up_timer.isActive() or self._is_catching_up
        behind = _("Results and times may be incomplete.") if is_behind else ""
        self._rating.set_text(self._rater.status or behind)

    def _on_rated(self) -> None:
        self.reload_rows()
        if not self._rater.remaining:
            self._catch_up()
        elif not self._catch_up_timer.isActive():
            self._catch_up_timer.start(_CATCH_UP_MS)

    @property
    def _is_catching_up(self) -> bool:
        return self._search.is_pending and not self.is_searching

    def _catch_up(self) -> None:
        """With the new ratings. It waits for a search, and never undoes a choice of several."""
        is_busy = self._search.is_pending or self.table.selected_count() > 1
        if self._timing.is_pending or (is_busy and self.query.uses_ratings):
            self._catch_up_timer.start(_CATCH_UP_MS)
        else:
            self._catch_up_timer.stop()
            self._timing.read(solve_times, done=self._show_times)
            if self.query.uses_ratings:
                self._search.read(Library.search, self.query, done=self._show_caught_up)
        self._show_rating_status()

    def _show_caught_up(self, keys: list[int]) -> None:
        if self.table.selected_count() > 1:
            self._catch_up()
        else:
            self.table.replace_keys(self._without_blank(keys))
            self._show_count()


class LibraryReader(Job):
    """Reads a small library at once, and leaves a large one to the worker."""

    def __init__(self, session: Session, worker: Worker, parent: QObject) -> None:
        super().__init__(worker, parent=parent)
        self._session = session

    def read(
        self,
        function: Callable[..., object],
        *arguments: object,
        done: Callable[[Any], object],
        reads_rows: bool = True,
    ) -> None:
        """``function`` takes the library first. A failure is sent as ``refused``."""
        session, most = self._session, QUICK_ROWS if reads_rows else QUICK_KEYS
        self.drop()
        try:
            if session.use(lambda library: library.has_more_than(most)):
                path = session.library.database.path
                self.start(with_library, path, function, *arguments, done=done)
            else:
                done(session.use(lambda library: function(library, *arguments)))
        except StoreError as error:
            self.refused.emit(str(error))


class Rater(QObject):
    """Has the worker rate the puzzles that lack a difficulty, a batch at a time."""

    rated = Signal()  # some more puzzles were
    status_changed = Signal()

    def __init__(
        self,
        session: Session,
        services: Services,
        urgent_keys: Callable[[], list[int]],
        parent: QObject,
    ) -> None:
        super().__init__(parent)
        self._path, self._urgent_keys = session.library.database.path, urgent_keys
        self._deleted = False
        self._failure = ""
        self.remaining = 0
        self._counting = LibraryReader(session, services.worker, self)
        self._rating = Job(services.slow_worker, parent=self)
        self._rating.ended.connect(self.status_changed)
        for job in (self._counting, self._rating):
            job.refused.connect(self._fail)

    @property
    def status(self) -> str:
        """Empty once every puzzle is rated."""
        count = self.remaining
        if self._rating.is_pending:
            sentence = ngettext(
                "Rating {count} puzzle. Results and times may be incomplete.",
                "Rating {count} puzzles. Results and times may be incomplete.",
                count,
            )
        else:
            sentence = ngettext(
                "{count} puzzle could not be rated. Results and times may be incomplete.",
                "{count} puzzles could not be rated. Results and times may be incomplete.",
                count,
            )
        return sentences([sentence.format(count=count), self._failure]) if count else ""

    def start(self, *, deleted: bool) -> None:
        """On the deleted puzzles, or on the others."""
        self.stop()
        self._deleted, self._failure, self.remaining = deleted, "", 0
        self._counting.read(count_unrated, deleted, done=self._continue)

    def stop(self) -> None:
        self._counting.drop()
        self._rating.drop()

    def _continue(self, remaining: int) -> None:
        self.remaining = remaining
        if remaining:
            call = rate_some, self._deleted, self._urgent_keys()
            self._rating.start(with_library, self._path, *call, done=self._on_rated)
        self.status_changed.emit()

    def _on_rated(self, remaining: int) -> None:
        self._continue(remaining)
        self.rated.emit()

    def _fail(self, reason: str) -> None:
        self._failure = reason
        self.status_changed.emit()
