"""What a step draws on the board before it is answered, and after."""

from sudoku_gui.core.overlay import NO_OVERLAY, Overlay, Tone
from sudoku_gui.teaching.lessons import LessonStep, Task
from sudoku_gui.teaching.reasons import blocked_overlay, scanning_overlay, why_not_overlay


def question_overlay(step: LessonStep) -> Overlay:
    if step.scan and step.unit:
        return scanning_overlay(step.start.digits, step.unit, step.scan, step.rules)
    return NO_OVERLAY


def proof_overlay(step: LessonStep) -> Overlay:
    """Why the right answer is right."""
    grid, rules = step.start.digits, step.rules
    if step.task is Task.FIND_BLOCKER and (blocker := step.blocker_of(grid, step.cell, step.digit)):
        return blocked_overlay(step.cell, blocker)
    if step.task is Task.FIND_PLACE and step.unit:
        overlay = scanning_overlay(grid, step.unit, step.digit, rules)
        return overlay._replace(candidates={(cell, step.digit): Tone.GOOD for cell in step.targets})
    if step.task is Task.FIND_STUCK:
        return why_not_overlay(grid, step.targets[0], rules)
    if step.task is Task.FIND_CELL:
        return Overlay(outlines=dict.fromkeys(rules.units_of[step.cell][:2], Tone.FOCUS))
    return question_overlay(step)
