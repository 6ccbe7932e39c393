"""Getting the puzzle out: to a file, the clipboard or a printer."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path
from weakref import WeakKeyDictionary

from PySide6.QtCore import QObject
from PySide6.QtGui import QGuiApplication

from sudoku_gui.formats.puzzle import Puzzle
from sudoku_gui.formats.writing import FORMATS, NINE_ROWS, Format, puzzle_text, write_puzzles
from sudoku_gui.i18n import _
from sudoku_gui.store.entry import Entry
from sudoku_gui.ui.file_dialogs import ask_file_to_write
from sudoku_gui.ui.jobs import Job
from sudoku_gui.ui.session import Session
from sudoku_gui.ui.workbench import Workbench
from sudoku_gui.wording.names import sentences

_NATIVE, *_EXPORTS = FORMATS


class Saver(QObject):
    def __init__(self, bench: Workbench) -> None:
        super().__init__(bench)
        self._bench, self._session = bench, bench.part(Session)
        self._paths: WeakKeyDictionary[Entry, Path] = WeakKeyDictionary()

    def save(self) -> None:
        if path := self._paths.get(self._session.entry):
            self._write_current(path, _NATIVE)
        else:
            self.save_as()

    def save_as(self) -> None:
        self._ask(_("Save As"), FORMATS)

    def export(self) -> None:
        self._ask(_("Export"), _EXPORTS)

    def write_in_worker(self, path: Path, form: Format, puzzles: Sequence[Puzzle]) -> None:
        job = Job.once(self._bench.slow_worker, _("Exporting…"))
        job.start(write_puzzles, path, puzzles, form, done=partial(self._report, path))

    def copy_rows(self) -> None:
        text = puzzle_text(Puzzle(self._bench.document.position), NINE_ROWS)
        QGuiApplication.clipboard().setText(text)
        self._bench.tell(_("Copied the clues as nine rows."))

    def copy_picture(self) -> None:
        from sudoku_gui.render.pages import board_image

        QGuiApplication.clipboard().setImage(board_image(self._bench.document.position))
        self._bench.tell(_("Copied the board as a picture."))

    def print_puzzles(self, puzzles: Sequence[Puzzle] = ()) -> None:
        from sudoku_gui.ui.dialogs.printing import PrintDialog

        PrintDialog(self._bench, puzzles or [self._session.entry.to_puzzle()]).open()

    def _ask(self, caption: str, formats: Sequence[Format]) -> None:
        bench = self._bench
        if chosen := ask_file_to_write(
            bench, bench.window, caption, self._session.entry.title, formats
        ):
            self._write_current(*chosen)

    def _write_current(self, path: Path, form: Format) -> None:
        """Not in the worker: this is the way out when all else fails, and quitting may follow."""
        entry = self._session.entry
        with self._bench.warning_of_failure():
            self._report(path, write_puzzles(path, [entry.to_puzzle()], form))
            if form is _NATIVE:
                self._paths[entry] = path

    def _report(self, path: Path, losses: list[str]) -> None:
        sentence = _("Saved {name}.").format(name=path.name)
        if losses:
            self._bench.warn(sentences([sentence, *losses]))
        else:
            self._bench.tell(sentence)
