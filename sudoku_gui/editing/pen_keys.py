"""What each key does with the pen, while cages or regions are entered."""

from collections.abc import Collection

from sudoku_gui.core.cages import HIGHEST_SUM, NO_SUM
from sudoku_gui.core.geometry import Cell
from sudoku_gui.editing import shapes
from sudoku_gui.editing.commands import Command, CommandKind, EditOutcome, Part
from sudoku_gui.editing.pen import Pen, Stroke

DIGIT_KINDS = (CommandKind.DIGIT, CommandKind.CORNER_MARK)  # Shift may be down from selecting
_CLOSING = (CommandKind.BLANK, CommandKind.NEXT_ROW)
DRAWING_KINDS = (
    *DIGIT_KINDS,
    *_CLOSING,
    CommandKind.STEP,
    CommandKind.CLICK,
    CommandKind.BACKSPACE,
    CommandKind.DELETE,
)


# Cages


def draw_cages(pen: Pen, command: Command, selection: frozenset[Cell]) -> EditOutcome | None:
    rules, cursor = pen.rules, pen.cursor
    match command.kind:
        case kind if kind in DIGIT_KINDS or command.zero:
            return _type_sum(pen, command.digit, selection)
        case CommandKind.STEP:
            return _walk_cage(pen, command.cell)
        case CommandKind.DELETE:
            _erase(pen, selection or [cursor])
            freed = rules.cage_of.keys() - pen.rules.cage_of.keys()
            pen.state = pen.state._replace(deleted=pen.state.deleted | freed)
        case CommandKind.NEXT_ROW if selection:  # a new shape for the cage that has most of it
            cages = [rules.cage_of[cell] for cell in sorted(selection) if cell in rules.cage_of]
            old = max(cages, key=cages.count, default=None)
            bare = shapes.without_cages_at(rules, old.cells if old else ())
            pen.write(shapes.with_cage(bare, old.sum if old else NO_SUM, selection))
            pen.close()
        case CommandKind.BLANK if not pen.open_cells and cursor not in rules.cage_of:
            pen.state = pen.state._replace(skipped=pen.state.skipped | {cursor, *selection})
            pen.close()
        case kind if kind in _CLOSING:
            pen.close()
    return None


def _type_sum(pen: Pen, digit: int, selection: frozenset[Cell]) -> EditOutcome | None:
    rules = pen.rules
    if selection:
        pen.write_sum(shapes.with_cage(rules, digit, selection))
        pen.hold(Stroke.SUM)
    elif pen.state.stroke is Stroke.SUM:
        total, cells = rules.cage_of[pen.state.held]
        if 10 * total + digit > HIGHEST_SUM:
            return EditOutcome.SUM_TOO_LONG
        pen.write_sum(shapes.with_cage(rules, 10 * total + digit, cells), goes_on=True)
    else:
        if pen.is_walking:
            if not pen.free_cells():
                return EditOutcome.NO_FREE_CELL
            pen.close()
        cells = pen.group_at(pen.cursor, rules)
        pen.write_sum(shapes.with_cage(rules, digit, cells or [pen.cursor]))
        pen.hold(Stroke.SUM, is_new=not cells)
    return None


def _walk_cage(pen: Pen, cell: Cell) -> EditOutcome | None:
    """After a corrected sum or the last cage, an arrow moves on, and takes no other's cell.

    A cage that was deleted may have been too small, so it can take cells until it is closed.
    """
    rules, cells, is_new = pen.rules, pen.open_cells, pen.state.is_new
    is_taken = cell in rules.cage_of and cell not in cells
    pen.move_to(cell)
    is_finished = not pen.free_cells()
    is_last = is_finished and pen.state.deleted.isdisjoint(cells)
    if not cells or (is_taken and is_last) or (not is_new and (is_taken or is_finished)):
        pen.hold(Stroke.CLOSED)
        return None
    pen.write(shapes.with_cage(rules, rules.cage_of[cells[0]].sum, {*cells, cell}))
    pen.hold(Stroke.WALK, is_new=is_new)
    return EditOutcome.TAKEN_FROM_CAGE if is_taken else None


# Regions


def draw_regions(pen: Pen, command: Command, selection: frozenset[Cell]) -> EditOutcome | None:
    cursor = pen.cursor
    match command.kind:
        case kind if kind in DIGIT_KINDS:
            return EditOutcome.REGIONS_TAKE_NO_DIGITS
        case CommandKind.STEP:
            return _walk_region(pen, command.cell)
        case CommandKind.DELETE:
            _erase(pen, selection or [cursor])
        case CommandKind.CLICK | CommandKind.NEXT_ROW if selection:
            start = command.cell if command.kind is CommandKind.CLICK else min(selection)
            return _drag_region(pen, selection, start)
        case CommandKind.CLICK if _can_join(pen, {cursor}):
            return _make_region(pen, {*pen.open_cells, cursor})
        case CommandKind.NEXT_ROW if pen.group_at(cursor, pen.rules) and not pen.open_cells:
            pen.hold(Stroke.WALK)
        case kind if kind in _CLOSING:
            pen.close()
    return None


def _walk_region(pen: Pen, cell: Cell) -> EditOutcome | None:
    """From a closed region an arrow only moves, unless that is short and the cell is free."""
    rules, cursor = pen.rules, pen.cursor
    own, other = pen.group_at(cursor, rules), pen.group_at(cell, rules)
    draws = cursor in pen.open_cells or (len(own) < rules.size and not other)
    pen.move_to(cell)
    if not draws or cell == cursor or cell in own:
        return None
    return _make_region(pen, {*own, cursor, cell})


def _drag_region(pen: Pen, cells: frozenset[Cell], start: Cell) -> EditOutcome | None:
    """Fewer cells than a region join the one where the drag began, or else the open one."""
    if len(cells) < pen.rules.size:
        joined = pen.open_cells if _can_join(pen, cells) else ()
        cells = cells.union(pen.group_at(start, pen.rules) or joined)
    return _make_region(pen, cells)


def _can_join(pen: Pen, cells: Collection[Cell]) -> bool:
    held, rules = pen.open_cells, pen.rules
    both = {*held, *cells}
    return 0 < len(held) < len(both) <= rules.size and len(rules.parts_of(both)) == 1


def _make_region(pen: Pen, cells: Collection[Cell]) -> EditOutcome | None:
    was_unfinished = bool(pen.free_cells())
    rules = shapes.with_region(pen.rules, cells)
    is_full = len(cells) >= rules.size
    pen.write(rules := shapes.with_last_region(rules) if is_full else rules)
    if not is_full:
        pen.hold(Stroke.WALK)
        return None
    pen.close()
    if not was_unfinished or not shapes.has_all_regions(rules) or shapes.region_faults(rules):
        return None
    pen.begin_next_part()
    return EditOutcome.REGIONS_DONE


# Both


def wear_away(pen: Pen) -> None:
    """Backspace with no key to take back, as after a click or a restart."""
    rules, cell = pen.rules, pen.cursor
    cells, cage = pen.group_at(cell, rules), rules.cage_of.get(cell)
    if not cells:
        if groups := {pen.group_at(each, rules) for each in range(cell)} - {()}:
            pen.move_to(max(groups)[-1])
            is_one_cage = pen.part is Part.CAGES and len(max(groups)) == 1
            pen.hold(Stroke.SUM if is_one_cage else Stroke.WALK, is_new=True)
    elif pen.part is Part.CAGES and cage and (len(cells) == 1 or not pen.is_walking):
        if len(cells) == 1 and cage.sum < 10:
            _erase(pen, [cell])
        else:
            shorter = shapes.with_cage(rules, cage.sum // 10, cells)
            pen.write_sum(shorter, goes_on=pen.state.stroke is Stroke.SUM)
            pen.hold(Stroke.SUM, is_new=len(cells) == 1)
    else:
        _release(pen, cell, [each for each in cells if each != cell])


def _release(pen: Pen, cell: Cell, rest: list[Cell]) -> None:
    """The cell leaves its cage or region, and the pen steps back into the rest."""
    rules = pen.rules
    if pen.part is Part.CAGES:
        bare = shapes.without_cages_at(rules, [cell])
        pen.write(shapes.with_cage(bare, rules.cage_of[cell].sum, rest))
    else:
        pen.write(shapes.with_region(shapes.without_regions_at(rules, [cell]), rest))
    pen.move_to(max({*rules.neighbours[cell]} & {*rest} or rest or [cell]))
    pen.hold(Stroke.WALK if rest else Stroke.CLOSED, is_new=True)


def _erase(pen: Pen, cells: Collection[Cell]) -> None:
    erased = shapes.without_cages_at if pen.part is Part.CAGES else shapes.without_regions_at
    first = min(pen.group_at(pen.cursor, pen.rules), default=pen.cursor)
    pen.write(erased(pen.rules, cells))
    pen.move_to(first)
    pen.hold(Stroke.CLOSED)
