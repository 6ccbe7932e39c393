"""Prints puzzles, with their answers if those are wanted."""

from collections.abc import Sequence

from sudoku_gui.formats.puzzle import Puzzle
from sudoku_gui.i18n import _
from sudoku_gui.render.booklet import Booklet, Solved, puzzle_booklet, solve_each
from sudoku_gui.ui.dialogs.booklet import BookletDialog
from sudoku_gui.ui.jobs import Job
from sudoku_gui.ui.workbench import Workbench


class PrintDialog(BookletDialog):
    def __init__(self, bench: Workbench, puzzles: Sequence[Puzzle]) -> None:
        count = len(puzzles)
        super().__init__(bench, _("Print"), per_page=4 if count > 2 else max(1, count))
        self._puzzles = puzzles
        self._solved: Solved | None = None
        self._job = Job(bench.worker, parent=self)
        self._job.progressed.connect(self.show_progress)
        self._titles = self.add_switch(_("&Titles"), on=True)
        self._progress = self.add_switch(_("&My answers and pencil marks"))
        self._progress.setEnabled(any(puzzle.position.has_progress for puzzle in puzzles))
        self._answers = self.add_switch(_("&Answer pages"))
        self._answers.toggled.connect(self._solve)
        self._job.ended.connect(self.cancel_work)
        self.refresh()

    def booklet(self) -> Booklet:
        return puzzle_booklet(
            self._puzzles,
            self._answers.isChecked() and self._solved is not None,
            with_titles=self._titles.isChecked(),
            with_progress=self._progress.isChecked(),
            solved=self._solved,
        )

    def file_title(self) -> str:
        return self._puzzles[0].title if len(self._puzzles) == 1 else super().file_title()

    def wait_label(self) -> str:
        return _("Solving…") if self._answers.isChecked() and self._solved is None else ""

    def cancel_work(self) -> None:
        super().cancel_work()
        if self.wait_label():
            self._answers.setChecked(False)

    def _solve(self) -> None:
        if self.wait_label():
            grids = [puzzle.position.givens for puzzle in self._puzzles]
            self._job.start(solve_each, grids, done=self._show_answers)
        else:
            self._job.drop()

    def _show_answers(self, solved: Solved) -> None:
        self._solved = solved
        self.refresh()
