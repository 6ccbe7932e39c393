"""Tells the user how their work is being kept: saved, unsaved, or in the library twice."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial

from PySide6.QtCore import QObject

from sudoku_gui.core.grid import count_filled
from sudoku_gui.core.solver import Solutions
from sudoku_gui.i18n import _, ngettext
from sudoku_gui.store.errors import StoreError
from sudoku_gui.ui.session import Session
from sudoku_gui.ui.widgets.basics import Text
from sudoku_gui.ui.widgets.notice import Notice, Offer
from sudoku_gui.ui.workbench import Workbench


class Safekeeping(QObject):
    def __init__(self, bench: Workbench, save_as: Callable[[], object]) -> None:
        super().__init__(bench)
        self._bench, self._session, self._save_as = bench, bench.part(Session), save_as
        self.label = Text(role="muted")
        self.label.setWordWrap(False)
        self.warning = Notice(can_close=False)
        self._shown: object = None
        self._compared: object = None
        self._session.saved.connect(self.refresh)
        self._session.saved.connect(self._notice_twin)

    def confirm_quit(self) -> bool:
        """Asks only when quitting would lose something."""
        self._session.save()
        if not (self._session.failure and self._session.has_unsaved_work):
            return True
        from PySide6.QtWidgets import QMessageBox

        box = QMessageBox(self._bench.window)
        box.setText(_("Your latest work is not in the library. Quit all the same?"))
        save = box.addButton(_("Save As…"), QMessageBox.ButtonRole.AcceptRole)
        leave = box.addButton(_("Quit"), QMessageBox.ButtonRole.DestructiveRole)
        box.addButton(QMessageBox.StandardButton.Cancel)
        box.exec()
        if box.clickedButton() is save:
            self._save_as()
        return box.clickedButton() is leave

    def refresh(self) -> None:
        session = self._session
        state = session.failure, len(session.waiting), session.entry.is_blank
        if state == self._shown:
            return
        self._shown = state
        if not session.failure:
            self.label.say("" if session.entry.is_blank else _("Saved"))
            self.warning.hide()
            return
        offers: list[Offer] = [(_("Save As…"), self._save_as)]
        if session.waiting:
            text = ngettext("{count} other unsaved", "{count} others unsaved", len(session.waiting))
            offers.append((text.format(count=len(session.waiting)), self._show_next_unsaved))
        sentence = _("Your work is not being saved. {reason}").format(reason=session.failure)
        self.label.say(_("Not saved"))
        self.warning.say(sentence, offers)

    def _show_next_unsaved(self) -> None:
        if self._session.waiting:
            self._session.switch_to(self._session.waiting[0])

    def _notice_twin(self) -> None:
        """Once a new puzzle is whole, say if the library has it already."""
        entry = self._session.entry
        givens = entry.document.position.givens
        is_new = not entry.document.position.has_progress and self._bench.document is entry.document
        is_whole = self._bench.verdict.solutions is Solutions.ONE
        if not (is_new and is_whole) or self._compared == (entry.key, givens):
            return
        self._compared = entry.key, givens
        with suppress(StoreError):
            twins = self._session.library.with_clues(givens)
            twins.pop(entry.key or 0, None)
            if twins:
                key = max(twins, key=lambda each: count_filled(twins[each].entries))
                count = count_filled(twins[key].entries)
                sentence = ngettext(
                    "This puzzle is already in your library, with {count} answer.",
                    "This puzzle is already in your library, with {count} answers.",
                    count,
                )
                offer = _("Continue that one"), partial(self._continue_with, key)
                self._bench.warn(sentence.format(count=count), offer)

    def _continue_with(self, key: int) -> None:
        twin = self._session.entry
        self._session.open_stored(key)
        self._session.save()
        if twin.key and twin is not self._session.entry and not twin.document.position.has_progress:
            with self._bench.warning_of_failure():
                self._session.library.set_deleted([twin.key], deleted=True)
