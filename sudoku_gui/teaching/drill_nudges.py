"""The nudges for a drill, each of which tells a little more than the last."""

from typing import NamedTuple

from sudoku_gui.core.geometry import Unit
from sudoku_gui.core.rules import Rules
from sudoku_gui.logic.steps import Step
from sudoku_gui.teaching.deductions import places_to_look

_DIGIT_IS_THE_ANSWER = ("full-house", "naked-single")


class Nudge(NamedTuple):
    """All that has been told so far."""

    digit: int = 0
    removal_count: int = 0
    units: tuple[Unit, ...] = ()


def pattern_nudges(step: Step, rules: Rules) -> list[Nudge]:
    """The digit, then one of the units, and then all of them."""
    units = places_to_look(step, rules)
    if step.technique in _DIGIT_IS_THE_ANSWER:
        return [Nudge(units=units)]
    digit = step.digits[-1]  # a wing lists last the one that it removes
    return [Nudge(digit, units=units[:count]) for count in sorted({0, 1, len(units)})]


def removal_nudges(step: Step, rules: Rules) -> list[Nudge]:
    """How many, and then in which boxes."""
    boxes = sorted({rules.box_of[cell] for cell, _digit in step.eliminations})
    first = Nudge(removal_count=len(step.eliminations))
    return [first, first._replace(units=tuple(rules.boxes[index] for index in boxes))]
