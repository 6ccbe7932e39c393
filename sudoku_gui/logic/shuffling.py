"""Random orders and grids that a seed repeats in every version of Python."""

from collections.abc import Iterable
from random import Random
from typing import TypeVar

from sudoku_gui.core.grid import Grid
from sudoku_gui.core.rules import Rules
from sudoku_gui.core.solver import random_solution

_Item = TypeVar("_Item")


def shuffled(items: Iterable[_Item], rng: Random) -> list[_Item]:
    """Python promises the same sequence in every version for ``random``, but not ``shuffle``."""
    return sorted(items, key=lambda _item: rng.random())


def full_grid(rng: Random, rules: Rules) -> Grid:
    solution = random_solution(lambda digits: shuffled(digits, rng), rules)
    # The solver favours some digits, which would bias the boxes that it filled.
    relabelled = (0, *shuffled(rules.digits, rng))
    return tuple(relabelled[digit] for digit in solution)
