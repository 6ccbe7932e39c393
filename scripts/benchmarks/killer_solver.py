"""Published puzzles, beside OR-tools' CP-SAT on one worker. Jigsaw times include making each
shape's tables.
"""

import math
import random
import signal
import time
from statistics import median

from ortools.sat.python import cp_model

from benchmarks.support.report import Figure, faults, percentile
from sudoku_gui import count_solutions
from sudoku_gui.core.grid import grid_string
from sudoku_gui.core.rule_fields import rules_as_json
from sudoku_gui.core.rules import SIX_BY_SIX, VARIANTS
from sudoku_gui.core.solver import find_solutions
from tests.drawn_puzzles import damaged, published, sound_puzzle
from tests.sat_oracle import sat_drawn_solutions
from tests.shared_data import ABSENT, DATA

DAMAGED_OF_EACH = 300
OWN_KINDS = (
    {},
    {"base": SIX_BY_SIX},
    {"regions": True},
    {"cages": False, "regions": True},
    {"cages": False, "regions": True, "base": VARIANTS["8x8"]},
)


class CountToTwo(cp_model.CpSolverSolutionCallback):
    count = 0

    def on_solution_callback(self):
        self.count += 1
        if self.count == 2:
            self.stop_search()


def cp_sat_count(puzzle):
    rules, model = puzzle.rules, cp_model.CpModel()
    cells = [model.new_int_var(clue or 1, clue or rules.size, "") for clue in puzzle.givens]
    for group in rules.units + rules.cages:
        model.add_all_different(cells[cell] for cell in group.cells)
    for cage in rules.cages:
        model.add(sum(cells[cell] for cell in cage.cells) == cage.sum)
    solver, counter = cp_model.CpSolver(), CountToTwo()
    solver.parameters.num_workers = 1
    solver.parameters.enumerate_all_solutions = True
    solver.solve(model, counter)
    return counter.count


def our_count(puzzle):
    """Through the API, from plain values."""
    cages = list(map(tuple, puzzle.rules.cages)) or None
    regions = rules_as_json(puzzle.rules.without_cages).get("regions")
    return count_solutions(grid_string(puzzle.givens), regions=regions, cages=cages)


def milliseconds(count, puzzle):
    start = time.process_time()
    assert count(puzzle) == 1, puzzle.name
    return 1000 * (time.process_time() - start)


def milliseconds_or_more(puzzle):
    """Infinite past 5 s: the hardest take minutes."""

    def give_up(*_arguments):
        raise TimeoutError

    signal.signal(signal.SIGPROF, give_up)
    signal.setitimer(signal.ITIMER_PROF, 5)
    try:
        return milliseconds(our_count, puzzle)
    except TimeoutError:
        return math.inf
    finally:
        signal.setitimer(signal.ITIMER_PROF, 0)


def disagreements(puzzles):
    rng, wrong = random.Random(1), 0
    for _ in range(DAMAGED_OF_EACH):
        rules, givens = damaged(rng, rng.choice(puzzles))
        cages = [(total or None, cells) for total, cells in rules.cages]
        ours = find_solutions(givens, rules)
        theirs = sat_drawn_solutions(givens, rules.box_of, cages)
        wrong += len(ours) != len(theirs) or (len(ours) == 1 and ours != theirs)
    return wrong


def run(report):
    if not DATA.is_dir():
        return report.skip(ABSENT)
    own = [[sound_puzzle(seed, **kind) for seed in range(20)] for kind in OWN_KINDS]
    disputed, wrong = list(map(disagreements, own)), []
    report.table("Puzzle", "Median", "p90", "CP-SAT median", "Faster by")
    for name, target in ("killer", 4), ("jigsaw", None):
        puzzles = published(name)
        times = [(milliseconds(our_count, p), milliseconds(cp_sat_count, p)) for p in puzzles]
        ours, theirs = zip(*times, strict=True)
        figures = (Figure(ms, "ms") for ms in (median(ours), percentile(ours, 90), median(theirs)))
        ratio = Figure(median(theirs) / median(ours), "×", at_least=target)
        report.row(name.capitalize(), *figures, ratio)
        report.detail("worst", max(ours), "ms")
        wrong += [find_solutions(p.givens, p.rules) != [p.solution] for p in puzzles]
        disputed.append(disagreements(puzzles))
    report.figure("Solved wrongly", faults(sum(wrong), len(wrong)))
    label = "Disagreements with python-sat on damaged puzzles"
    report.figure(label, faults(sum(disputed), len(disputed) * DAMAGED_OF_EACH))
    hard = list(map(milliseconds_or_more, published("killer_hard")))
    label = f"Of the {len(hard)} hardest Killers, solved within 5 s"
    report.figure(label, sum(ms < 5000 for ms in hard), at_least=17)
    report.detail("median", median(hard), "ms")
    return None
