"""The Lesson menu: starting, opening and saving lessons, and returning to drafts."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QMenu, QWidget

from sudoku_gui.editing.position import Position
from sudoku_gui.errors import UserError
from sudoku_gui.formats.lessons import open_lesson
from sudoku_gui.formats.writers.atomic import Target
from sudoku_gui.i18n import _, ngettext
from sudoku_gui.store.lesson_drafts import DraftFile
from sudoku_gui.teaching.lessons.checks import why_unplayable
from sudoku_gui.teaching.lessons.files import load_lessons
from sudoku_gui.ui.board.services import Services
from sudoku_gui.ui.features.lesson_editor.session import LessonSession
from sudoku_gui.ui.jobs.worker import Job
from sudoku_gui.ui.widgets.actions import menu_text
from sudoku_gui.ui.widgets.file_dialogs import (
    ask_lesson_to_open,
    ask_lesson_to_write,
    confirm,
    save_again,
)
from sudoku_gui.ui.widgets.messages import catching_errors


class LessonMenu(QMenu):
    title_needed = Signal()

    def __init__(
        self, dialog: QWidget, services: Services, session: LessonSession, puzzle: Position
    ) -> None:
        super().__init__(dialog)
        self._dialog, self._session = dialog, session
        self._puzzle, self._settings = puzzle, services.settings
        self.reading = Job(services.slow_worker, _("Reading…"), self)
        self.reading.refused.connect(session.warned)
        keys = QKeySequence.StandardKey
        self.addAction(_("&New"), QKeySequence(keys.New), partial(session.start, puzzle))
        self._ours = QMenu(_("New from a &Copy of One of Ours"), self)
        self.addMenu(self._ours)
        self.addAction(_("&Open…"), QKeySequence(keys.Open), self._open)
        self._drafts = QMenu(_("&Drafts"), self)
        self.addMenu(self._drafts)
        self.addSeparator()
        self.addAction(_("&Save to a File"), QKeySequence(keys.Save), self.save)
        self.addAction(_("Save &As…"), QKeySequence("Ctrl+Shift+S"), self._save_as)
        self.addSeparator()
        self._discard = self.addAction(_("Discard &This Draft…"), self._ask_to_discard)
        dialog.addActions(self.actions())  # for their keys
        self.aboutToShow.connect(self._update_actions)

    def save(self) -> None:
        session = self._session
        if not session.saved_as:
            self._save_as()
        elif self._check_finished():
            question = _(
                "{name} was written by hand, or has been changed elsewhere. Replace it, and lose "
                "its comments, its layout and those changes?"
            )
            with catching_errors(session.warned.emit):
                save_again(self._dialog, session.saved_as, question, session.save, self._save_as)

    def _save_as(self) -> None:
        session = self._session
        if self._check_finished():
            name = session.saved_as.path if session.saved_as else session.draft.title
            with catching_errors(session.warned.emit):
                if path := ask_lesson_to_write(self._dialog, self._settings, name):
                    session.library.database.refuse_own_file(path)
                    session.save(Target.as_it_is(path))

    def _check_finished(self) -> bool:
        """A file that is passed on must play. If it would not, go to what is missing."""
        session, draft = self._session, self._session.draft
        for index, step in enumerate(draft.steps):
            if why_unplayable(step):
                session.go_to(index)
                sentence = _("Finish or remove step {number} before you save.")
                session.remarked.emit(sentence.format(number=index + 1))
                return False
        if not draft.title.strip():
            self.title_needed.emit()
        return bool(draft.title.strip())

    def _open(self) -> None:
        if path := ask_lesson_to_open(self._dialog, self._settings):
            with catching_errors(self._session.warned.emit):
                self._session.library.database.refuse_own_file(path)
                self.reading.start(open_lesson, path, done=partial(self._session.open, path=path))

    def _list_ours(self) -> None:
        with catching_errors(self._session.warned.emit):
            for number, lesson in enumerate(load_lessons(), 1):
                title = _("{number}. {title}").format(number=number, title=lesson.title)
                self._ours.addAction(title, partial(self._session.open, lesson, None))

    def _update_actions(self) -> None:
        if self._ours.isEmpty():
            self._list_ours()
        self._discard.setEnabled(self._session.is_unsaved)
        self._drafts.clear()
        for file in self._session.other_drafts():
            self._drafts.addAction(_label_of(file, self), partial(self._session.open_draft, file))
        self._drafts.setEnabled(not self._drafts.isEmpty())

    def _ask_to_discard(self) -> None:
        question = _("Discard all that is unsaved in this lesson? This cannot be undone.")
        if confirm(self._dialog, question, _("Discard")):
            self._session.discard(self._puzzle)


def _label_of(file: DraftFile, menu: QMenu) -> str:
    try:
        draft, _saved_as = file.read()
    except UserError:
        return _("A damaged draft")  # choosing it says why
    title = draft.title.strip() or draft.steps[0].say.strip() or _("Untitled lesson")
    label = ngettext("{title} ({count} step)", "{title} ({count} steps)", len(draft.steps))
    return label.format(title=menu_text(menu, title), count=len(draft.steps))
