"""One step being played: what each try does, and what the board then shows."""

from collections.abc import Iterable

from sudoku_gui.core.candidates import blocker_of
from sudoku_gui.core.digits import BIT
from sudoku_gui.core.geometry import Cell
from sudoku_gui.core.overlay import NO_OVERLAY, Overlay, Tone, all_but, conflict_overlay
from sudoku_gui.core.validator import Conflict
from sudoku_gui.editing.marking import toggle_marks
from sudoku_gui.editing.moves import write_answer
from sudoku_gui.i18n import _
from sudoku_gui.teaching import lesson_replies as replies
from sudoku_gui.teaching.lesson_replies import Reply
from sudoku_gui.teaching.lessons import LessonStep, Task


class Attempt:
    """A wrong try stays on the board only until the next one, so no step can be spoiled."""

    def __init__(self, step: LessonStep) -> None:
        self.step = step
        self.position = step.start  # with a wrong digit, if one was just tried
        self.reply: Reply | None = None
        self.is_done = False
        self._accepted = step.start

    @property
    def sentence(self) -> str:
        return self.step.done if self.is_done else self.step.say

    @property
    def hides_conflicts(self) -> bool:
        """Colouring conflicts would give the answer away."""
        return self.step.task is Task.FIND_CONFLICT and not self.is_done

    @property
    def remaining_cells(self) -> list[Cell]:
        """The cells still to be dealt with, which the step's sentence calls "coloured"."""
        if self.step.task is Task.FIND_BLOCKER:
            return [self.step.cell]
        if self.step.task.is_search:
            return []
        return [cell for cell in self.step.targets if not self._accepted.digit(cell)]

    @property
    def first_cursor(self) -> Cell:
        """On the cell in question, but never on the answer to a search."""
        cells = self.step.unit.cells if self.step.unit else self.step.bright_cells
        if remaining_cells := self.remaining_cells:
            return remaining_cells[0]
        return min(set(cells) - set(self.step.targets), default=0)

    def choose(self, cell: Cell) -> None:
        self.clear_try()
        if self.is_done or not self.step.task.is_search:
            return
        if cell in self.step.targets:
            self.finish()
        else:
            self.reply = replies.wrong_cell(self.step, cell)

    def enter(self, cell: Cell, digit: int) -> None:
        """A digit, which is an answer or a pencil mark as the step needs."""
        self.clear_try()
        if self.is_done:
            return
        if self.step.task is Task.FIND_PLACE and digit == self.step.digit:
            self.choose(cell)
        elif self.step.task.is_search:
            self.reply = Reply(_("Click a cell, or move to it and press Enter."))
        elif digit not in self.step.rules.digits:
            self.reply = Reply(_("Use the digits 1 to {size}.").format(size=self.step.rules.size))
        elif self._accepted.digit(cell):
            self.reply = replies.taken(self._accepted.digits, cell)
        elif cell not in self.remaining_cells:
            self.reply = replies.elsewhere(cell, self.remaining_cells[0])
        elif self.step.task is Task.MARK:
            self._mark(cell, digit)
        else:
            self._write(cell, digit)

    def clear_try(self) -> None:
        self.position, self.reply = self._accepted, None

    def finish(self) -> None:
        self._accepted, self.is_done = self.step.end, True
        self.clear_try()

    def overlay(self, conflicts: Iterable[Conflict]) -> Overlay:
        """``conflicts`` are those on show. Nothing that is pointed at stays dimmed."""
        step = self.step
        broken = conflict_overlay(conflicts)  # drawn here too, in case colouring is turned off
        if self.is_done:
            overlay, fills = replies.proof_overlay(step), dict.fromkeys(step.targets, Tone.GOOD)
        else:
            overlay = self.reply.overlay if self.reply else NO_OVERLAY
            fills = dict.fromkeys(self.remaining_cells, Tone.FOCUS)
        outlines = {step.unit: Tone.FOCUS} if step.unit and not broken.outlines else {}
        pointed_at = {cell for unit in overlay.outlines for cell in unit.cells}
        return overlay._replace(
            fills={**overlay.fills, **fills, **broken.fills},
            rings={**overlay.rings, **broken.rings},
            outlines={**outlines, **overlay.outlines, **broken.outlines},
            dimmed=all_but(
                step.bright_cells.union(broken.washes, pointed_at, overlay.rings), self.step.rules
            ),
        )

    def _write(self, cell: Cell, digit: int) -> None:
        grid, wanted = self._accepted.digits, self.step.answers[cell]
        self.position = write_answer(self._accepted, cell, digit)
        if digit == wanted:
            self._accepted = self.position
            if not self.remaining_cells:
                self.finish()
        elif blocker := blocker_of(grid, cell, digit, self.step.rules):
            self.reply = replies.conflict_reply(cell, blocker)
        else:
            self.reply = replies.wrong_digit(grid, cell, digit, wanted, self.step.rules)

    def _mark(self, cell: Cell, digit: int) -> None:
        blocker = blocker_of(self._accepted.digits, cell, digit, self.step.rules)
        is_marked = bool(self._accepted.marks[cell] & BIT[digit])
        if blocker and not is_marked:
            self.reply = replies.blocked(cell, blocker)
        elif is_marked and not blocker:
            self.reply = replies.still_allowed(cell, digit, self.step.rules)
        else:
            self.position = self._accepted = toggle_marks(self._accepted, [cell], digit)
            self.is_done = self._accepted == self.step.end
