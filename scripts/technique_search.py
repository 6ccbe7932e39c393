"""Finds puzzles whose hardest step is a rare technique, by annealing their clues."""

from itertools import combinations
from math import log

from sudoku_gui.core.grid import with_cells
from sudoku_gui.logic.clues import is_unique, neighbour, remove_clues
from sudoku_gui.logic.engine import catalogue, solve_by_steps
from sudoku_gui.logic.rating import rate_unique
from sudoku_gui.logic.shuffling import full_grid, shuffled
from sudoku_gui.logic.state import State

USED, FOUND = 100, 200  # levels of promise
PATIENCE = 1000  # changes with no gain, before a new start
TEMPERATURE = 0.8
FIRST_CHAIN = "x-chain"
NEARLY_A_CHAIN = 4.5


def search(technique, changes, rng, rules):
    """Yields each puzzle that it finds, and starts afresh after it."""
    puzzle, current, best, idle = None, 0, 0, 0
    for _change in range(changes):
        changed = neighbour(puzzle, rng, rules) if current else start(technique, rng, rules)
        value = current if changed == puzzle else promise(changed, technique, rules)
        if value >= current + TEMPERATURE * log(1 - rng.random()):
            puzzle, current = changed, value
        best, idle = (current, 0) if current > best else (best, idle + 1)
        if current == FOUND:
            yield puzzle
        if current == FOUND or idle > PATIENCE:
            current = best = idle = 0


def promise(puzzle, technique, rules):
    """0 for a puzzle that shows no sign of the technique, and FOUND if it is the hardest."""
    techniques = catalogue()
    if technique.score >= techniques[FIRST_CHAIN].score:  # chains are too slow to list in full
        rating = rate_unique(puzzle, rules, up_to=technique.score)
        if rating.hardest == technique.key:
            return FOUND
        return USED if rating.score >= NEARLY_A_CHAIN else 0  # it wanders among hard puzzles
    state, is_used, sightings = State.of(puzzle, rules), False, []
    for step in solve_by_steps(state, is_unique=True, up_to=technique.score):
        is_used |= step.technique == technique.key
        if not is_used and step.eliminations and any(technique.find(state)):
            sightings.append(state)
        state = state.after(step)
    if is_used:
        return FOUND - state.digits.count(0)
    ends = dict.fromkeys(sightings[:1] + sightings[-1:])
    return max((prospects(technique, seen, state) for seen in ends), default=0)


def prospects(technique, seen, stuck):
    """A pattern is likelier to be needed the less that easier steps can do from there on."""
    own, easier = removals(technique, seen), set()
    for other in catalogue().values():
        if other is technique:
            break
        easier |= removals(other, seen)
        if own <= easier:
            return 0
    return USED - len(easier) / 2 - 30 * (1 - candidates(stuck) / candidates(seen))


def removals(technique, state):
    return {spot for step in technique.find(state) for spot in step.eliminations}


def candidates(state):
    return sum(mask.bit_count() for mask in state.candidates)


def start(technique, rng, rules):
    grid, kept = full_grid(rng, rules), ()
    if technique.key == "hidden-quad":
        grid, kept = with_hidden_quad(grid, rng, rules)

    def is_acceptable(puzzle, rules):
        return all(puzzle[cell] for cell in kept) and is_unique(puzzle, rules)

    return remove_clues(grid, 0, rng, rules, is_acceptable)


def with_hidden_quad(grid, rng, rules):
    """The grid with one box emptied, and the fewest clues that confine four digits there.

    Unless all nine cells are empty an easier naked subset does the same, and chance hardly ever
    arranges that. A line would need more clues than a box, and these seldom leave a hard puzzle.
    """
    unit = shuffled(rules.boxes, rng)[0].cells

    def blockers(quad):
        digits, rest = {grid[cell] for cell in quad}, set(unit).difference(quad)
        peers = {peer for cell in rest for peer in rules.peers[cell]}.difference(unit)
        return [peer for peer in peers if grid[peer] in digits]

    fewest = min(map(blockers, shuffled(combinations(unit, 4), rng)), key=len)
    return with_cells(grid, dict.fromkeys(unit, 0)), fewest
