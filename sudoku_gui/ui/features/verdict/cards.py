"""The verdict on show: in full, or as one line above whatever tool is open."""

from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtGui import QHideEvent, QMouseEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from sudoku_gui.core.geometry import Cell
from sudoku_gui.core.overlay import NO_OVERLAY, all_but, conflict_overlay
from sudoku_gui.core.rules import Rules
from sudoku_gui.core.validator import Conflict
from sudoku_gui.i18n import _
from sudoku_gui.ui.board.services import Services
from sudoku_gui.ui.features.verdict.status import Offer, Status
from sudoku_gui.ui.widgets.appearance import Appearance
from sudoku_gui.ui.widgets.basics import Card, SteadyText, Text, column, row, set_role
from sudoku_gui.ui.widgets.choices import Choice, ChoiceButton, show_choices
from sudoku_gui.ui.widgets.feedback import Headline
from sudoku_gui.ui.widgets.sentence_list import SentenceList
from sudoku_gui.wording.conflicts import broken_rule, conflict_sentence
from sudoku_gui.wording.names import sentences

_LIST_INSET = 3  # pixels, by which Qt draws a list's text inside its row


class _NextButton(ChoiceButton):
    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """The first click has given it another job: two on Solve must not take a hint."""


class _ConflictList(SentenceList):
    """Its note is left out where it alone would be cut off."""

    def set_sentences(self, sentences: Sequence[str], note: str = "") -> None:
        super().set_sentences(sentences, note)
        self._fit_note()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit_note()

    def _fit_note(self) -> None:
        if heights := [*map(self.sizeHintForRow, range(self.count()))]:
            is_cut = sum(heights[:-1]) <= self.viewport().height() < sum(heights)
            if is_cut != self.isRowHidden(self.count() - 1):  # Qt would lay it out again anyway
                self.setRowHidden(self.count() - 1, is_cut)


class VerdictCard(QWidget):
    """The card's height never depends on what it says, so the buttons under it stay put."""

    def __init__(self, services: Services) -> None:
        super().__init__()
        self._board = services.board
        self._conflicts: Sequence[Conflict] = ()
        self._headline = Headline(services.appearance, Text(role="heading"))
        self._sentence, self._list = Text(role="large"), _ConflictList(_("Conflicts"))
        self._sentence.setAlignment(Qt.AlignmentFlag.AlignTop)
        self._body = body = QWidget()
        body.setObjectName("verdict_body")  # whose height is in the style sheet
        body.setLayout(layout := column(self._sentence, self._list, spacing=4))
        layout.setStretchFactor(self._list, 1)
        self._first, self._quieter = _NextButton("primary"), [ChoiceButton("link") for _n in "1234"]
        links = row(None, *self._quieter[:2], None, spacing=12)
        long_links = (row(None, link, None) for link in self._quieter[2:])
        # With no stretch, the card would take the room of a link that goes, and wrap its list anew.
        self.setLayout(column(Card(self._headline, body), self._first, links, *long_links, None))
        self._list.currentRowChanged.connect(self._point_out)
        for signal in (
            self._board.view.cursor_moved,
            self._board.model.position_changed,
            self._board.escaped,
        ):
            signal.connect(self._deselect)

    def set_compact(self, on: bool) -> None:
        """In a short window, where a notice or a Killer's combinations would cover the buttons."""
        set_role(self._body, "short" if on else "")

    def show_status(self, status: Status, rules: Rules, edited: Sequence[Cell]) -> None:
        # The key that makes a conflict must show its sentence, however many others there are.
        self._conflicts = sorted(
            status.conflicts, key=lambda each: {*edited}.isdisjoint(each.cells)
        )
        self._headline.set_text(status.heading, status.tone)
        self._sentence.set_text(status.sentence)
        self._sentence.setContentsMargins(_LIST_INSET if status.conflicts else 0, 0, 0, 0)
        self._list.setVisible(bool(status.conflicts))
        if status.conflicts:
            rule = broken_rule(status.conflicts, rules)
            self._list.set_sentences(
                [conflict_sentence(each, rules) for each in self._conflicts],
                _("{rule} Click a sentence to see its cells.").format(rule=rule),
            )

    def show_choices(self, first: Choice | None, quieter: Sequence[Choice]) -> None:
        had_focus = self.isAncestorOf(self.window().focusWidget() or self._board.view)
        show_choices([self._first], [first] if first else [])
        show_choices(self._quieter, quieter)
        if had_focus and not self.isAncestorOf(self.window().focusWidget() or self._board.view):
            self._board.view.setFocus()  # and not whichever control happens to be next

    def link_named(self, text: str) -> QWidget:
        return next((link for link in self._quieter if link.text() == text), self)

    def hideEvent(self, event: QHideEvent) -> None:
        self._deselect()

    def _deselect(self) -> None:
        self._list.setCurrentRow(-1)

    def _point_out(self, index: int) -> None:
        overlay = NO_OVERLAY
        if 0 <= index < len(self._conflicts):
            conflict = self._conflicts[index]
            dimmed = all_but(conflict.unit.cells, self._board.document.rules)
            overlay = conflict_overlay([conflict])._replace(dimmed=dimmed)
        self._board.view.show_overlay(self, overlay)


class VerdictLine(Card):
    def __init__(self, appearance: Appearance) -> None:
        self._headline = Headline(appearance, SteadyText(role="strong", lines=2))
        super().__init__(self._headline)
        self.body.setContentsMargins(14, 3, 8, 3)

    def show_status(self, status: Status, rules: Rules, near: Sequence[Cell]) -> None:
        """It has room for one conflict: that of the first of these cells to be in one."""
        if status.conflicts:
            nearest = (each for cell in near for each in status.conflicts if cell in each.cells)
            text = conflict_sentence(next(nearest, status.conflicts[0]), rules)
            if len(status.conflicts) > 1:
                text = sentences([_("{heading}.").format(heading=status.heading), text])
            self._headline.set_text(text, status.tone)
        else:
            # While solving, a tick would seem to contradict a tool that tells of a wrong answer.
            is_solving = status.first is Offer.HINT
            self._headline.set_text(status.heading, None if is_solving else status.tone)
