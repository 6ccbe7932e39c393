"""A depth-first search that learns where it fails, and starts again when it is stuck.

Plain backtracking takes seconds on some sparse grids: after one bad guess it meets the same
contradiction under every arrangement of unrelated cells. Branching on the constraints that have
failed most goes straight to that contradiction, and a restart takes back the bad guess.
"""

from collections.abc import Callable, Iterator
from typing import TypeVar

from sudoku_gui.core.cover import CANDIDATES, FIELD, GUARDS, LOWEST, WIDTH, Bitboard, masks

T = TypeVar("T")

_FIRST_PATIENCE = 64
"""Dead ends before the first restart. It doubles each time, so some run always finishes."""

_REMEMBERED = 24
"""How many of the constraints that fail most are weighed at each branch."""


class OverBudget(Exception):  # noqa: N818 - an outcome, not an error
    """The search needs more work than it was allowed."""


class _Stuck(Exception):  # noqa: N818
    pass


class Search:
    def __init__(self, start: Bitboard, budget: int | None = None) -> None:
        self._start = start
        self._work_left = float("inf") if budget is None else budget
        self._place, self._drop, self._settle = masks()
        self._failures: dict[int, int] = {}  # by the number of the field's lowest bit
        self._troubles: list[tuple[int, int]] = []
        self._noise = 1

    def gather(self, collect: Callable[[Iterator[Bitboard]], T]) -> T:
        """Pass the solutions to ``collect``, afresh at each restart so that none comes twice."""
        patience = _FIRST_PATIENCE
        while True:
            try:
                return collect(self._solutions(patience))
            except _Stuck:
                patience *= 2

    def _solutions(self, patience: int) -> Iterator[Bitboard]:
        pending, dead_ends = [self._start], 0
        while pending:
            state, beyond_lowest = self._propagate(pending.pop())
            if not state:
                dead_ends += 1
                if dead_ends > patience:
                    raise _Stuck
            elif not beyond_lowest:
                dead_ends = 0
                yield state
            else:
                bit = self._guess(state, beyond_lowest)
                pending += state & self._drop[bit], state & self._place[bit]

    def _propagate(self, state: Bitboard) -> tuple[Bitboard, int]:
        """Place every single. Gives the state, or 0, and each field's candidates but its lowest."""
        place, settle = self._place, self._settle
        while True:
            self._work_left -= 1
            if self._work_left < 0:
                raise OverBudget
            unmet = state & GUARDS
            # Subtracting clears a field's lowest candidate, or takes its guard if it has none.
            rest = state & (state - LOWEST)
            alive = rest & GUARDS
            if alive != unmet:
                self._blame(unmet ^ alive)
                return 0, 0
            rest ^= alive
            # Adding carries into the guard of each field that has a candidate left.
            lone = unmet ^ (rest + CANDIDATES) & GUARDS
            if not lone:
                return state, rest
            singles = state & (lone - (lone >> 9))
            while singles:
                bit = singles.bit_length() - 1
                state &= place[bit]
                singles &= settle[bit]

    def _blame(self, emptied: int) -> None:
        failures = self._failures
        while emptied:
            guard = emptied.bit_length() - 1
            emptied ^= 1 << guard
            failures[guard - 9] = failures.get(guard - 9, 1) + 1
        self._troubles = sorted(failures.items(), key=lambda item: -item[1])[:_REMEMBERED]
        self._work_left -= 3

    def _guess(self, state: Bitboard, beyond_lowest: int) -> int:
        """A candidate of the constraint with the most failures for its size."""
        self._work_left -= 2
        self._noise = noise = self._noise * 48271 % 0x7FFF_FFFF  # Lehmer's generator
        best, best_score = -1, 0.25
        for shift, failures in self._troubles:
            if failures <= 4 * best_score:
                break
            others = (beyond_lowest >> shift & FIELD).bit_count()
            if others and (score := failures / (others + 1) ** 2) > best_score:
                best, best_score = shift, score
        if best < 0:
            smallest = _smallest_fields(beyond_lowest)
            below = smallest & ((1 << noise % (324 * WIDTH)) - 1)
            best = (below or smallest).bit_length() - WIDTH
        field = state >> best & FIELD >> 1
        return best + (field if noise & 64 else field & -field).bit_length() - 1


def _smallest_fields(candidates: int) -> int:
    """The guards of the fields that have fewest candidates, leaving out those with none."""
    occupied = (candidates + CANDIDATES) & GUARDS
    while True:
        candidates &= (candidates | GUARDS) - LOWEST
        still_occupied = (candidates + CANDIDATES) & GUARDS
        if still_occupied != occupied:
            return occupied ^ still_occupied
