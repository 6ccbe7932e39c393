"""What each key does in each mode, and where the cursor goes next."""

from collections.abc import Collection, Sequence

from sudoku_gui.core.digits import DIGITS_IN
from sudoku_gui.core.geometry import Cell
from sudoku_gui.core.rules import Rules
from sudoku_gui.editing import moves
from sudoku_gui.editing.commands import Command, CommandKind, EditOutcome, EntryMethod
from sudoku_gui.editing.document import Change, Document
from sudoku_gui.editing.drawing import Drawing
from sudoku_gui.editing.history import Mode
from sudoku_gui.editing.marking import COLOURS, InputMode, erase, toggle_colour, toggle_marks
from sudoku_gui.editing.moves import transpose
from sudoku_gui.editing.pen_keys import DRAWING_KINDS
from sudoku_gui.editing.position import CANDIDATES, CORNER_MARKS
from sudoku_gui.editing.typed_keys import TypedKeys, shifted
from sudoku_gui.editing.typing_cursor import TypingCursor
from sudoku_gui.editing.zeros import (
    TypedZeros,
    shifted_zeros,
    transposed_zeros,
    with_zeros,
    with_zeros_noted,
)

_WRITING = (CommandKind.DIGIT, CommandKind.CORNER_MARK, CommandKind.BLANK)
_TYPING = (*_WRITING, CommandKind.BACKSPACE, CommandKind.NEXT_ROW)
_REARRANGING = (
    CommandKind.SHIFT_RIGHT,
    CommandKind.SHIFT_LEFT,
    CommandKind.SHIFT_ALL_RIGHT,
    CommandKind.SHIFT_ALL_LEFT,
    CommandKind.INSERT_ROW,
    CommandKind.DELETE_ROW,
    CommandKind.TRANSPOSE,
)
_MARKING = {
    InputMode.PENCIL: CommandKind.MARK,
    InputMode.CORNER: CommandKind.CORNER_MARK,
    InputMode.COLOUR: CommandKind.COLOUR,
}


class Editor:
    def __init__(self, document: Document, cursor: Cell = 0) -> None:
        self.document = document
        self.typing = TypingCursor(document.rules.size, cursor)
        self.drawing = Drawing(document, self.typing)
        self.keys = TypedKeys(document)
        self.zeros = TypedZeros(document)
        self.selection: frozenset[Cell] = frozenset()  # empty unless several cells are selected
        self.input_mode = InputMode.ANSWER
        self.is_digit_first = False  # a digit is chosen, and then a click or Enter writes it
        self.chosen_digit = 0
        self.filters_pairs = False  # the cells with two pencil marks are highlighted
        self.is_typing_clues = False  # clues are being typed, and the end is not reached
        self.types_answers = False  # in Enter clues, a plain digit is an answer
        self.has_copied = False  # from paper, so the history does not show the order of solving
        self.typed_on_clues: dict[Cell, int] = {}  # while answers were last copied
        self._typed_in_game: set[Cell] = set()  # answers written in this visit to Enter clues
        document.listeners.append(self._follow_change)

    @property
    def cursor(self) -> Cell:
        return self.typing.cell

    @property
    def _rules(self) -> Rules:
        return self.document.rules

    @property
    def selected_cells(self) -> frozenset[Cell]:
        return self.selection or frozenset({self.cursor})

    @property
    def entry_method(self) -> EntryMethod:
        """The choices made for solving are kept meanwhile, but do not apply to clues."""
        if self.document.mode is Mode.CLUES:
            return EntryMethod(types_answers=self.types_answers, part=self.drawing.part)
        digit = 0 if self._lacks_colour(self.chosen_digit) else self.chosen_digit
        return EntryMethod(self.input_mode, self.is_digit_first, digit, self.filters_pairs)

    def _lacks_colour(self, digit: int) -> bool:
        return self.input_mode is InputMode.COLOUR and digit not in COLOURS

    def visit(self, cells: Sequence[Cell]) -> None:
        """Put the cursor on the first of these cells, and let typing advance through the rest."""
        self.typing.visit(cells)

    @property
    def mismatches(self) -> dict[Cell, int]:
        """Digits copied from paper that differ from the clues in their cells."""
        return self.document.position.clues_contradicted_by(self.typed_on_clues)

    def move_to(self, cell: Cell) -> None:
        if cell != self.cursor:
            self.typing.move_to(cell)
            self.drawing.interrupt()

    def perform(self, command: Command) -> EditOutcome | None:
        if self._is_for_drawing(command):
            before, outcome = self._rules, self.drawing.perform(command, self.selection)
            self.is_typing_clues = outcome is EditOutcome.REGIONS_DONE and self._are_clues_next()
            if command.kind is not CommandKind.CLICK or self._rules is not before:
                self.selection = frozenset()
            return outcome
        self.drawing.interrupt()
        if command.digit > self._rules.size:
            return EditOutcome.DIGIT_TOO_LARGE
        is_in_clues = self.document.mode is Mode.CLUES
        if command.is_value or not (is_in_clues and command.kind in _TYPING):
            self.typing.interrupt()
        if command.kind in (CommandKind.UNDO, CommandKind.REDO):
            self._undo_or_redo(redo=command.kind is CommandKind.REDO)
            return None
        return self._edit_clues(command) if is_in_clues else self._solve(command)

    def reuse_regions(self, regions: tuple[int, ...]) -> None:
        self.drawing.reuse_regions(regions)
        self.is_typing_clues = self._are_clues_next()

    def _are_clues_next(self) -> bool:
        return not (self.drawing.is_active or any(self.document.position.givens))

    def _is_for_drawing(self, command: Command) -> bool:
        """Backspace also takes back the key that finished the regions, and so began the clues."""
        if command.kind is CommandKind.BACKSPACE and self.drawing.can_take_back:
            return True
        return self.drawing.is_active and command.kind in DRAWING_KINDS and not command.is_value

    def _follow_change(self, _change: Change) -> None:
        """Whoever comes back to Enter clues means to correct a clue."""
        if self.document.mode is Mode.SOLVE:
            self.types_answers = False
            self._typed_in_game.clear()

    def _undo_or_redo(self, *, redo: bool) -> None:
        """Undo or redo, and put the cursor where typing would carry on."""
        before = self.document.position
        (self.document.redo if redo else self.document.undo)()
        after = self.document.position
        if after is not before:
            self.drawing.follow_history(before.rules, redo=redo)
        if after.overflow != before.overflow and after.digits == before.digits:
            self.typing.move_to(self._rules.last_cell)
            self.typing.advance()
        elif (cell := moves.cell_of_move(before, after)) is not None:
            self.typing.move_to(cell)
            if (
                redo
                and self.document.mode is Mode.CLUES
                and (after.digit(cell) or any(after.zeros[cell : cell + 1]))
            ):
                self.typing.advance()

    # Enter clues

    def _edit_clues(self, command: Command) -> EditOutcome | None:
        position, typing = self.document.position, self.typing
        match command.kind:
            case kind if kind in _WRITING:
                is_switched = self.types_answers and not command.is_value
                is_answer = is_switched or kind is CommandKind.CORNER_MARK
                zero = 0 if self._rules.is_killer else command.zero  # whose 0 is only for sums
                zero = -abs(zero) if is_answer else zero
                return self._type(-command.digit if is_answer else command.digit, zero)
            case CommandKind.BACKSPACE if position.overflow and typing.is_on_last_cell:
                kept = self.keys.read()[:-1]
                self.document.apply(
                    with_zeros(self.keys.written(kept), position.zeros[: len(kept)])
                )
                typing.advance()
            case CommandKind.BACKSPACE:
                is_filled = position.givens[self.cursor] or self._is_typed_answer(self.cursor)
                typing.step_back(is_filled=bool(is_filled))
                self._blank([self.cursor])
            case CommandKind.DELETE:
                self._blank(self.selected_cells)
                if any(self.document.position.entries[cell] for cell in self.selected_cells):
                    return EditOutcome.ANSWER_IS_KEPT
            case CommandKind.NEXT_ROW:
                typing.next_row()
            case CommandKind.SWITCH_KIND:
                return self._switch_kinds()
            case kind if kind in _REARRANGING:
                self.is_typing_clues = False
                return self._rearrange(kind)
        return None

    def _type(self, key: int, zero: int) -> EditOutcome | None:
        """As in ``Keys``, an answer is negative."""
        position, cell = self.document.position, self.cursor
        if self.typing.is_past_end:
            if len(position.overflow) == len(position.givens):
                return EditOutcome.TOO_FAR_PAST_END
            keys = self.keys.read()
            longer = with_zeros(self.keys.written((*keys, key)), position.zeros)
            self.document.apply(with_zeros_noted(longer, {len(keys): zero}))
            return EditOutcome.KEPT_PAST_END
        is_last = self.typing.is_on_last_cell
        self.is_typing_clues = not (is_last or any(position.givens[cell + 1 :]))
        covers_answer = key > 0 and position.entries[cell] and not self._is_typed_answer(cell)
        if key:
            with_clue = moves.set_clues(with_zeros_noted(position, {cell: 0}), {cell: max(key, 0)})
            self.document.apply(moves.set_answers(with_clue, {cell: max(-key, 0)}))
        else:
            self._blank([cell], zero)
        if key < 0:
            self._typed_in_game.add(cell)
        self.typing.advance()
        if covers_answer:
            return EditOutcome.ANSWER_COVERED
        return EditOutcome.LAST_CELL_TYPED if is_last else None

    def _is_typed_answer(self, cell: Cell) -> bool:
        """One that was written in Solve is not erased from here."""
        is_answer = bool(self.document.position.entries[cell])
        return is_answer and (cell in self._typed_in_game or self.keys.includes_answers)

    def _blank(self, cells: Collection[Cell], zero: int = 0) -> None:
        answers = dict.fromkeys(filter(self._is_typed_answer, cells), 0)
        position = moves.set_clues(self.document.position, dict.fromkeys(cells, 0))
        position = with_zeros_noted(position, dict.fromkeys(cells, zero))
        self.document.apply(moves.set_answers(position, answers))

    def _switch_kinds(self) -> EditOutcome:
        position, cells = self.document.position, self.selected_cells
        clues = [cell for cell in cells if position.givens[cell]]
        self._typed_in_game.update(clues)
        self.document.apply(moves.switch_kinds(position, cells))
        if any(position.entries[cell] for cell in cells):
            return EditOutcome.KINDS_SWAPPED if clues else EditOutcome.MADE_CLUES
        return EditOutcome.MADE_ANSWERS if clues else EditOutcome.NOTHING_TO_SWITCH

    def _rearrange(self, kind: CommandKind) -> EditOutcome | None:
        before, cell, size = self.document.position, self.cursor, self._rules.size
        if kind is CommandKind.TRANSPOSE:
            self.document.apply(with_zeros(transpose(before), transposed_zeros(before)))
            self._typed_in_game.clear()
            return None
        row_start, end = cell - self._rules.column_of[cell], len(before.givens)
        start, stop, places = {
            CommandKind.SHIFT_RIGHT: (cell, row_start + size, 1),
            CommandKind.SHIFT_LEFT: (cell, row_start + size, -1),
            CommandKind.SHIFT_ALL_RIGHT: (cell, end, 1),
            CommandKind.SHIFT_ALL_LEFT: (cell, end, -1),
            CommandKind.INSERT_ROW: (row_start, end, size),
            CommandKind.DELETE_ROW: (row_start, end, -size),
        }[kind]
        keys, is_game = self.keys.read(), not self.keys.includes_answers
        if (moved := shifted(keys, end, start, stop, places)) is None:
            return EditOutcome.TOO_FAR_PAST_END
        zeros = shifted_zeros(before, start, stop, places)
        self.document.apply(with_zeros(self.keys.written(moved), zeros))
        if kind is CommandKind.INSERT_ROW:
            self.typing.move_to(row_start)
        is_pushed = places > 0 and any(keys[stop - places : stop])
        if is_game and moves.covers_an_answer(before, self.document.position):
            is_clue_lost = is_pushed and stop != end
            return EditOutcome.CLUE_AND_ANSWER_LOST if is_clue_lost else EditOutcome.ANSWER_COVERED
        if is_pushed:
            return EditOutcome.PUSHED_PAST_END if stop == end else EditOutcome.DIGIT_PUSHED_OUT
        return None

    # Solve

    def _solve(self, command: Command) -> EditOutcome | None:
        position, digit = self.document.position, command.digit
        match command.kind:
            case CommandKind.TOGGLE_PENCIL:
                was_on = self.input_mode is InputMode.PENCIL
                self.input_mode = InputMode.ANSWER if was_on else InputMode.PENCIL
            case CommandKind.SWITCH_KIND:
                return EditOutcome.KINDS_ARE_LOCKED
            case CommandKind.DIGIT if command.is_value:
                return self._write(CommandKind.DIGIT, digit)
            case CommandKind.DOUBLE_CLICK if self.is_free_for_double_click:
                return self._take_lone_mark()
            case CommandKind.DIGIT if self._lacks_colour(digit):
                return EditOutcome.NO_SUCH_COLOUR
            case CommandKind.DIGIT if self.is_digit_first:
                self.chosen_digit = 0 if digit == self.chosen_digit else digit
            case CommandKind.CLICK | CommandKind.NEXT_ROW if self.is_digit_first:
                return self._use_chosen_digit()
            case CommandKind.DIGIT:
                return self._write(_MARKING.get(self.input_mode, command.kind), digit)
            case CommandKind.MARK | CommandKind.CORNER_MARK | CommandKind.COLOUR:
                return self._write(command.kind, digit)
            case CommandKind.BLANK | CommandKind.BACKSPACE | CommandKind.DELETE:
                mode = InputMode.ANSWER if command.is_value else self.input_mode
                self.document.apply(erase(position, self.selected_cells, mode))
                if self.document.position is position and self._are_all_clues():
                    return EditOutcome.CLUE_IS_LOCKED
        return None

    @property
    def is_free_for_double_click(self) -> bool:
        """Under digit first, its first click has already done what was meant."""
        is_busy = self.chosen_digit or self.selection or self.document.position.digit(self.cursor)
        return self.document.mode is Mode.SOLVE and not is_busy

    def _take_lone_mark(self) -> EditOutcome | None:
        """To find the digit for a cell with no marks is help, which is not the editor's to give."""
        match DIGITS_IN[self.document.position.marks[self.cursor]]:
            case []:
                return None
            case [digit]:
                return self._write(CommandKind.DIGIT, digit)
        return EditOutcome.SEVERAL_MARKS

    def _use_chosen_digit(self) -> EditOutcome | None:
        """A digit that cannot be written over is picked up instead, and becomes the chosen one."""
        position, cell, mode = self.document.position, self.cursor, self.input_mode
        is_answering = mode is InputMode.ANSWER
        if not self.selection and mode is not InputMode.COLOUR and position.digit(cell):
            if position.givens[cell] or not (is_answering and self.chosen_digit):
                self.chosen_digit = position.digit(cell)
                return None
            if position.entries[cell] == self.chosen_digit:
                self.document.apply(moves.erase_answer(position, cell))
                return None
        if not self.chosen_digit or (is_answering and self.selection):
            return None
        return self._write(_MARKING.get(mode, CommandKind.DIGIT), self.chosen_digit)

    def _write(self, kind: CommandKind, digit: int) -> EditOutcome | None:
        """An answer goes in the current cell alone, and all else in every selected cell."""
        position, cells = self.document.position, self.selected_cells
        if kind is CommandKind.DIGIT:
            self.document.apply(moves.write_answer(position, self.cursor, digit))
            return EditOutcome.CLUE_IS_LOCKED if position.givens[self.cursor] else None
        if kind is CommandKind.COLOUR:
            if digit not in COLOURS:
                return EditOutcome.NO_SUCH_COLOUR
            self.document.apply(toggle_colour(position, cells, digit))
        elif all(map(position.digit, cells)):
            return (
                EditOutcome.CLUE_IS_LOCKED if self._are_all_clues() else EditOutcome.CELL_IS_FILLED
            )
        else:
            layer = CANDIDATES if kind is CommandKind.MARK else CORNER_MARKS
            self.document.apply(toggle_marks(position, cells, digit, layer))
        return None

    def _are_all_clues(self) -> bool:
        return all(self.document.position.givens[cell] for cell in self.selected_cells)
