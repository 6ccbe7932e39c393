"""Where the entering of cages and regions stands, and how it goes on after Undo or a restart."""

from typing import NamedTuple

from sudoku_gui.core.geometry import Cell, UnitKind
from sudoku_gui.core.rules import Rules
from sudoku_gui.core.validator import Conflict
from sudoku_gui.editing import shapes
from sudoku_gui.editing.commands import Command, CommandKind, EditOutcome, Part
from sudoku_gui.editing.document import Change, Document
from sudoku_gui.editing.history import Mode
from sudoku_gui.editing.pen import Pen, PenState, Stroke
from sudoku_gui.editing.pen_keys import draw_cages, draw_regions, wear_away
from sudoku_gui.editing.typing_cursor import TypingCursor


class _Moment(NamedTuple):
    rules: Rules
    pen: PenState
    cursor: Cell


def parts_of(rules: Rules) -> list[Part]:
    """What there is to enter, in its usual order."""
    has = {Part.REGIONS: bool(rules.regions), Part.CAGES: rules.is_killer, Part.CLUES: True}
    return [part for part in Part if has[part]]


class Drawing:
    def __init__(self, document: Document, typing: TypingCursor) -> None:
        self._document, self._pen = document, Pen(document, typing)
        self.is_suspended = False  # a tool is typing clues
        self._keys: list[_Moment] = []  # before each key that Backspace can take back
        self._moves: dict[int, tuple[_Moment, _Moment]] = {}  # around each, by its history index
        self._judged: object = None
        self._conflicts: list[Conflict] = []
        document.listeners.append(self._follow_change)

    @property
    def _rules(self) -> Rules:
        return self._document.rules

    @property
    def part(self) -> Part:
        part = self._pen.part
        is_idle = part is Part.CLUES or self.is_suspended or self._document.mode is Mode.SOLVE
        return Part.CLUES if is_idle or part not in parts_of(self._rules) else part

    @property
    def is_active(self) -> bool:
        return self.part is not Part.CLUES

    @property
    def can_take_back(self) -> bool:
        return bool(self._keys) and not self.is_suspended

    @property
    def open_cells(self) -> tuple[Cell, ...]:
        """Those of the cage or the region that the next arrow adds to."""
        return self._pen.open_cells if self.is_active else ()

    @property
    def is_changing_sum(self) -> bool:
        """Of a cage that has no room to grow, so that an arrow would only close it."""
        is_old = self.part is Part.CAGES and bool(self.open_cells) and not self._pen.state.is_new
        return is_old and not self._pen.free_cells()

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
        return self.part is Part.CAGES and bool(self._pen.free_cells())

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
        state = document.position, document.mode, self.part, self._pen.state
        if state != self._judged:
            found = document.conflicts
            # A paper may mean a region to be in pieces, and it can then be solved in peace.
            if document.mode is Mode.CLUES or not shapes.has_all_regions(document.rules):
                found = found + shapes.region_faults(document.rules)
            self._judged = state
            self._conflicts = [each for each in found if not self._is_too_soon_for(each)]
        return self._conflicts

    def _is_too_soon_for(self, conflict: Conflict) -> bool:
        rules, pen, cells = self._rules, self._pen.state, conflict.unit.cells
        is_cage = conflict.unit.kind is UnitKind.CAGE
        if conflict.digit or cells != self.open_cells or is_cage != (pen.part is Part.CAGES):
            return False
        if not is_cage:
            return len(cells) < rules.size and len(rules.parts_of(cells)) == 1
        cage = rules.cage_of[pen.held]
        is_walked = pen.is_new or pen.stroke is Stroke.WALK
        most = min(shapes.room_for(cage, rules), rules.size) if is_walked else len(cells)
        longer = range(10 * cage.sum, 10 * cage.sum + 10) if pen.stroke is Stroke.SUM else ()
        return shapes.can_make([cage.sum], range(len(cells) + 1, most + 1), rules.size) or (
            shapes.can_make(longer, range(len(cells), most + 1), rules.size)
        )

    # Where the work goes on

    def resume(self) -> None:
        """Carry on where the puzzle was left, even in the middle of a cage or a region."""
        self._put_down(self._pen.next_part())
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
        cursor = self._pen.cursor
        cells = self._pen.group_at(cursor, self._rules)
        if not (cells and self._pen.free_cells()) or len(cells) >= self._rules.size:
            return
        if self.part is Part.REGIONS:
            self._pen.hold(Stroke.WALK)
        elif len(cells) == 1 and self._rules.cage_of[cursor] not in earlier.cages:
            self._pen.hold(Stroke.SUM, is_new=True)
        elif cells != self._pen.group_at(cursor, earlier):
            self._pen.hold(Stroke.WALK, is_new=True)

    def choose(self, part: Part) -> None:
        """The cursor goes to where there is something left to enter."""
        if part is not self._pen.part and part in parts_of(self._rules):
            self._put_down(part)
            if self.is_active:
                self._pen.close()
            elif not any(self._document.position.givens):
                self._pen.move_to(0)

    def interrupt(self) -> None:
        """A click, or any key that does not draw. A short region may yet take a free cell."""
        pen = self._pen
        if self.part is Part.REGIONS and pen.cursor in (*pen.open_cells, *pen.free_cells()):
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
            drawn = [cell for cell in changed if self._pen.group_at(cell, now)]
            newest = [cell for cell in drawn if not self._pen.group_at(cell, earlier)]
            is_a_step = len({self._pen.group_at(cell, now) for cell in drawn}) == 1
            self._pen.move_to(max(newest) if newest and is_a_step else min(changed, default=0))
            if is_a_step:
                self._reopen(earlier)

    def _follow_change(self, change: Change) -> None:
        """One that came from elsewhere, such as a paste or a repair."""
        if self._pen.is_writing:
            return
        self.let_go()
        before, now = change.before.rules, self._rules
        is_whole_puzzle = change.before.is_empty and now is not before
        if is_whole_puzzle or parts_of(before) != parts_of(now):
            self.choose(self._pen.next_part())

    def _put_down(self, part: Part) -> None:
        self._pen.take_up(part)
        self._keys.clear()

    # Keys

    def perform(self, command: Command, selection: frozenset[Cell]) -> EditOutcome | None:
        before, history = self._moment(), self._document.history
        index, outcome = history.index, None
        if command.kind is CommandKind.BACKSPACE:
            self._take_back()
        else:
            act = draw_cages if self.part is Part.CAGES else draw_regions
            outcome = act(self._pen, command, selection)
            if command.kind is not CommandKind.CLICK or self._rules is not before.rules:
                self._keys.append(before)
        if self._rules is not before.rules and history.index >= index:
            start = self._moves[index][0] if history.index == index else before  # if amended
            self._moves[history.index] = start, self._moment()
        return outcome

    def _take_back(self) -> None:
        if not self._keys:
            wear_away(self._pen)
            return
        earlier = self._keys[-1]
        if earlier.pen == self._pen.state and self._pen.state.stroke is Stroke.SUM:
            self._pen.write_sum(earlier.rules, goes_on=True)
        else:
            self._pen.write(earlier.rules)
        self._return_to(self._keys.pop())

    def reuse_regions(self, regions: tuple[int, ...]) -> None:
        """Those of an earlier jigsaw, as one undo step."""
        self._keys.clear()
        self._pen.write(self._rules.with_regions(regions))
        self._pen.begin_next_part()

    def _moment(self) -> _Moment:
        return _Moment(self._rules, self._pen.state, self._pen.cursor)

    def _return_to(self, moment: _Moment) -> None:
        self._pen.state = moment.pen
        self._pen.move_to(moment.cursor)
