"""The pen that draws a Killer's cages or a jigsaw's regions.

A cage or a region is in the position from its first key, so each step is saved and can be undone.
The pen only knows which one is still open.
"""

from collections.abc import Collection
from enum import Enum, auto
from typing import NamedTuple

from sudoku_gui.core.geometry import Cell
from sudoku_gui.core.rules import Rules
from sudoku_gui.editing import shapes
from sudoku_gui.editing.commands import Part
from sudoku_gui.editing.document import Document
from sudoku_gui.editing.moves import set_rules
from sudoku_gui.editing.typing_cursor import TypingCursor


class Stroke(Enum):
    CLOSED = auto()
    SUM = auto()  # a digit goes on with the open cage's sum
    WALK = auto()  # it begins the next cage's


class PenState(NamedTuple):
    part: Part
    stroke: Stroke = Stroke.CLOSED
    held: Cell = 0  # a cell of the open cage or region
    is_new: bool = False  # the cage was begun on one free cell, so its shape is yet to come
    skipped: frozenset[Cell] = frozenset()  # cells that were left without a cage on purpose
    deleted: frozenset[Cell] = frozenset()  # cells whose cages were removed, to be drawn again


class Pen:
    def __init__(self, document: Document, typing: TypingCursor) -> None:
        self._document, self._typing = document, typing
        self.state = PenState(Part.CLUES)
        self.is_writing = False
        self._sum_move: str | None = None  # the one that holds the open cage's sum so far

    @property
    def rules(self) -> Rules:
        return self._document.rules

    @property
    def cursor(self) -> Cell:
        return self._typing.cell

    @property
    def part(self) -> Part:
        return self.state.part

    @property
    def is_walking(self) -> bool:
        return self.state.stroke is Stroke.WALK

    @property
    def open_cells(self) -> tuple[Cell, ...]:
        is_open = self.state.stroke is not Stroke.CLOSED
        return self.group_at(self.state.held, self.rules) if is_open else ()

    def group_at(self, cell: Cell, rules: Rules) -> tuple[Cell, ...]:
        """Its cage or its region, whichever the pen draws."""
        if self.part is Part.REGIONS:
            return shapes.region_at(rules, cell)
        return rules.cage_of[cell].cells if cell in rules.cage_of else ()

    def free_cells(self) -> Collection[Cell]:
        if self.part is Part.REGIONS:
            return shapes.without_a_region(self.rules)
        return [cell for cell in shapes.uncaged(self.rules) if cell not in self.state.skipped]

    def next_part(self) -> Part:
        rules = self.rules
        if not shapes.has_all_regions(rules):
            return Part.REGIONS
        has_clues = any(self._document.position.givens)
        return Part.CAGES if rules.is_killer and not (has_clues and rules.cages) else Part.CLUES

    # Moving

    def move_to(self, cell: Cell) -> None:
        self._typing.move_to(cell)

    def hold(self, stroke: Stroke, *, is_new: bool = False) -> None:
        self.state = self.state._replace(stroke=stroke, held=self.cursor, is_new=is_new)

    def close(self) -> None:
        """And go on to the first cell that is free."""
        self.move_to(min(self.free_cells(), default=self.cursor))
        self.hold(Stroke.CLOSED)

    def take_up(self, part: Part) -> None:
        """With nothing open, and the cursor where it is."""
        self.state = PenState(part, skipped=self.state.skipped, deleted=self.state.deleted)

    def begin_next_part(self) -> None:
        self.state = PenState(part := self.next_part())
        self.move_to(0 if part is Part.CLUES else min(self.free_cells(), default=0))

    # Writing

    def write(self, rules: Rules, *, amends: bool = False) -> None:
        self.is_writing = True
        try:
            if amends and rules is not self.rules:
                self._document.amend(lambda position: set_rules(position, rules))
            else:
                self._document.apply(set_rules(self._document.position, rules))
        finally:
            self.is_writing = False

    def write_sum(self, rules: Rules, *, goes_on: bool = False) -> None:
        """The keys of one sum are one undo step."""
        history = self._document.history
        amends = goes_on and history.moves[history.index] is self._sum_move
        start = history.index - amends
        self.write(rules, amends=amends)
        self._sum_move = history.moves[history.index] if history.index > start else None
