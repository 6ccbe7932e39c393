"""Reads lessons from TOML, and refuses any that could not be played."""

import tomllib
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import TypeVar

from sudoku_gui.assets import asset
from sudoku_gui.core.digits import mask_of
from sudoku_gui.core.geometry import Cell
from sudoku_gui.core.grid import to_grid, with_cells
from sudoku_gui.core.rules import CLASSIC, VARIANTS, Rules
from sudoku_gui.editing.position import Position
from sudoku_gui.errors import UserError
from sudoku_gui.i18n import _
from sudoku_gui.teaching.lessons import Lesson, LessonStep, Task, solution_of

_Value = TypeVar("_Value")

_TASKS = {task.value: task for task in Task}

_POSITION_KEYS = {"variant", "grid", "written", "marks"}
_PICTURE_KEYS = {"show", "unit", "coloured", "scan", "box-numbers"}
_OPTIONAL = {"task", "done", *_POSITION_KEYS, *_PICTURE_KEYS}
_NEEDED = {
    Task.FIND_CELL: {"cell"},
    Task.FIND_UNIT: {"unit"},
    Task.FIND_DIGIT: {"digit"},
    Task.FIND_BLOCKER: {"digit", "cell"},
    Task.FIND_PLACE: {"digit", "unit"},
    Task.WRITE: {"answers"},
    Task.MARK: {"cell"},
}


def load_lessons(folder: Path | None = None) -> list[Lesson]:
    """The course, translated, in the order of the files' names."""
    folder = folder or asset("lessons")
    if lessons := [_translated(read_lesson(path)) for path in sorted(folder.glob("*.toml"))]:
        return lessons
    raise UserError(_("There are no lessons in {folder}.").format(folder=folder))


def read_lesson(path: Path) -> Lesson:
    """Its sentences stay as they were written."""
    place = path.name
    steps: list[LessonStep] = []
    try:
        data = tomllib.loads(path.read_text(encoding="utf-8"))
        _check_keys(data, {"title", "step"}, {"variant"})
        title = _get(data, "title", str)
        rules = _look_up(VARIANTS, data.get("variant", CLASSIC.name))
        for number, table in enumerate(_get(data, "step", list), 1):
            place = _("{file}, step {number}").format(file=path.name, number=number)
            previous = steps[-1] if steps else None
            steps.append(_step(_get({"step": table}, "step", dict), previous, rules))
    except (OSError, ValueError) as error:
        sentence = _("A lesson cannot be read ({place}): {cause}")
        raise UserError(sentence.format(place=place, cause=error)) from error
    return Lesson(path.stem.lstrip("0123456789-"), title, tuple(steps))


def _translated(lesson: Lesson) -> Lesson:
    # gettext answers an empty text with the catalogue's header.
    steps = (s._replace(say=_(s.say), done=s.done and _(s.done)) for s in lesson.steps)
    return lesson._replace(title=_(lesson.title), steps=tuple(steps))


def _step(table: Mapping[str, object], previous: LessonStep | None, rules: Rules) -> LessonStep:
    task = _look_up(_TASKS, _get(table, "task", str, Task.LOOK.value))
    _check_keys(table, {"say", *_NEEDED.get(task, ())}, _OPTIONAL)
    start = _position(table, previous, rules)
    rules = start.rules
    units = {f"{unit.kind} {unit.number}": unit for unit in rules.units}
    step = LessonStep(
        task,
        _get(table, "say", str),
        _get(table, "done", str, ""),
        start,
        _cells(table, "show", rules) or frozenset(rules.cells),
        _look_up(units, table["unit"]) if "unit" in table else None,
        _look_up(rules.cell_named, table["cell"]) if "cell" in table else 0,
        _digit(table["digit"], rules) if "digit" in table else 0,
        solution_of(start) if task is Task.SOLVE else _digits_by_cell(table, "answers", rules),
        _cells(table, "coloured", rules),
        _digit(table["scan"], rules) if "scan" in table else 0,
        _get(table, "box-numbers", bool, False),
    )
    check_playable(step)
    return step


def _position(table: Mapping[str, object], previous: LessonStep | None, rules: Rules) -> Position:
    """A step without a grid carries on from the one before."""
    if previous and not table.keys() & {"grid", "variant"}:
        position = previous.end
    else:
        rules = _look_up(VARIANTS, table.get("variant", rules.name))
        position = Position.of(rules, to_grid("".join(_get(table, "grid", str).split()), rules))
    rules = position.rules
    written = _digits_by_cell(table, "written", rules)
    _check_empty(position, written)
    marks = {
        _look_up(rules.cell_named, name): mask_of(_digit(digit, rules) for digit in str(digits))
        for name, digits in _get(table, "marks", dict, {}).items()
    }
    return position._replace(
        entries=with_cells(position.entries, written), marks=with_cells(position.marks, marks)
    )


def _cells(table: Mapping[str, object], key: str, rules: Rules) -> frozenset[Cell]:
    """From a list of units and single cells."""
    known = {f"{unit.kind} {unit.number}": unit.cells for unit in rules.units}
    known |= {name: (cell,) for name, cell in rules.cell_named.items()}
    return frozenset(cell for name in _get(table, key, list, []) for cell in _look_up(known, name))


def _digits_by_cell(table: Mapping[str, object], key: str, rules: Rules) -> dict[Cell, int]:
    return {
        _look_up(rules.cell_named, name): _digit(digit, rules)
        for name, digit in _get(table, key, dict, {}).items()
    }


def check_playable(step: LessonStep) -> None:
    """Raises a ``ValueError`` that says why a learner could not do the step."""
    targets = step.targets
    if step.scan and not step.unit:
        raise ValueError(_("“{key}” is missing").format(key="unit"))
    if step.task is Task.LOOK:
        return
    if step.task is Task.SOLVE and not targets and not all(step.start.digits):
        raise ValueError(_("the grid does not have exactly one solution"))
    if not targets or (step.task is Task.MARK and step.start == step.end):
        raise ValueError(_("the grid leaves nothing to do"))
    for cell in targets:
        if cell not in step.bright_cells:
            raise ValueError(_("{cell} is dimmed").format(cell=step.rules.cell_name(cell)))
    if not step.task.is_search:
        _check_empty(step.start, targets)


def _check_empty(position: Position, cells: Iterable[Cell]) -> None:
    for cell in filter(position.digit, cells):
        raise ValueError(_("{cell} is not empty").format(cell=position.rules.cell_name(cell)))


def _check_keys(table: Mapping[str, object], needed: set[str], optional: set[str]) -> None:
    if unknown := table.keys() - needed - optional:
        raise ValueError(_("“{key}” does not belong here").format(key=min(unknown)))
    if missing := needed - table.keys():
        raise ValueError(_("“{key}” is missing").format(key=min(missing)))


def _get(
    table: Mapping[str, object], key: str, kind: type[_Value], default: _Value | None = None
) -> _Value:
    value = table.get(key, default)
    if not value and default is None:
        raise ValueError(_("“{key}” is missing").format(key=key))
    if not isinstance(value, kind):
        raise ValueError(_("“{key}” has the wrong kind of value").format(key=key))
    return value


def _digit(name: object, rules: Rules) -> int:
    return _look_up({str(digit): digit for digit in rules.digits}, name)


def _look_up(known: Mapping[str, _Value], name: object) -> _Value:
    if str(name) not in known:
        sentence = _("found “{name}” where something like “{example}” belongs")
        raise ValueError(sentence.format(name=name, example=next(iter(known))))
    return known[str(name)]
