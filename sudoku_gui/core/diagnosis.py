"""Finds the slip in clues that have a conflict, no solution or several."""

from collections.abc import Iterator, Mapping
from itertools import chain, combinations
from operator import ne
from typing import NamedTuple

from sudoku_gui.core.geometry import CELLS, Cell
from sudoku_gui.core.grid import Grid, count_filled, filled_cells, with_cells
from sudoku_gui.core.repairs import Edit, Repair, edits_of
from sudoku_gui.core.solver import FEWEST_CLUES, Solutions, find_solutions
from sudoku_gui.core.symmetry import Pattern, pattern_of
from sudoku_gui.core.validator import validator_of

MOST_SUSPECTS = 5

_SOLUTIONS_COMPARED = 24

_SERIOUS_RIVAL = 0.05
"""A repair that is less likely than this, beside the best, adds no suspects."""

_ODDS_ON_SYMMETRY = 200
"""Few patterns are symmetric by chance, so this outweighs any difference between slips."""


class Diagnosis(NamedTuple):
    solutions: Solutions
    repairs: tuple[Repair, ...]  # all that give exactly one solution, best first
    suspects: tuple[Cell, ...]  # the cells most worth comparing with the paper, best first
    contradiction: tuple[Cell, ...]  # with no solution or repair: clues that cannot all be right
    differences: Mapping[Cell, tuple[int, int]]  # with several solutions: the digits of two


def diagnose(givens: Grid) -> Diagnosis:
    found = find_solutions(givens, _SOLUTIONS_COMPARED)
    solutions = Solutions.of(found)
    if solutions is Solutions.ONE:
        return Diagnosis(solutions, (), (), (), {})

    pattern = pattern_of(givens)
    contradiction = () if found else _contradiction(givens)
    ranked = sorted(
        (_weigh(edited, edit, pattern) for edited, edit in _cures(givens, found, contradiction)),
        key=lambda weighed: -weighed[0],
    )
    differences = _closest_differences(found) if found else {}
    if ranked:
        repairs = tuple(repair for _, repair in ranked)
        return Diagnosis(solutions, repairs, _suspects(ranked), (), differences)
    odd = [cell for cell in pattern.odd_cells if found or cell in contradiction]
    # A long contradiction says nothing about which of its clues to look at first.
    few = contradiction if len(contradiction) <= MOST_SUSPECTS else ()
    suspects = tuple(dict.fromkeys(chain(odd, few)))[:MOST_SUSPECTS]
    return Diagnosis(solutions, (), suspects, contradiction, differences)


def _cures(
    givens: Grid, found: list[Grid], contradiction: tuple[Cell, ...]
) -> Iterator[tuple[Grid, Edit]]:
    """The edits that leave exactly one solution. Most are ruled out without a search."""
    if count_filled(givens) + 1 < FEWEST_CLUES:
        return
    culprits = {cell for cell in contradiction if find_solutions(with_cells(givens, {cell: 0}), 1)}
    known = _KnownSolutions(found)
    for edited, edit in edits_of(givens):
        if contradiction:
            # A cure breaks up the contradiction. If it takes away one clue, that alone must do.
            lost = [cell for cell in edit.changes if givens[cell]]
            if not any(cell in (culprits if len(lost) == 1 else contradiction) for cell in lost):
                continue
        if count_filled(edited) < FEWEST_CLUES or known.several_fit(edited):
            continue
        solutions = find_solutions(edited)
        known.add(solutions)
        if len(solutions) == 1:
            yield edited, edit


class _KnownSolutions:
    """Full grids met so far. Clues that two of them fit need no search."""

    def __init__(self, solutions: list[Grid]) -> None:
        self._seen: set[Grid] = set()
        self._holders = [[0] * 10 for _ in CELLS]  # by cell and digit, a bit for each grid
        self.add(solutions)

    def add(self, solutions: list[Grid]) -> None:
        for solution in set(solutions) - self._seen:
            bit = 1 << len(self._seen)
            self._seen.add(solution)
            for holders, digit in zip(self._holders, solution, strict=True):
                holders[digit] |= bit

    def several_fit(self, givens: Grid) -> bool:
        fitting = (1 << len(self._seen)) - 1
        for holders, digit in zip(self._holders, givens, strict=True):
            if digit:
                fitting &= holders[digit]
        return fitting.bit_count() > 1


def _weigh(edited: Grid, edit: Edit, before: Pattern) -> tuple[float, Repair]:
    symmetric = pattern_of(edited).is_symmetric
    repair = Repair(edit.kind, tuple(edit.changes), edited, symmetric and not before.is_symmetric)
    return edit.likelihood * (_ODDS_ON_SYMMETRY if symmetric else 1), repair


def _suspects(ranked: list[tuple[float, Repair]]) -> tuple[Cell, ...]:
    """The cells of the best repairs, as far as those are serious rivals to the first."""
    best = ranked[0][0]
    cells = (
        cell
        for weight, repair in ranked
        if weight >= best * _SERIOUS_RIVAL
        for cell in repair.cells
    )
    return tuple(dict.fromkeys(cells))[:MOST_SUSPECTS]


def _contradiction(givens: Grid) -> tuple[Cell, ...]:
    """Clues with no solution that have one as soon as any of them is taken away."""
    if conflicts := validator_of(givens).conflicts:
        return tuple(conflicts[0].cells[:2])
    for cell in filled_cells(givens):
        without = with_cells(givens, {cell: 0})
        if not find_solutions(without, 1):
            givens = without
    return tuple(filled_cells(givens))


def _closest_differences(found: list[Grid]) -> dict[Cell, tuple[int, int]]:
    one, other = min(combinations(found, 2), key=lambda pair: sum(map(ne, *pair)))
    return {cell: (one[cell], other[cell]) for cell in CELLS if one[cell] != other[cell]}
