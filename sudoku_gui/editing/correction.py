"""Correcting what was read from a picture, where any cell may be a clue or an answer."""

from collections.abc import Collection, Iterable
from typing import NamedTuple

from sudoku_gui.core.geometry import Cell
from sudoku_gui.core.grid import with_cells
from sudoku_gui.core.rules import Rules
from sudoku_gui.editing import marking, marks, moves, shapes
from sudoku_gui.editing.commands import Command, CommandKind, EditOutcome, Part
from sudoku_gui.editing.document import Document
from sudoku_gui.editing.doubts import About, Doubt
from sudoku_gui.editing.drawing import parts_of
from sudoku_gui.editing.editor import Editor
from sudoku_gui.editing.history import Mode
from sudoku_gui.editing.pen_keys import DIGIT_KINDS, DRAWING_KINDS
from sudoku_gui.editing.position import Position


class _Snapshot(NamedTuple):
    position: Position
    doubts: frozenset[Doubt]


class Correction:
    """Cages and regions are left to the editor, whose part follows the doubt at the cursor.

    Each change is one undo step. It keeps its own steps, as they include the doubts.
    """

    def __init__(self, position: Position, doubts: Iterable[Doubt] = ()) -> None:
        self.document = Document.starting_at(position, Mode.CLUES)
        self.editor = Editor(self.document)
        self._doubts = frozenset(doubts)  # with those of any cages or regions that are put aside
        self._past: list[_Snapshot] = []
        self._future: list[_Snapshot] = []
        self._place = Doubt(0, About.DIGIT)  # among the doubts, whether or not it is one
        self._selection_start: Cell = 0
        self._usual_part = self._likeliest_part()
        self._is_part_chosen = False  # by the user, so that only Tab and Enter change it
        self.move_to(0)
        self.visit(min(self.doubts, default=None))

    @property
    def position(self) -> Position:
        return self.document.position

    @property
    def part(self) -> Part:
        return self.editor.drawing.part

    # Doubts

    @property
    def doubts(self) -> frozenset[Doubt]:
        parts = parts_of(self.position.rules)
        return frozenset(doubt for doubt in self._doubts if doubt.part in parts)

    @property
    def uncertain(self) -> frozenset[Cell]:
        """The cells whose digit is in doubt, or whether it is a clue."""
        return frozenset(doubt.cell for doubt in self._doubts if doubt.is_of_digit)

    @property
    def doubt(self) -> Doubt | None:
        """The one that Enter would confirm."""
        is_busy = self.editor.selection or self.editor.drawing.open_cells
        is_here = self._place in self._doubts and self._place.part is self.part
        return self._place if is_here and not is_busy else None

    def next_doubt(self, *, forwards: bool = True) -> Doubt | None:
        if forwards:
            return min((each for each in self.doubts if each > self._place), default=None)
        return max((each for each in self.doubts if each < self._place), default=None)

    def visit(self, doubt: Doubt | None) -> None:
        if doubt:
            self.editor.selection, self._is_part_chosen = frozenset(), False
            self.editor.drawing.let_go()
            self.move_to(max(doubt.cell, 0))
            self._place = doubt
            self._turn_to(doubt.part)

    def move_to(self, cell: Cell) -> None:
        self.editor.move_to(cell)
        if self.editor.selection or self.editor.drawing.open_cells:
            return
        here = [each for each in self.doubts if cell in each.cells]
        if self._is_part_chosen:
            here = [each for each in here if each.part is self.part]
        self._selection_start = cell
        self._place = min(here, key=lambda each: each.about, default=Doubt(cell, About.CAUTION))
        if not self._is_part_chosen:
            self._turn_to(self._place.part if here else self._usual_part)

    def confirm(self) -> bool:
        """Enter. Returns whether it has gone on to the next doubt, or would have."""
        editor, drawing = self.editor, self.editor.drawing
        if doubt := self.doubt:
            self._change(self.position, [doubt])
        elif not drawing.is_active:
            self._change(self.position, self._of_digits(editor.selection))
        elif editor.selection or drawing.open_cells or self._is_part_chosen:
            is_drag = editor.selection and self.part is Part.REGIONS  # which has a direction
            kind = CommandKind.CLICK if is_drag else CommandKind.NEXT_ROW
            self.draw(Command(kind, cell=self._selection_start))
            if drawing.open_cells or (self._is_part_chosen and self._has_more_to_draw):
                return False
        editor.selection = frozenset()
        self.visit(self.next_doubt() or min(self.doubts, default=None))
        return True

    def _of_digits(self, cells: Collection[Cell]) -> list[Doubt]:
        return [doubt for doubt in self._doubts if doubt.is_of_digit and doubt.cell in cells]

    def _of_kinds(self, cells: Collection[Cell]) -> list[Doubt]:
        return [doubt for doubt in self._of_digits(cells) if doubt.about is About.KIND]

    # Cages and regions

    def choose_part(self, part: Part) -> None:
        self.editor.selection, self._usual_part = frozenset(), part
        self._is_part_chosen = True
        if part is Part.CLUES:
            self._turn_to(part)
        else:
            self.editor.drawing.choose(part)
        self.move_to(self.editor.cursor)

    def is_for_drawing(self, command: Command) -> bool:
        """Regions have no use for a digit, so beside a doubted wall it still goes in the cell."""
        if self.part is Part.REGIONS and command.kind in DIGIT_KINDS:
            return False
        return (
            self.part is not Part.CLUES and command.kind in DRAWING_KINDS and not command.is_value
        )

    def draw(self, command: Command) -> EditOutcome | None:
        editor, before, part = self.editor, self._state, self.part
        cursor, selection, index = editor.cursor, editor.selection, self.document.history.index
        outcome = editor.perform(command)
        old, new = before.position.rules, self.position.rules
        doubts = {doubt.redrawn(old, new) for doubt in self._doubts}
        if part is Part.CAGES and command.kind is not CommandKind.STEP and not editor.selection:
            # What was typed or selected is settled, even if it was read just so.
            typed = editor.drawing.open_cells if command.kind in DIGIT_KINDS else ()
            looked_at = {About.SUM: {*typed}, About.CAGE_LINE: selection}
            doubts = {
                doubt
                for doubt in doubts
                if doubt and looked_at.get(doubt.about, set()).isdisjoint(doubt.cells)
            }
        self._doubts = frozenset(filter(None, doubts))
        is_same_step = old is not new and self.document.history.index <= index
        if self._state != before and not is_same_step:
            self._remember(before)
        if self.part is not part:  # the regions are finished
            self._usual_part = self.part
        if editor.cursor != cursor and command.kind is CommandKind.STEP:
            self.move_to(editor.cursor)
        return outcome

    @property
    def _has_more_to_draw(self) -> bool:
        return self.editor.drawing.is_midway or self.editor.drawing.lacks_cages

    def _likeliest_part(self) -> Part:
        rules = self.position.rules
        if shapes.without_a_region(rules):
            return Part.REGIONS
        has_digits = any(self.position.digits)
        return Part.CAGES if rules.is_killer and not (rules.cages and has_digits) else Part.CLUES

    def _turn_to(self, part: Part) -> None:
        """The cursor stays."""
        cursor = self.editor.cursor
        self.editor.drawing.choose(part)
        self.editor.typing.move_to(cursor)

    # Digits

    def write(self, cell: Cell, digit: int, *, are_clues_sound: bool) -> None:
        """Replace a clue with a clue, and an answer with an answer.

        A digit in a blank cell is a clue, unless the clues already have one solution and the
        picture has answers. Then it is more likely an answer that the scan missed.
        """
        givens, entries = self.position.givens, self.position.entries
        was_missed_answer = not givens[cell] and are_clues_sound and any(entries)
        position = _blanked(self.position, [cell])
        position = position._replace(givens=with_cells(givens, {cell: digit}))
        if entries[cell] or was_missed_answer:
            position = moves.switch_kinds(position, [cell])
        self._change(position, self._of_digits([cell]))

    def blank(self, cells: Collection[Cell]) -> None:
        self._change(_blanked(self.position, cells), self._of_digits(cells))

    # Clues and answers

    def switch_kind(self, cells: Collection[Cell]) -> None:
        """Whoever switches one cell has looked at its digit, but not so with several."""
        settled = self._of_digits(cells) if len(cells) == 1 else self._of_kinds(cells)
        self._change(moves.switch_kinds(self.position, cells), settled)

    def make_all_clues(self) -> None:
        position = self.position
        clues = position._replace(givens=position.digits, entries=position.rules.empty_grid)
        self._change(clues, self._of_kinds(position.rules.cells))

    def swap_kinds(self) -> None:
        """A cell that might belong to either group still might, so every doubt stays."""
        self._change(moves.switch_kinds(self.position, self.position.rules.cells))

    # Pencil marks

    def toggle_mark(self, cells: Collection[Cell], digit: int) -> None:
        """Taking out a mark mends the copy. It does not claim that the candidate is ruled out."""
        marked = marking.toggle_marks(self.position, cells, digit)
        self._change(marked._replace(eliminated=self.position.eliminated))

    def erase_marks(self) -> None:
        self._change(marks.erase_marks(self.position))

    # Rules

    def set_rules(self, rules: Rules) -> None:
        """Cages or regions that are yet to be drawn are those that the grid last had, if any."""
        now = self.position.rules
        earlier = [now, *(step.position.rules for step in reversed(self._past))]
        if rules.regions and not rules.boxes + rules.wrong_regions:
            drawn = (each for each in earlier if each.regions)
            rules = rules.with_regions(next(drawn, rules).regions)
        if rules.is_killer and not rules.cages:
            rules = rules.with_cages(
                next((each for each in earlier if each.is_killer), rules).cages
            )
        self._change(moves.set_rules(self.position, rules))
        if parts_of(rules) != parts_of(now):
            self.choose_part(self._likeliest_part())
            self._is_part_chosen = self._has_more_to_draw
            self.move_to(self.editor.cursor)

    def drop_doubts(self, reread: Position, still_uncertain: Collection[Cell]) -> None:
        """Of cells that a reading under the present rules agrees on, and is sure of.

        It completes the change of rules, so it is no undo step of its own.
        """
        if reread.rules is self.position.rules:
            sure = self.uncertain - {*still_uncertain, *reread.cells_differing_from(self.position)}
            self._doubts = self._doubts.difference(self._of_digits(sure))

    # Undo

    @property
    def can_undo(self) -> bool:
        return bool(self._past)

    @property
    def can_redo(self) -> bool:
        return bool(self._future)

    def undo(self) -> None:
        self._step(self._past, self._future)

    def redo(self) -> None:
        self._step(self._future, self._past)

    @property
    def _state(self) -> _Snapshot:
        return _Snapshot(self.position, self._doubts)

    def _change(self, position: Position, settled: Iterable[Doubt] = ()) -> None:
        state = _Snapshot(position, self._doubts.difference(settled))
        if state != self._state:
            self._remember(self._state)
            self._enter(state)

    def _remember(self, state: _Snapshot) -> None:
        self._past.append(state)
        self._future.clear()

    def _step(self, source: list[_Snapshot], destination: list[_Snapshot]) -> None:
        """The cursor goes to a doubt that comes back, or else to the one thing that changed."""
        if not source:
            return
        before, after = self._state, source.pop()
        destination.append(before)
        self._enter(after)
        old, new = before.position.rules, after.position.rules
        cells = [*after.position.cells_differing_from(before.position)] if old is new else []
        if parts_of(old) != parts_of(new):
            self._usual_part, self._is_part_chosen = self._likeliest_part(), False
            self.move_to(self.editor.cursor)
        elif restored := self.doubts - before.doubts:
            self.visit(min(restored))
        elif len(cells := cells or shapes.redrawn_cells(old, new)[:1]) == 1:
            self.move_to(cells[0])

    def _enter(self, state: _Snapshot) -> None:
        self._doubts = state.doubts  # first, for the document's listeners
        self.document.apply(state.position)


def _blanked(position: Position, cells: Iterable[Cell]) -> Position:
    blanks = dict.fromkeys(cells, 0)
    return position._replace(
        givens=with_cells(position.givens, blanks),
        entries=with_cells(position.entries, blanks),
        marks=with_cells(position.marks, blanks),
    )
