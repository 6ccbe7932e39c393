"""The course: one sentence at a time, acted out on a borrowed board."""

from functools import partial

from PySide6.QtWidgets import QComboBox

from sudoku_gui.core.geometry import Cell
from sudoku_gui.editing.commands import Command, CommandKind
from sudoku_gui.editing.marking import InputMode
from sudoku_gui.errors import UserError
from sudoku_gui.i18n import _
from sudoku_gui.teaching.lesson_attempt import Attempt
from sudoku_gui.teaching.lesson_course import Course
from sudoku_gui.teaching.lesson_files import load_lessons
from sudoku_gui.teaching.lessons import Task
from sudoku_gui.ui.board.controller import BoardController
from sudoku_gui.ui.board.tools.activity import Activity, Presentation
from sudoku_gui.ui.widgets.basics import Button, Text, row
from sudoku_gui.ui.widgets.fields import ComboBox
from sudoku_gui.ui.widgets.messages import Messages
from sudoku_gui.ui.widgets.settings import Settings

_BOOKMARK, _DONE = "lessons/bookmark", "lessons/done"


class LessonsActivity(Activity):
    _course: Course  # both are made on opening
    _attempt: Attempt

    def __init__(
        self,
        board: BoardController,
        presentation: Presentation,
        messages: Messages,
        settings: Settings,
    ) -> None:
        super().__init__(_("Lessons"), board, presentation)
        self._messages, self._settings = messages, settings
        self._picker = ComboBox(_("Lesson"))
        self._picker.setSizeAdjustPolicy(
            QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon
        )
        self._picker.activated.connect(self._pick)
        self._sentence, self._reply = Text(role="large"), Text(role="strong")
        self._back = Button(_("Back"), partial(self._move, -1))
        self._restart = Button(
            _("Restart"), lambda: self._pick(self._picker.currentIndex()), "link"
        )
        self._answer = Button(_("Show me"), self._show_answer)
        self._next = Button(_("Next"), partial(self._move, 1), "primary")
        # The buttons come first, so that they stay under the pointer as the sentences change.
        choice = row(self._picker, self._restart)
        choice.setStretch(0, 1)
        self.add(choice, row(self._back, self._answer, self._next), self._sentence, self._reply)

    def open(self) -> None:
        super().open()
        settings = self._settings
        try:
            lessons = load_lessons()
        except UserError as error:
            self.dismiss()
            self._messages.show_warning(str(error))
            return
        self._course = Course(lessons, settings.text(_BOOKMARK), settings.text(_DONE).split())
        self._picker.clear()
        self._picker.addItems([lesson.name for lesson in lessons])
        self._picker.setMaxVisibleItems(len(lessons))
        self._begin()
        self.board.view.setFocus()

    def dismiss(self) -> None:
        if self.is_open:
            self.board.model.conceal_conflicts(False)
        super().dismiss()

    def step(self, forwards: bool) -> None:
        if forwards and not self._attempt.is_done:
            self._show_answer()
        else:
            self._move(1 if forwards else -1)

    def choose_cell(self, cell: Cell) -> None:
        self._attempt.choose(cell)
        self._refresh()

    def handle_command(self, command: Command) -> None:
        attempt, view = self._attempt, self.board.view
        if command.kind in (CommandKind.DIGIT, CommandKind.MARK):
            attempt.enter(view.cursor_cell, command.digit)
            if attempt.remaining_cells and not attempt.reply and not attempt.is_done:
                view.move_cursor(attempt.remaining_cells[0])
        else:
            attempt.clear_try()
        self._refresh()

    def route_command(self, command: Command) -> None:
        """Enter moves on from a finished step. A click does not: a double one would skip."""
        if command.kind is CommandKind.NEXT_ROW and self._attempt.is_done:
            self._move(1)
        else:
            super().route_command(command)

    def _pick(self, lesson: int) -> None:
        self._course.start_lesson(lesson)
        self._begin()

    def _move(self, steps: int) -> None:
        if self._course.can_move(steps):
            self._course.move(steps)
            self._begin()

    def _show_answer(self) -> None:
        self._attempt.finish()
        self.board.view.move_cursor(min(self._attempt.step.targets))
        self._refresh()

    def _begin(self) -> None:
        self._attempt = attempt = Attempt(self._course.step)
        self.borrow_board(attempt.position, attempt.first_cursor)
        self._settings.setValue(_BOOKMARK, self._course.bookmark)
        self._refresh()

    def _refresh(self) -> None:
        if self._attempt.is_done:
            self._course.mark_step_done()
            self._settings.setValue(_DONE, " ".join(sorted(self._course.done)))
        self._show_board()
        self._show_place()
        self._show_words()

    def _show_board(self) -> None:
        attempt, board = self._attempt, self.board
        board.set_input_mode(
            InputMode.NOTES if attempt.step.task is Task.MARK else InputMode.ANSWER
        )
        board.model.conceal_conflicts(attempt.hides_conflicts)
        # A teacher may have coloured cells for the class.
        board.document.apply(attempt.position._replace(colours=board.document.position.colours))
        self.show_overlay(attempt.overlay(board.model.shown_conflicts))

    def _show_place(self) -> None:
        course = self._course
        current, step = course.place
        heading = _("Lesson {lesson}, step {step} of {steps}")
        self.title.set_text(
            heading.format(lesson=current + 1, step=step + 1, steps=len(course.lesson.steps))
        )
        for index, lesson in enumerate(course.lessons):
            label = (
                _("✓ {number}. {title}") if course.is_finished(lesson) else _("{number}. {title}")
            )
            self._picker.setItemText(index, label.format(number=index + 1, title=lesson.title))
        self._picker.setCurrentIndex(current)
        for button, is_useful in (
            (self._back, course.can_move(-1)),
            (self._answer, not self._attempt.is_done),
            (self._next, course.can_move(1)),
        ):
            if button.hasFocus() and not is_useful:
                self.board.view.setFocus()
            button.setEnabled(is_useful)

    def _show_words(self) -> None:
        attempt, course = self._attempt, self._course
        reply = attempt.reply.sentence if attempt.reply else ""
        if attempt.is_done and course.step is course.lesson.steps[-1]:
            if all(map(course.is_finished, course.lessons)):
                reply = _("You have finished every lesson!")
            elif course.is_finished(course.lesson):
                reply = _("You have finished this lesson.")
        self._sentence.set_text(attempt.sentence)
        self._reply.set_text(reply)
        # Only the last may come and go, so that the others stay under the pointer.
        buttons = [self._back, self._next, self._restart]
        if not attempt.is_done:
            buttons.append(self._answer)
        choices = [(button.text(), button.click) for button in buttons]
        self.present(f"{attempt.sentence}\n{reply}".strip(), *choices)
