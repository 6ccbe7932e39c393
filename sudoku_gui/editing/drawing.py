"""What each key does while a Killer's cages or a jigsaw's regions are entered.

A cage or a region is in the position from its first key, so each step is saved and can be undone.
The pen only knows which one is still open.
"""

from collections.abc import Collection
from enum import Enum, auto
from typing import NamedTuple

from sudoku_gui.core.cages import HIGHEST_SUM, NO_SUM
from sudoku_gui.core.geometry import Cell, UnitKind
from sudoku_gui.core.rules import Rules
from sudoku_gui.core.validator import Conflict
from sudoku_gui.editing import shapes
from sudoku_gui.editing.commands import Command, CommandKind, EditOutcome, Part
from sudoku_gui.editing.document import Change, Document
from sudoku_gui.editing.history import Mode
from sudoku_gui.editing.moves import set_rules
from sudoku_gui.editing.typing_cursor import TypingCursor

_DIGITS = (CommandKind.DIGIT, CommandKind.CORNER_MARK)  # Shift may still be down from selecting
_CLOSING = (CommandKind.BLANK, CommandKind.NEXT_ROW)
DRAWING_KINDS = (
    *_DIGITS,
    *_CLOSING,
    CommandKind.STEP,
    CommandKind.CLICK,
    CommandKind.BACKSPACE,
    CommandKind.DELETE,
)


class _Stage(Enum):
    CLOSED = auto()
    SUM = auto()  # a digit goes on with the open cage's sum
    WALK = auto()  # it begins the next cage's


class _Pen(NamedTuple):
    part: Part
    stage: _Stage = _Stage.CLOSED
    held: Cell = 0  # a cell of the open cage or region
    is_new: bool = False  # the cage was begun on one free cell, so its shape is yet to come
    skipped: frozenset[Cell] = frozenset()  # cells that were left without a cage on purpose
    deleted: frozenset[Cell] = frozenset()  # cells whose cages were removed, to be drawn again


class _Moment(NamedTuple):
    rules: Rules
    pen: _Pen
    cursor: Cell


def parts_of(rules: Rules) -> list[Part]:
    """What there is to enter, in its usual order."""
    has = {Part.REGIONS: bool(rules.regions), Part.CAGES: rules.is_killer, Part.CLUES: True}
    return [part for part in Part if has[part]]


class Drawing:
    def __init__(self, document: Document, typing: TypingCursor) -> None:
        self._document, self._typing = document, typing
        self._pen = _Pen(Part.CLUES)
        self.is_suspended = False  # a tool is typing clues
        self._is_writing = False
        self._keys: list[_Moment] = []  # before each key that Backspace can take back
        self._moves: dict[int, tuple[_Moment, _Moment]] = {}  # around each, by its history index
        self._sum_move: str | None = None  # the one that holds the open cage's sum so far
        self._judged: object = None
        self._conflicts: list[Conflict] = []
        document.listeners.append(self._follow_change)

    @property
    def _rules(self) -> Rules:
        return self._document.rules

    @property
    def part(self) -> Part:
        is_idle = self.is_suspended or self._document.mode is Mode.SOLVE
        return (
            Part.CLUES if is_idle or self._pen.part not in parts_of(self._rules) else self._pen.part
        )

    @property
    def is_active(self) -> bool:
        return self.part is not Part.CLUES

    @property
    def can_take_back(self) -> bool:
        return bool(self._keys) and not self.is_suspended

    @property
    def open_cells(self) -> tuple[Cell, ...]:
        """Those of the cage or the region that the next arrow adds to."""
        is_open = self.is_active and self._pen.stage is not _Stage.CLOSED
        return self._group_at(self._pen.held, self._rules) if is_open else ()

    @property
    def is_changing_sum(self) -> bool:
        """Of a cage that has no room to grow, so that an arrow would only close it."""
        is_old = self.part is Part.CAGES and bool(self.open_cells) and not self._pen.is_new
        return is_old and not self._free_cells()

    @property
    def is_midway(self) -> bool:
        """Whether more must or may follow, so that it is too soon to count the solutions."""
        if not shapes.has_all_regions(self._rules):
            return self._document.mode is Mode.CLUES and bool(shapes.without_a_region(self._rules))
        if self.part is not Part.CAGES or not self.open_cells:
            return False
        return self.lacks_cages or any(map(self._is_too_soon_for, self._document.conflicts))

    @property
    def lacks_cages(self) -> bool:
        return self.part is Part.CAGES and bool(self._free_cells())

    @property
    def has_cages_to_come(self) -> bool:
        """They are being typed. A Killer that was pasted or opened may be meant to lack some."""
        return self.lacks_cages and bool(self._moves)

    @property
    def conflicts(self) -> list[Conflict]:
        """The document's and those of the regions, but for any that the next keys may mend."""
        document = self._document
        if not document.rules.is_drawn:
            return document.conflicts
        if (state := (document.position, document.mode, self.part, self._pen)) != self._judged:
            found = document.conflicts
            # A paper may mean a region to be in pieces, and it can then be solved in peace.
            if document.mode is Mode.CLUES or not shapes.has_all_regions(document.rules):
                found = found + shapes.region_faults(document.rules)
            self._judged = state
            self._conflicts = [each for each in found if not self._is_too_soon_for(each)]
        return self._conflicts

    def _is_too_soon_for(self, conflict: Conflict) -> bool:
        rules, pen, cells = self._rules, self._pen, conflict.unit.cells
        is_cage = conflict.unit.kind is UnitKind.CAGE
        if conflict.digit or cells != self.open_cells or is_cage != (pen.part is Part.CAGES):
            return False
        if not is_cage:
            return len(cells) < rules.size and len(rules.parts_of(cells)) == 1
        cage = rules.cage_of[pen.held]
        is_walked = pen.is_new or pen.stage is _Stage.WALK
        most = min(shapes.room_for(cage, rules), rules.size) if is_walked else len(cells)
        longer = range(10 * cage.sum, 10 * cage.sum + 10) if pen.stage is _Stage.SUM else ()
        return shapes.can_make([cage.sum], range(len(cells) + 1, most + 1), rules.size) or (
            shapes.can_make(longer, range(len(cells), most + 1), rules.size)
        )

    # Where the work goes on

    def resume(self) -> None:
        """Carry on where the puzzle was left, even in the middle of a cage or a region."""
        self._put_down(self._next_part())
        if self._rules.is_drawn:
            earlier = self._rules_before_last_move()
            if len({*self._rules.cages} - {*earlier.cages}) == 1:
                self._put_down(Part.CAGES)
                self._reopen(earlier)
            elif self.part is Part.REGIONS:
                self._reopen(earlier)

    def _rules_before_last_move(self) -> Rules:
        history = self._document.history
        return history.position_at(max(history.index - 1, 0)).rules

    def _reopen(self, earlier: Rules) -> None:
        """The cage or the region at the cursor, if the last move was one that drew it."""
        cursor = self._typing.cell
        cells = self._group_at(cursor, self._rules)
        if not (cells and self._free_cells()) or len(cells) >= self._rules.size:
            return
        if self.part is Part.REGIONS:
            self._hold(_Stage.WALK)
        elif len(cells) == 1 and self._rules.cage_of[cursor] not in earlier.cages:
            self._hold(_Stage.SUM, is_new=True)
        elif cells != self._group_at(cursor, earlier):
            self._hold(_Stage.WALK, is_new=True)

    def choose(self, part: Part) -> None:
        """The cursor goes to where there is something left to enter."""
        if part is not self._pen.part and part in parts_of(self._rules):
            self._put_down(part)
            if self.is_active:
                self._close()
            elif not any(self._document.position.givens):
                self._typing.move_to(0)

    def interrupt(self) -> None:
        """A click, or any key that does not draw. A short region may yet take a free cell."""
        cell = self._typing.cell
        if self.part is Part.REGIONS and (cell in self.open_cells or cell in self._free_cells()):
            self._keys.clear()
        else:
            self.let_go()

    def let_go(self) -> None:
        """Close what is open, and stay there."""
        self._put_down(self._pen.part)

    def follow_history(self, before: Rules, *, redo: bool) -> None:
        """After Undo or Redo, the pen is as it was then."""
        now, around = self._rules, self._moves.get(self._document.history.index + (not redo))
        if around and (around[redo].rules, around[not redo].rules) == (now, before):
            self._return_to(around[redo])
        elif before is now:
            self._put_down(Part.CLUES if self._document.mode is Mode.CLUES else self._pen.part)
        elif parts_of(before) == parts_of(now) and before.base is now.base:
            self._put_down(Part.CAGES if before.regions == now.regions else Part.REGIONS)
            # The pen of that step is forgotten, as after a restart, so the history tells its place.
            earlier, changed = self._rules_before_last_move(), shapes.redrawn_cells(before, now)
            drawn = [cell for cell in changed if self._group_at(cell, now)]
            newest = [cell for cell in drawn if not self._group_at(cell, earlier)]
            is_a_step = len({self._group_at(cell, now) for cell in drawn}) == 1
            self._typing.move_to(max(newest) if newest and is_a_step else min(changed, default=0))
            if is_a_step:
                self._reopen(earlier)

    def _follow_change(self, change: Change) -> None:
        """One that came from elsewhere, such as a paste or a repair."""
        if self._is_writing:
            return
        self.let_go()
        before, now = change.before.rules, self._rules
        is_whole_puzzle = change.before.is_empty and now is not before
        if is_whole_puzzle or parts_of(before) != parts_of(now):
            self.choose(self._next_part())

    def _next_part(self) -> Part:
        rules = self._rules
        if not shapes.has_all_regions(rules):
            return Part.REGIONS
        has_clues = any(self._document.position.givens)
        return Part.CAGES if rules.is_killer and not (has_clues and rules.cages) else Part.CLUES

    def _put_down(self, part: Part) -> None:
        self._pen = _Pen(part, skipped=self._pen.skipped, deleted=self._pen.deleted)
        self._keys.clear()

    # Keys

    def perform(self, command: Command, selection: frozenset[Cell]) -> EditOutcome | None:
        before, history = self._moment(), self._document.history
        index = history.index
        if command.kind is CommandKind.BACKSPACE:
            outcome = self._take_back()
        else:
            act = self._draw_cages if self.part is Part.CAGES else self._draw_regions
            outcome = act(command, selection)
            if command.kind is not CommandKind.CLICK or self._rules is not before.rules:
                self._keys.append(before)
        if self._rules is not before.rules and history.index >= index:
            start = self._moves[index][0] if history.index == index else before  # if amended
            self._moves[history.index] = start, self._moment()
        return outcome

    def _take_back(self) -> EditOutcome | None:
        """With no key to take back, as after a click or a restart, it wears the drawing away."""
        rules, cell = self._rules, self._typing.cell
        cells, cage = self._group_at(cell, rules), rules.cage_of.get(cell)
        if self._keys:
            earlier = self._keys[-1]
            if earlier.pen == self._pen and self._pen.stage is _Stage.SUM:
                self._write_sum(earlier.rules, goes_on=True)
            else:
                self._write(earlier.rules)
            self._return_to(self._keys.pop())
        elif not cells:
            if groups := {self._group_at(each, rules) for each in range(cell)} - {()}:
                self._typing.move_to(max(groups)[-1])
                is_one_cage = self.part is Part.CAGES and len(max(groups)) == 1
                self._hold(_Stage.SUM if is_one_cage else _Stage.WALK, is_new=True)
        elif self.part is Part.CAGES and cage and (len(cells) == 1 or not self._is_walking):
            if len(cells) == 1 and cage.sum < 10:
                self._erase([cell])
            else:
                shorter = shapes.with_cage(rules, cage.sum // 10, cells)
                self._write_sum(shorter, goes_on=self._pen.stage is _Stage.SUM)
                self._hold(_Stage.SUM, is_new=len(cells) == 1)
        else:
            self._release(cell, [each for each in cells if each != cell])
        return None

    def _release(self, cell: Cell, rest: list[Cell]) -> None:
        """The cell leaves its cage or region, and the pen steps back into the rest."""
        rules = self._rules
        if self.part is Part.CAGES:
            bare = shapes.without_cages_at(rules, [cell])
            self._write(shapes.with_cage(bare, rules.cage_of[cell].sum, rest))
        else:
            self._write(shapes.with_region(shapes.without_regions_at(rules, [cell]), rest))
        self._typing.move_to(max({*rules.neighbours[cell]} & {*rest} or rest or [cell]))
        self._hold(_Stage.WALK if rest else _Stage.CLOSED, is_new=True)

    def _erase(self, cells: Collection[Cell]) -> None:
        erased = shapes.without_cages_at if self.part is Part.CAGES else shapes.without_regions_at
        first = min(self._group_at(self._typing.cell, self._rules), default=self._typing.cell)
        self._write(erased(self._rules, cells))
        self._typing.move_to(first)
        self._hold(_Stage.CLOSED)

    # Cages

    def _draw_cages(self, command: Command, selection: frozenset[Cell]) -> EditOutcome | None:
        rules, cursor = self._rules, self._typing.cell
        match command.kind:
            case kind if kind in _DIGITS or command.zero:
                return self._type_sum(command.digit, selection)
            case CommandKind.STEP:
                return self._walk_cage(command.cell)
            case CommandKind.DELETE:
                self._erase(selection or [cursor])
                freed = rules.cage_of.keys() - self._rules.cage_of.keys()
                self._pen = self._pen._replace(deleted=self._pen.deleted | freed)
            case CommandKind.NEXT_ROW if selection:  # a new shape for the cage that has most of it
                cages = [rules.cage_of[cell] for cell in sorted(selection) if cell in rules.cage_of]
                old = max(cages, key=cages.count, default=None)
                bare = shapes.without_cages_at(rules, old.cells if old else ())
                self._write(shapes.with_cage(bare, old.sum if old else NO_SUM, selection))
                self._close()
            case CommandKind.BLANK if not self.open_cells and cursor not in rules.cage_of:
                self._pen = self._pen._replace(skipped=self._pen.skipped | {cursor, *selection})
                self._close()
            case kind if kind in _CLOSING:
                self._close()
        return None

    def _type_sum(self, digit: int, selection: frozenset[Cell]) -> EditOutcome | None:
        rules, pen = self._rules, self._pen
        if selection:
            self._write_sum(shapes.with_cage(rules, digit, selection))
            self._hold(_Stage.SUM)
        elif pen.stage is _Stage.SUM:
            total, cells = rules.cage_of[pen.held]
            if 10 * total + digit > HIGHEST_SUM:
                return EditOutcome.SUM_TOO_LONG
            self._write_sum(shapes.with_cage(rules, 10 * total + digit, cells), goes_on=True)
        else:
            if self._is_walking:
                if not self._free_cells():
                    return EditOutcome.NO_FREE_CELL
                self._close()
            cells = self._group_at(self._typing.cell, rules)
            self._write_sum(shapes.with_cage(rules, digit, cells or [self._typing.cell]))
            self._hold(_Stage.SUM, is_new=not cells)
        return None

    def _walk_cage(self, cell: Cell) -> EditOutcome | None:
        """After a corrected sum or the last cage, an arrow moves on, and takes no other's cell.

        A cage that was deleted may have been too small, so it can take cells until it is closed.
        """
        rules, cells, is_new = self._rules, self.open_cells, self._pen.is_new
        is_taken = cell in rules.cage_of and cell not in cells
        self._typing.move_to(cell)
        is_finished = not self._free_cells()
        is_last = is_finished and self._pen.deleted.isdisjoint(cells)
        if not cells or (is_taken and is_last) or (not is_new and (is_taken or is_finished)):
            self._hold(_Stage.CLOSED)
            return None
        self._write(shapes.with_cage(rules, rules.cage_of[cells[0]].sum, {*cells, cell}))
        self._hold(_Stage.WALK, is_new=is_new)
        return EditOutcome.TAKEN_FROM_CAGE if is_taken else None

    # Regions

    def _draw_regions(self, command: Command, selection: frozenset[Cell]) -> EditOutcome | None:
        cursor = self._typing.cell
        match command.kind:
            case kind if kind in _DIGITS:
                return EditOutcome.REGIONS_TAKE_NO_DIGITS
            case CommandKind.STEP:
                return self._walk_region(command.cell)
            case CommandKind.DELETE:
                self._erase(selection or [cursor])
            case CommandKind.CLICK | CommandKind.NEXT_ROW if selection:
                start = command.cell if command.kind is CommandKind.CLICK else min(selection)
                return self._drag_region(selection, start)
            case CommandKind.CLICK if self._can_join({cursor}):
                return self._make_region({*self.open_cells, cursor})
            case CommandKind.NEXT_ROW if (
                self._group_at(cursor, self._rules) and not self.open_cells
            ):
                self._hold(_Stage.WALK)
            case kind if kind in _CLOSING:
                self._close()
        return None

    def _walk_region(self, cell: Cell) -> EditOutcome | None:
        """From a closed region an arrow only moves, unless that is short and the cell is free."""
        rules, cursor = self._rules, self._typing.cell
        own, other = self._group_at(cursor, rules), self._group_at(cell, rules)
        draws = cursor in self.open_cells or (len(own) < rules.size and not other)
        self._typing.move_to(cell)
        if not draws or cell == cursor or cell in own:
            return None
        return self._make_region({*own, cursor, cell})

    def _drag_region(self, cells: frozenset[Cell], start: Cell) -> EditOutcome | None:
        """Fewer cells than a region join the one where the drag began, or else the open one."""
        if len(cells) < self._rules.size:
            joined = self.open_cells if self._can_join(cells) else ()
            cells = cells.union(self._group_at(start, self._rules) or joined)
        return self._make_region(cells)

    def _can_join(self, cells: Collection[Cell]) -> bool:
        held, rules = self.open_cells, self._rules
        both = {*held, *cells}
        return 0 < len(held) < len(both) <= rules.size and len(rules.parts_of(both)) == 1

    def _make_region(self, cells: Collection[Cell]) -> EditOutcome | None:
        was_unfinished = bool(self._free_cells())
        rules = shapes.with_region(self._rules, cells)
        is_full = len(cells) >= rules.size
        self._write(rules := shapes.with_last_region(rules) if is_full else rules)
        if not is_full:
            self._hold(_Stage.WALK)
            return None
        self._close()
        if not was_unfinished or not shapes.has_all_regions(rules) or shapes.region_faults(rules):
            return None
        self._go_on()
        return EditOutcome.REGIONS_DONE

    def reuse_regions(self, regions: tuple[int, ...]) -> None:
        """Those of an earlier jigsaw, as one undo step."""
        self._keys.clear()
        self._write(self._rules.with_regions(regions))
        self._go_on()

    def _go_on(self) -> None:
        self._pen = _Pen(self._next_part())
        self._typing.move_to(min(self._free_cells(), default=0) if self.is_active else 0)

    # The pen

    @property
    def _is_walking(self) -> bool:
        return self._pen.stage is _Stage.WALK

    def _group_at(self, cell: Cell, rules: Rules) -> tuple[Cell, ...]:
        if self._pen.part is Part.REGIONS:
            return shapes.region_at(rules, cell)
        return rules.cage_of[cell].cells if cell in rules.cage_of else ()

    def _free_cells(self) -> Collection[Cell]:
        if self._pen.part is Part.REGIONS:
            return shapes.without_a_region(self._rules)
        return [cell for cell in shapes.uncaged(self._rules) if cell not in self._pen.skipped]

    def _hold(self, stage: _Stage, *, is_new: bool = False) -> None:
        self._pen = self._pen._replace(stage=stage, held=self._typing.cell, is_new=is_new)

    def _close(self) -> None:
        """And go on to the first cell that is free."""
        self._typing.move_to(min(self._free_cells(), default=self._typing.cell))
        self._hold(_Stage.CLOSED)

    def _moment(self) -> _Moment:
        return _Moment(self._rules, self._pen, self._typing.cell)

    def _return_to(self, moment: _Moment) -> None:
        self._pen = moment.pen
        self._typing.move_to(moment.cursor)

    def _write_sum(self, rules: Rules, *, goes_on: bool = False) -> None:
        """The keys of one sum are one undo step."""
        history = self._document.history
        amends = goes_on and history.moves[history.index] is self._sum_move
        start = history.index - amends
        self._write(rules, amends=amends)
        self._sum_move = history.moves[history.index] if history.index > start else None

    def _write(self, rules: Rules, *, amends: bool = False) -> None:
        self._is_writing = True
        try:
            if amends and rules is not self._rules:
                self._document.amend(lambda position: set_rules(position, rules))
            else:
                self._document.apply(set_rules(self._document.position, rules))
        finally:
            self._is_writing = False
