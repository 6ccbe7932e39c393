"""Shows the live status in a card whose size never depends on it, so that no key needs a layout."""

from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtGui import QHideEvent
from PySide6.QtWidgets import QSizePolicy

from sudoku_gui.core.overlay import NO_OVERLAY, all_but, conflict_overlay
from sudoku_gui.core.validator import Conflict
from sudoku_gui.i18n import _
from sudoku_gui.ui.board.view import BoardView
from sudoku_gui.ui.features.check.status import Status
from sudoku_gui.ui.widgets.appearance import Appearance
from sudoku_gui.ui.widgets.basics import Card, keep_room_for_scroll_bar, row
from sudoku_gui.ui.widgets.fixed_size import StableText
from sudoku_gui.ui.widgets.headline import Headline
from sudoku_gui.ui.widgets.sentence_list import SentenceList
from sudoku_gui.wording.conflicts import conflict_sentence

# The list's height in lines, which grows with the window once the rest of the column has its room.
_FEWEST_LINES, _MOST_LINES, _OTHER_LINES = 6, 9, 41
_LINES_UNDER_TOOL = 5


class StatusCard(Card):
    def __init__(self, view: BoardView, appearance: Appearance) -> None:
        super().__init__()
        self._view = view
        self.status = Status("", "")
        self._headline = Headline(appearance, on_card=True)
        self._list = SentenceList(_("Conflicts"), appearance)
        self._list.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self._list.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        keep_room_for_scroll_bar(self._list)
        heading = row(StableText(self._headline))
        heading.setContentsMargins(8, 0, 8, 0)
        self.add(heading, self._list)
        self.body.setContentsMargins(6, 12, 1, 4)
        self.body.setSpacing(4)
        self._list.current_row_changed.connect(self._show_conflict)
        view.cursor_moved.connect(self.clear_selection)

    def set_status(self, status: Status) -> None:
        if status == self.status:
            return
        self.clear_selection()
        earlier, self.status = self.status.conflicts, status
        self._headline.set_text(status.heading, status.tone)
        self._list.set_sentences(
            [conflict_sentence(each, status.rules) for each in status.conflicts], status.advice
        )
        if self._list.verticalScrollBar().maximum():
            self._scroll_to_new(earlier)
        if bool(earlier) != bool(status.conflicts):  # Tab stops only where there is a choice
            policy = Qt.FocusPolicy.TabFocus if status.conflicts else Qt.FocusPolicy.NoFocus
            self._list.setFocusPolicy(policy)

    def clear_selection(self) -> None:
        self._list.set_current_row(-1)

    def hideEvent(self, event: QHideEvent) -> None:
        self.clear_selection()

    def fit_to_window(self, height: int) -> None:
        """A height of 0 makes the card as small as it can be."""
        line = round(self.fontInfo().pixelSize() * 1.25)
        lines = min(max(height // line - _OTHER_LINES, _FEWEST_LINES), _MOST_LINES)
        self._list.setFixedHeight((lines if height else _LINES_UNDER_TOOL) * line)

    def _scroll_to_new(self, earlier: Sequence[Conflict]) -> None:
        """The key that makes a conflict must show its sentence, however many others there are."""
        rows = [row for row, each in enumerate(self.status.conflicts) if each not in earlier]
        if rows:
            self._list.verticalScrollBar().setValue(self._list.row_tops[rows[0]])

    def _show_conflict(self, row: int) -> None:
        overlay = NO_OVERLAY
        if 0 <= row < len(self.status.conflicts):
            conflict = self.status.conflicts[row]
            overlay = conflict_overlay([conflict])._replace(
                dimmed=all_but(conflict.unit.cells, self.status.rules)
            )
        self._view.show_overlay(self, overlay)
