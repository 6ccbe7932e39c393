"""The one way to a file, in any format: for the open puzzle, and for those in the library."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from weakref import WeakKeyDictionary

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QWidget

from sudoku_gui.errors import UserError
from sudoku_gui.formats.puzzle import Puzzle
from sudoku_gui.formats.writers.atomic import Target
from sudoku_gui.formats.writing import (
    NATIVE,
    PRINTED_FORMATS,
    PRINTED_SUFFIXES,
    Format,
    PrintedFormat,
    exporting,
    format_for,
    offered_for,
    refuse_unfit,
)
from sudoku_gui.i18n import _, ngettext
from sudoku_gui.store.entry import Entry
from sudoku_gui.store.exporting import Exported, export_all, load_positions
from sudoku_gui.ui.board.services import Services
from sudoku_gui.ui.features.library.session import Session
from sudoku_gui.ui.jobs.worker import Job
from sudoku_gui.ui.widgets.file_dialogs import ask, ask_file_to_write, save_again
from sudoku_gui.ui.widgets.messages import catching_errors
from sudoku_gui.wording.names import sentences
from sudoku_gui.worker import outcome


class Saver:
    def __init__(self, services: Services, session: Session) -> None:
        self._window, self._settings = services.window, services.settings
        self._messages, self._worker = services.messages, services.worker
        self._session, self._database = session, session.library.database
        self._files: WeakKeyDictionary[Entry, Target] = WeakKeyDictionary()

    def save(self) -> None:
        """The open puzzle, to the ``.sudoku`` file that it was last saved in."""
        entry = self._session.entry
        if not (target := self._files.get(entry)):
            self.save_as()
            return
        question = _("{name} has been changed elsewhere. Replace it, and lose those changes?")
        with catching_errors(self._messages.show_warning):
            write = partial(self._write, entry, NATIVE)
            save_again(self._window, target, question, write, self.save_as)

    def save_as(self) -> None:
        entry = self._session.entry
        puzzle, known = entry.to_puzzle(), self._files.get(entry)
        name, rules = known.path if known else entry.title, puzzle.position.rules
        with catching_errors(self._messages.show_warning):
            if not (chosen := self._ask(self._window, name, offered_for(1, rules), count=1)):
                return
            target, form = chosen
            if isinstance(form, PrintedFormat):
                self._draw([puzzle], target)
            else:
                refuse_unfit(form, rules)
                write = partial(self._write, entry, form, target)
                self._confirm(form.losses(puzzle).forecast, write, self.save_as)

    def save_stored(self, parent: QWidget, keys: list[int], name: str) -> bool:
        """Whether a file was chosen. The main window then shows the progress and the outcome."""
        if not (chosen := self._ask(parent, name, offered_for(len(keys)), len(keys))):
            return False
        target, form = chosen
        if isinstance(form, PrintedFormat):
            self.load_to_print(keys, partial(self._draw, target=target))
        else:
            self._export(keys, target, form, partial(self.save_stored, self._window, keys, name))
        return True

    def load_to_print(self, keys: list[int], done: Callable[[list[Puzzle]], object]) -> None:
        def deliver(loaded: tuple[list[Puzzle], list[str]]) -> None:
            puzzles, problems = loaded
            if problems:
                self._messages.show_lasting_warning(sentences(problems))
            if puzzles:
                done(puzzles)

        job = Job.once(self._worker, _("Reading…"))
        job.start(load_positions, self._database.path, keys, done=deliver)

    def _ask(
        self, parent: QWidget, name: Path | str, formats: Sequence[Format], count: int
    ) -> tuple[Target, Format | PrintedFormat] | None:
        """A suffix that was typed decides the format, even one that was not offered."""
        printed = PRINTED_FORMATS if count == 1 else ()
        offered: list[Format | PrintedFormat] = [*formats, *printed]
        if not (chosen := ask_file_to_write(parent, self._settings, name, offered)):
            return None
        target, form = chosen
        path = target.path
        self._database.refuse_own_file(path)
        if not form and path.suffix.lower() in PRINTED_SUFFIXES:
            message = _("A {suffix} file of several puzzles is made by printing. Choose Print….")
            raise UserError(message.format(suffix=path.suffix))
        return target, form or format_for(path, count, [each.suffix for each in printed])

    def _confirm(
        self, losses: list[str], write: Callable[[], object], ask_again: Callable[[], object]
    ) -> None:
        go_on, another = _("Save Anyway"), _("Another Format…")
        answer = ask(self._window, sentences(losses), go_on, another) if losses else go_on
        with catching_errors(self._messages.show_warning):
            if answer == go_on:
                write()
            elif answer == another:
                ask_again()

    def _write(self, entry: Entry, form: Format, target: Target) -> None:
        """Not in the worker: if the library fails, the user may save this way and quit at once."""
        with exporting(target.path, form) as export:
            export.write(entry.to_puzzle())
            written = export.save(target.replacing)
        if form is NATIVE:
            self._files[entry] = Target(target.path, written)
        self._report(target)

    def _export(
        self, keys: list[int], target: Target, form: Format, ask_again: Callable[[], object]
    ) -> None:
        """If the file would lack anything, a first run writes nothing, and says what."""

        def run(only_if_whole: bool, done: Callable[[Exported], object]) -> None:
            request = keys, target.path, form, target.replacing, only_if_whole
            job = Job.once(self._worker, _("Exporting…"), must_finish=True)
            job.start(export_all, self._database.path, *request, done=done)

        def report(exported: Exported) -> None:
            self._report(target, exported.written)

        def check(exported: Exported) -> None:
            if not (losses := exported.losses):
                report(exported)
                return
            write = partial(run, False, report)
            # Later, so that the worker's queue does not wait for the answer.
            QTimer.singleShot(0, self._window, lambda: self._confirm(losses, write, ask_again))

        run(True, check)

    def _draw(self, puzzles: list[Puzzle], target: Target) -> None:
        """The board as it stands. The print dialog has the other choices."""
        from sudoku_gui.render.booklet import puzzle_booklet  # loads printing
        from sudoku_gui.render.export import export
        from sudoku_gui.render.pages import paper_or_local

        booklet = puzzle_booklet(puzzles, with_progress=True).dated()
        paper = paper_or_local(self._settings.text("paper"))
        with catching_errors(self._messages.show_warning):
            outcome(export(target.path, booklet, 1, paper, target.replacing))
            self._report(target)

    def _report(self, target: Target, count: int | None = None) -> None:
        """From the library it gives the count, so that a part never passes for a backup."""
        sentence = _("Saved {name}.")
        if count is not None:
            sentence = ngettext(
                "Saved {name}, with {count} puzzle.", "Saved {name}, with {count} puzzles.", count
            )
        self._messages.show_warning("")  # any refusal of an earlier try is over
        self._messages.show_status(sentence.format(name=target.path.name, count=count))
