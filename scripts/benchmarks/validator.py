"""One Validator.set beside a one-pass bitmask check of a full grid."""

import random
from timeit import repeat

from benchmarks.support.grids import PUZZLE, SOLVED
from sudoku_gui import Validator
from sudoku_gui.core.grid import to_grid
from sudoku_gui.core.methods import bitmasks

EDITS = 20_000


def solving_edits(rng):
    """Answers written and erased in a real puzzle, one in five of them at random."""
    blanks = [cell for cell in range(81) if PUZZLE[cell] == "."]
    digits = list(to_grid(PUZZLE))
    for _ in range(EDITS):
        cell = rng.choice(blanks)
        answer = int(SOLVED[cell]) if rng.random() < 0.8 else rng.randint(1, 9)
        digits[cell] = 0 if digits[cell] else answer
        yield cell, digits[cell]


def microseconds_an_edit(edits):
    def replay():
        write = Validator(PUZZLE).set
        for cell, digit in edits:
            write(cell, digit)

    return min(repeat(replay, number=1, repeat=15)) / len(edits) * 1e6


def run(report):
    rng, full = random.Random(1), to_grid(SOLVED)
    rescan = min(repeat(lambda: bitmasks(full), number=2000, repeat=15)) / 2000 * 1e6
    report.figure("baseline: one-pass bitmask check, grid already parsed", rescan, "µs")
    for name, edits in (
        ("solving", list(solving_edits(rng))),
        ("random overwrites", [(rng.randrange(81), rng.randint(0, 9)) for _ in range(EDITS)]),
    ):
        cost = microseconds_an_edit(edits)
        report.figure(f"Validator.set, {name}", cost, "µs")
        report.figure("  times cheaper", rescan / cost, at_least=5)
