"""How hard a puzzle is: as hard as the hardest step, when the easiest is always taken."""

from enum import StrEnum
from math import inf
from typing import NamedTuple

from sudoku_gui.core.grid import Grid
from sudoku_gui.core.rules import Rules
from sudoku_gui.core.solver import find_solutions
from sudoku_gui.logic.engine import catalogue, solve_by_steps
from sudoku_gui.logic.state import State


class Difficulty(StrEnum):
    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"
    EXPERT = "expert"
    EXTREME = "extreme"


HIGHEST_SCORE = {
    Difficulty.EASY: 1.5,  # scanning for a digit's one place
    Difficulty.MEDIUM: 2.8,  # a cell's one digit, pointing and claiming
    Difficulty.HARD: 4.4,  # pairs, triples, small fish and wings
    Difficulty.EXPERT: 7.0,  # uniqueness, large patterns and plain chains
    Difficulty.EXTREME: inf,
}


class Rating(NamedTuple):
    difficulty: Difficulty
    score: float  # on Sudoku Explainer's scale
    hardest: str  # a technique's key; empty for a full grid


def difficulty_of(score: float) -> Difficulty:
    return next(difficulty for difficulty, highest in HIGHEST_SCORE.items() if score <= highest)


def rating_of(technique: str) -> Rating:
    """That of any puzzle whose hardest step it is."""
    # A second decimal only settles which technique is tried first.
    score = round(catalogue()[technique].score, 1)
    return Rating(difficulty_of(score), score, technique)


def rate(givens: Grid, rules: Rules) -> Rating | None:
    """None unless there is exactly one solution."""
    return rate_unique(givens, rules) if len(find_solutions(givens, rules)) == 1 else None


def rate_unique(givens: Grid, rules: Rules, *, up_to: float = inf) -> Rating:
    """Rate a puzzle known to have one solution. One above ``up_to`` counts as the hardest."""
    techniques = catalogue()
    # The last resort always works and is slow, so it is enough to know that it is needed.
    *_others, next_to_last, last_resort = techniques.values()
    state, score, hardest = State.of(givens, rules), 0.0, ""
    for step in solve_by_steps(state, is_unique=True, up_to=min(up_to, next_to_last.score)):
        state = state.after(step)
        score, hardest = max((score, hardest), (techniques[step.technique].score, step.technique))
    if not state.is_full:
        return rating_of(last_resort.key)
    return rating_of(hardest) if hardest else Rating(Difficulty.EASY, score, hardest)
