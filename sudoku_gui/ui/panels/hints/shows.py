"""Slide shows about the user's own puzzle."""

from collections.abc import Callable
from functools import partial

from sudoku_gui.core.geometry import cell_name
from sudoku_gui.core.grid import Grid
from sudoku_gui.core.overlay import NO_OVERLAY
from sudoku_gui.core.solver import Solutions
from sudoku_gui.i18n import _
from sudoku_gui.logic.hints import Frame, Obstacle, disprove_answer, frames_of, walk_through
from sudoku_gui.ui.jobs import Job
from sudoku_gui.ui.panels.check.panel import CheckPanel
from sudoku_gui.ui.panels.slides import SlideShow
from sudoku_gui.ui.workbench import Workbench
from sudoku_gui.wording.conflicts import conflict_sentence
from sudoku_gui.wording.hints import obstacle_sentence
from sudoku_gui.wording.names import sentences


class _WorkedOutShow(SlideShow):
    """Its slides come from the worker, and are dropped if the grid changes first."""

    def __init__(self, bench: Workbench, title: str) -> None:
        super().__init__(bench, title)
        self.job = Job(bench.worker, _("Working it out…"))
        self.job.ended.connect(self.dismiss)
        self.dismissed.connect(self.job.drop)
        bench.model.changed.connect(self._dismiss_if_edited)

    def open(self) -> None:
        self.return_board()
        super().open()
        if self.bench.verdict.solutions is Solutions.NONE:
            slip = _("Find the slip"), self.bench.part(CheckPanel).find_slip
            self.narrate("", obstacle_sentence(Obstacle.NO_SOLUTION), NO_OVERLAY, slip)
        else:
            self.say(self.job.label)
            self.begin()

    def begin(self) -> None:
        raise NotImplementedError

    def say(self, sentence: str) -> None:
        self.narrate("", sentence, NO_OVERLAY)

    def _dismiss_if_edited(self) -> None:
        if not self.bench.is_lent:
            self.dismiss()


class Walkthrough(_WorkedOutShow):
    def __init__(self, bench: Workbench) -> None:
        super().__init__(bench, _("Walkthrough"))

    def begin(self) -> None:
        givens = self.bench.document.position.givens
        self.job.start(walk_through, givens, done=partial(self._receive, givens))

    def _receive(self, givens: Grid, frames: list[Frame]) -> None:
        is_full = frames[-1][0].after(frames[-1][1]).is_full if frames else all(givens)
        ending = obstacle_sentence(Obstacle.COMPLETE if is_full else Obstacle.SEVERAL_SOLUTIONS)
        if frames:
            self.play(givens, frames, ending)
        elif self.bench.verdict.solutions is Solutions.NONE:
            self.say(obstacle_sentence(Obstacle.NO_SOLUTION))
        else:
            self.say(ending)


class WhyWrong(_WorkedOutShow):
    def __init__(self, bench: Workbench) -> None:
        super().__init__(bench, _("Why is this wrong?"))

    def begin(self) -> None:
        document, cell = self.bench.document, self.bench.board.cursor_cell
        conflicts = [each for each in document.validator.conflicts if cell in each.cells]
        if not document.position.entries[cell]:
            self.narrate(
                "",
                _("Choose a cell with one of your answers."),
                NO_OVERLAY,
                (_("This one"), self.open),
            )
        elif conflicts:
            self.say(sentences(map(conflict_sentence, conflicts)))
        else:
            self.job.start(
                disprove_answer, document.position, cell, done=partial(self._receive, cell)
            )

    def _receive(self, cell: int, frames: list[Frame]) -> None:
        position = self.bench.document.position
        if frames:
            ending = _("So {cell} cannot be {digit}.")
            ending = ending.format(cell=cell_name(cell), digit=position.entries[cell])
            self.play(position.givens, frames, ending)
        else:
            self.say(_("The answer at {cell} is not wrong.").format(cell=cell_name(cell)))


class ProofShow(SlideShow):
    def __init__(self, bench: Workbench) -> None:
        super().__init__(bench, _("Proof by contradiction"))
        self._on_end: Callable[[], None] = self.dismiss

    def prove(self, frame: Frame, on_end: Callable[[], None]) -> None:
        state, step = frame
        self._on_end = on_end
        self.play(self.bench.document.position.givens, frames_of(state, step.proof))

    def run_off(self, forwards: bool) -> None:
        self._on_end()
