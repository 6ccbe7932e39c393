"""Whether a pattern removes a candidate and, if not, why."""

from sudoku_gui.core.geometry import Cell
from sudoku_gui.core.overlay import Spot
from sudoku_gui.core.rules import Rules
from sudoku_gui.logic.steps import Step
from sudoku_gui.teaching.drill_faults import Fault, Flaw
from sudoku_gui.teaching.drill_positions import Family


def pattern_cells(step: Step) -> frozenset[Cell]:
    return frozenset(cell for cell, _digit in (*step.pattern, *step.extras))


def removal_fault(family: Family, step: Step, spot: Spot, rules: Rules) -> Fault | None:
    """None also for a removal that follows from the pattern, though the step leaves it out."""
    cell, digit = spot

    def fault(flaw: Flaw) -> Fault:
        return Fault(flaw, (cell,), (digit,))

    if spot in step.eliminations:
        return None
    if spot in step.pattern or spot in step.extras:
        return fault(Flaw.PART_OF_PATTERN)
    if family is Family.HIDDEN_SUBSET:
        return fault(Flaw.OUTSIDE_CELLS)
    if digit not in step.digits:
        return fault(Flaw.FOREIGN_DIGIT)
    is_fish = family in (Family.FISH, Family.FINNED_FISH)
    if is_fish and not any(cell in line.cells for line in step.cover):
        return fault(Flaw.OUTSIDE_COVER)._replace(units=step.cover)
    for holder in _holders(family, step, digit):
        if holder not in rules.peers[cell]:
            return fault(Flaw.UNSEEN)._replace(evidence=((holder, digit),))
    return None


def _holders(family: Family, step: Step, digit: int) -> list[Cell]:
    """The cells that a removed candidate must see, as any of them may turn out to be the digit."""
    spots = step.extras or step.pattern
    if family is Family.JOINED_PAIRS:
        spots = step.pattern[0], step.pattern[-1]
    elif family is Family.EMPTY_RECTANGLE:
        far, arm = step.pattern[0], step.cover[0]
        spots = far, *(spot for spot in step.extras if spot[0] not in arm.cells)
    return [cell for cell, held in spots if held == digit]
