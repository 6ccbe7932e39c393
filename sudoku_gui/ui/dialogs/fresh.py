"""New puzzles: one to solve now, or a set to print with its answers."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from sudoku_gui.core.grid import Grid
from sudoku_gui.editing.history import Mode
from sudoku_gui.editing.position import Position
from sudoku_gui.formats.puzzle import Puzzle
from sudoku_gui.i18n import _
from sudoku_gui.logic.generator import generate_set
from sudoku_gui.logic.rating import Difficulty
from sudoku_gui.render.booklet import Booklet, puzzle_booklet
from sudoku_gui.teaching.rounds import SEEDS, random_seed
from sudoku_gui.ui.controllers.opening import Opener
from sudoku_gui.ui.dialogs.booklet import BookletDialog
from sudoku_gui.ui.jobs import Job
from sudoku_gui.ui.widgets.basics import Button, Text, column, row
from sudoku_gui.ui.widgets.dialog import Dialog
from sudoku_gui.ui.widgets.fields import number_box
from sudoku_gui.ui.widgets.segmented import Segmented
from sudoku_gui.ui.workbench import Workbench
from sudoku_gui.wording.ratings import difficulty_name

_DIFFICULTIES = list(Difficulty)


class _Recipe(QWidget):
    changed = Signal()

    def __init__(self, bench: Workbench) -> None:
        super().__init__()
        self._settings = bench.settings
        self._level = Segmented(_("Difficulty"), [difficulty_name(each) for each in Difficulty])
        self._level.setStyleSheet("QPushButton { padding-left: 5px; padding-right: 5px }")
        if (last := bench.settings.text("difficulty")) in _DIFFICULTIES:
            self._level.show_choice(_DIFFICULTIES.index(Difficulty(last)))
        self._level.chosen.connect(self._remember)
        self.seed = number_box(_("Seed"), SEEDS, random_seed(), self.changed.emit)
        self.seed.setToolTip(_("The same difficulty and seed always give the same puzzles."))
        self.line = row(Text(_("Seed")), self.seed, None)
        self.setLayout(column(Text(_("Difficulty"), "strong"), self._level, self.line))

    @property
    def difficulty(self) -> Difficulty:
        return _DIFFICULTIES[self._level.choice]

    def _remember(self) -> None:
        self._settings.setValue("difficulty", self.difficulty.value)
        self.changed.emit()


def _puzzles(difficulty: Difficulty, seed: int, grids: list[Grid]) -> list[Puzzle]:
    title = (
        _("{difficulty}, seed {seed}, no. {number}")
        if grids[1:]
        else _("{difficulty}, seed {seed}")
    )
    name = difficulty_name(difficulty)
    return [
        Puzzle(
            Position(grid), title.format(difficulty=name, seed=seed, number=number), mode=Mode.SOLVE
        )
        for number, grid in enumerate(grids, 1)
    ]


class NewPuzzleDialog(Dialog):
    def __init__(self, bench: Workbench) -> None:
        super().__init__(bench.window, _("New Puzzle"))
        self._bench, self._recipe = bench, _Recipe(bench)
        start = Button(_("Start"), self._start, "primary")
        start.setDefault(True)
        buttons = row(
            Button(_("Print a set…"), self._print), None, Button(_("Cancel"), self.reject), start
        )
        layout = column(
            self._recipe, Text(self._recipe.seed.toolTip(), "muted"), buttons, spacing=18
        )
        self.lay_out(layout)

    def _start(self) -> None:
        self._recipe.seed.interpretText()
        difficulty, seed = self._recipe.difficulty, self._recipe.seed.value()
        opener = self._bench.part(Opener)
        job = Job.once(self._bench.slow_worker, _("Making a puzzle…"))
        job.start(
            generate_set,
            difficulty,
            1,
            seed,
            done=lambda grids: opener.start(*_puzzles(difficulty, seed, grids)),
        )
        self.accept()

    def _print(self) -> None:
        self.accept()
        PuzzleSetDialog(self._bench, self._recipe.seed.value()).open()


class PuzzleSetDialog(BookletDialog):
    def __init__(self, bench: Workbench, seed: int | None = None) -> None:
        super().__init__(bench, _("Print New Puzzles"), per_page=4)
        self._made: list[Puzzle] = []
        self._job = Job(bench.slow_worker, parent=self)
        self._is_making = False
        self._recipe = _Recipe(bench)
        self._recipe.seed.setValue(seed or random_seed())
        self._count = number_box(_("How many"), range(1, 101), 4, self._make)
        self._recipe.line.addWidget(Text(_("Count")))
        self._recipe.line.addWidget(self._count)
        self.add_options(self._recipe)
        self._answers = self.add_switch(_("&Answer pages"), on=True)
        self._recipe.changed.connect(self._make)
        self._job.progressed.connect(self.show_progress)
        self._job.ended.connect(self.cancel_work)
        self._make()

    def booklet(self) -> Booklet:
        return puzzle_booklet(self._made, self._answers.isChecked())

    def wait_label(self) -> str:
        return _("Making puzzles…") if self._is_making else ""

    def cancel_work(self) -> None:
        super().cancel_work()
        self._job.drop()
        self._is_making = False
        self.refresh()

    def _make(self) -> None:
        difficulty, seed = self._recipe.difficulty, self._recipe.seed.value()
        self._is_making = True
        done = partial(self._receive, difficulty, seed)
        self._job.start(generate_set, difficulty, self._count.value(), seed, done=done)
        self.refresh()

    def _receive(self, difficulty: Difficulty, seed: int, grids: list[Grid]) -> None:
        self._made, self._is_making = _puzzles(difficulty, seed, grids), False
        self.refresh()
