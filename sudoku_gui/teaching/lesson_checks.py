"""Why a step cannot be played, in words for the teacher who is making it."""

from sudoku_gui.core.solver import find_solutions
from sudoku_gui.i18n import N_, _
from sudoku_gui.teaching.lesson_evidence import dimmed_evidence
from sudoku_gui.teaching.lessons import LessonStep, Task, solution_of

LONGEST_TEXT = 2000  # characters

NEEDED_KEYS = {
    Task.FIND_CELL: {"cell"},
    Task.FIND_UNIT: {"unit"},
    Task.FIND_DIGIT: {"digit"},
    Task.FIND_BLOCKER: {"digit", "cell"},
    Task.FIND_PLACE: {"digit", "unit"},
    Task.WRITE: {"answers"},
    Task.MARK: {"cell"},
}
"""The keys of a lesson file, and the fields of a step, that a task cannot do without."""

_NOTHING_TO_DO = {
    Task.FIND_DIGIT: N_("There is nothing to do: the cells to search hold no {digit}."),
    Task.FIND_EMPTY: N_("There is nothing to do: none of the cells to search is empty."),
    Task.FIND_CONFLICT: N_("There is nothing to do: the cells to search hold no repeated digit."),
    Task.FIND_BLOCKER: N_(
        "There is nothing to do: none of the cells to search keeps {digit} out of {cell}."
    ),
    Task.FIND_PLACE: N_("There is nothing to do: {digit} fits none of the outlined cells."),
    Task.FIND_STUCK: N_("There is nothing to do: every empty cell to search can take a digit."),
    Task.WRITE: N_("There is nothing to do: the step has no answer to write yet."),
    Task.MARK: N_("There is nothing to do: the pencil marks of {cell} are right already."),
    Task.SOLVE: N_("There is nothing to do: the grid is full."),
}


def why_unplayable(step: LessonStep) -> str:
    """Empty if a learner could do the step."""
    return _missing_choice(step) or _fault_in_task(step) or _fault_in_words(step)


def doubt_about(step: LessonStep) -> str:
    """What is probably a slip. It is allowed, as a lesson may show a mistake or give an answer."""
    return _doubt_about_answers(step) or _doubt_about_spotlight(step)


def _doubt_about_spotlight(step: LessonStep) -> str:
    if (cell := dimmed_evidence(step)) is None:
        return ""
    sentence = _("The learner needs the {digit} in {cell}, but the spotlight dims it.")
    return sentence.format(digit=step.start.digit(cell), cell=step.rules.cell_name(cell))


def _doubt_about_answers(step: LessonStep) -> str:
    if step.task is not Task.WRITE:
        return ""
    end, solution = step.end.digits, solution_of(step.start)
    for cell, digit in step.answers.items():
        if any(end[peer] == digit for peer in step.rules.peers[cell]):
            sentence = _("The {digit} in {cell} breaks a rule. Keep it only if you mean it to.")
        elif solution.get(cell, digit) != digit:
            sentence = _("The solution has {right} in {cell}. Keep {digit} only if you mean it.")
        else:
            continue
        return sentence.format(
            digit=digit, cell=step.rules.cell_name(cell), right=solution.get(cell)
        )
    return ""


def _missing_choice(step: LessonStep) -> str:
    needed = NEEDED_KEYS.get(step.task, set())
    if "digit" in needed and not step.digit:
        return _("Choose the digit that the task is about.")
    if "unit" in needed and not step.unit:
        return _("Choose the row, column or box that the task is about.")
    if step.scan and not step.unit:
        return _("Scan lines need an outlined row, column or box to cross.")
    return ""


def _fault_in_task(step: LessonStep) -> str:
    if step.task is Task.LOOK:
        return ""
    targets, grid, name = step.targets, step.start.digits, step.rules.cell_name
    if step.task is Task.SOLVE and not targets and not all(grid):
        if find_solutions(grid, step.rules, 1):
            return _("The grid has several solutions. A grid to solve needs exactly one.")
        return _("The grid has no solution. A grid to solve needs exactly one.")
    if not step.task.is_search and (filled := [cell for cell in targets if grid[cell]]):
        sentence = _("{cell} is not empty, so the learner cannot write in it.")
        return sentence.format(cell=name(filled[0]))
    if not targets or (step.task is Task.MARK and step.start == step.end):
        return _(_NOTHING_TO_DO[step.task]).format(digit=step.digit, cell=name(step.cell))
    if dimmed := [cell for cell in targets if cell not in step.bright_cells]:
        sentence = _("{cell} is dimmed, but the task needs it. Add it to the spotlight.")
        return sentence.format(cell=name(dimmed[0]))
    return ""


def _fault_in_words(step: LessonStep) -> str:
    if not step.say.strip():
        return _("The step needs a caption.")
    if max(len(step.say), len(step.done)) > LONGEST_TEXT:
        sentence = _("A text is longer than {count} characters. Share it between several steps.")
        return sentence.format(count=LONGEST_TEXT)
    return ""
