"""The last resort: suppose that a candidate is true, and follow it to a dead end."""

from collections.abc import Iterator
from itertools import islice

from sudoku_gui.core.cover import bit_of
from sudoku_gui.core.digits import DIGITS_IN
from sudoku_gui.core.overlay import Spot
from sudoku_gui.logic.proofs import board_of, contradiction, solution_with, spot_of
from sudoku_gui.logic.refutation import refutation_of, tightest_constraints, try_out
from sudoku_gui.logic.state import State
from sudoku_gui.logic.steps import CONTRADICTION, Step
from sudoku_gui.logic.technique import Technique

_COMPARED = 3
"""Nested proofs are slow to find, so only this many compete to be the shortest."""


def _contradictions(state: State) -> Iterator[Step]:
    """First those that make a single, since striking out any other may achieve nothing."""
    board = board_of(state)
    decisive = {
        spot_of(candidate) for candidates in tightest_constraints(board) for candidate in candidates
    }
    outcomes = {
        (cell, digit): try_out(board, bit_of(cell, digit))
        for cell, mask in enumerate(state.candidates)
        for digit in DIGITS_IN[mask]
    }
    for spots in (decisive, outcomes.keys() - decisive):
        direct = [spot for spot in sorted(spots) if outcomes[spot].dead_ends]
        others = sorted(spots - set(direct), key=lambda s: (outcomes[s].board.bit_count(), s))
        false = _false_among(state, others)
        batch = direct or list(islice(false, _COMPARED))
        while batch:
            refutations = [refutation_of(board, bit_of(*spot)) for spot in batch]
            for refutation in sorted(refutations, key=lambda each: each.length):
                yield contradiction(state, refutation)
            batch = list(islice(false, _COMPARED))


def _false_among(state: State, spots: list[Spot]) -> Iterator[Spot]:
    """The solver only says where a proof exists, which saves searching where none does."""
    possible: set[Spot] = set()
    for spot in spots:
        if spot not in possible:
            if solution := solution_with(state, spot):
                possible.update(enumerate(solution))
            else:
                yield spot


TECHNIQUES = (Technique(CONTRADICTION, 9.0, _contradictions),)
