"""A second opinion from a SAT solver, which shares no code or tables with the package."""

from functools import cache
from itertools import combinations

from pysat.solvers import Minisat22

from tests.oracle import see_each_other


def _holds(cell, digit):
    return cell * 9 + digit


@cache
def _rules():
    digits = range(1, 10)
    rows = [range(start, start + 9) for start in range(0, 81, 9)]
    columns = [range(start, 81, 9) for start in range(9)]
    corners = (0, 3, 6, 27, 30, 33, 54, 57, 60)
    boxes = [[corner + step for step in (0, 1, 2, 9, 10, 11, 18, 19, 20)] for corner in corners]
    peers = [pair for pair in combinations(range(81), 2) if see_each_other(*pair)]
    return [
        *([_holds(cell, digit) for digit in digits] for cell in range(81)),
        *([-_holds(c, a), -_holds(c, b)] for c in range(81) for a, b in combinations(digits, 2)),
        *([-_holds(a, digit), -_holds(b, digit)] for a, b in peers for digit in digits),
        *([_holds(c, digit) for c in unit] for unit in rows + columns + boxes for digit in digits),
    ]


class _Oracle:
    """One solver serves many grids, since loading the rules costs far more than a search."""

    _USES = 200

    def __init__(self):
        self._solver, self._uses = None, self._USES

    def solutions(self, grid, limit):
        if self._uses == self._USES:
            self._solver, self._uses = Minisat22(bootstrap_with=_rules()), 0
        self._uses += 1
        this_grid = 729 + self._uses  # switches on the clauses that rule out its found solutions
        assumed = [this_grid, *(_holds(cell, digit) for cell, digit in enumerate(grid) if digit)]
        found = []
        while len(found) < limit and self._solver.solve(assumed):
            placed = [literal for literal in self._solver.get_model()[:729] if literal > 0]
            found.append(tuple((literal - 1) % 9 + 1 for literal in placed))
            self._solver.add_clause([-this_grid, *(-literal for literal in placed)])
        self._solver.add_clause([-this_grid])
        return found


_ORACLE = _Oracle()


def sat_solutions(grid, limit=2):
    """Up to ``limit`` solutions of 81 digits, 0 for a blank."""
    return _ORACLE.solutions(grid, limit)


def is_solution_of(solution, grid):
    keeps_clues = all(clue in (0, digit) for clue, digit in zip(grid, solution, strict=True))
    return keeps_clues and sat_solutions(solution, 1) == [solution]
