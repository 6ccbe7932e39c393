"""Finds a digit that a step's task depends on, but that its spotlight dims."""

from collections.abc import Iterable, Iterator
from itertools import product

from sudoku_gui.core.geometry import Cell
from sudoku_gui.core.grid import Grid, with_cells
from sudoku_gui.teaching.lessons import LessonStep, Task
from sudoku_gui.teaching.reasons import scanning_overlay

_Argument = list[list[Cell]]
"""For each thing that the learner must rule out, the filled cells of which any one does it."""


def dimmed_evidence(step: LessonStep) -> Cell | None:
    """None if the bright digits are enough, or if the dimmed ones would not help."""
    grid, digits = step.start.digits, step.rules.digits
    bright = {*step.bright_cells, *step.coloured}
    if step.scan and step.unit:
        bright.update(scanning_overlay(grid, step.unit, step.scan, step.rules).rings)
    match step.task:
        case Task.FIND_PLACE:
            empty = (cell for cell in step.search_area if not grid[cell])
            arguments = [_blockers(step, grid, empty, [step.digit])]
        case Task.MARK | Task.FIND_STUCK:
            arguments = [_blockers(step, grid, [cell], digits) for cell in step.targets]
        case Task.WRITE:
            return _dimmed_for_answers(step, bright)
        case _:
            return None
    # What nothing rules out is the answer.
    needs = (_dimmed(list(filter(None, each)), bright) for each in arguments)
    fewest: list[Cell] = min(needs, key=len, default=[])
    return fewest[0] if fewest else None


def _dimmed_for_answers(step: LessonStep, bright: set[Cell]) -> Cell | None:
    """The learner writes them in any order, and each may help with the next."""
    grid, left = step.start.digits, dict(step.answers)
    while needs := [
        (_dimmed(argument, bright), cell)
        for cell, digit in left.items()
        for argument in _arguments_for(step, grid, cell, digit)
        if all(argument)
    ]:
        dimmed, cell = min(needs, key=lambda need: len(need[0]))
        if dimmed:
            return dimmed[0]
        grid = with_cells(grid, {cell: left.pop(cell)})
    return None


def _arguments_for(step: LessonStep, grid: Grid, cell: Cell, digit: int) -> Iterator[_Argument]:
    """No other digit fits the cell, or the digit fits no other cell of a unit."""
    yield _blockers(step, grid, [cell], (each for each in step.rules.digits if each != digit))
    for unit in step.rules.units_of[cell]:
        empty = (other for other in unit.cells if other != cell and not grid[other])
        filled = [[other] for other in unit.cells if grid[other]]
        yield _blockers(step, grid, empty, [digit]) + filled


def _blockers(
    step: LessonStep, grid: Grid, cells: Iterable[Cell], digits: Iterable[int]
) -> _Argument:
    return [
        sorted(peer for peer in step.rules.peers[cell] if grid[peer] == digit)
        for cell, digit in product(cells, digits)
    ]


def _dimmed(argument: _Argument, bright: set[Cell]) -> list[Cell]:
    return sorted({cells[0] for cells in argument if bright.isdisjoint(cells)})
