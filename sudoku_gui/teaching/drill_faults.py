"""What can be amiss with a try at a drill, with its evidence and no prose."""

from enum import IntEnum, auto
from typing import NamedTuple

from sudoku_gui.core.geometry import Cell, Unit
from sudoku_gui.core.overlay import Spot


class Flaw(IntEnum):
    """Among a pattern's flaws, a later one means that the try came nearer."""

    # No mistakes: the try is unfinished, or it is true but not what was asked for.
    CELL_COUNT = auto()
    DIGIT_COUNT = auto()
    FILLED_CELL = auto()
    NO_SUCH_CANDIDATE = auto()
    MORE_TO_REMOVE = auto()
    OTHER_SINGLE = auto()
    REMOVES_NOTHING = auto()
    # In a single
    BLOCKED = auto()
    NOT_LAST_CELL = auto()
    NOT_ONLY_PLACE = auto()
    # In a pattern
    LACKS_DIGIT = auto()
    NO_SHARED_UNIT = auto()
    WRONG_SHAPE = auto()
    CANDIDATE_COUNT = auto()
    NO_PIVOT = auto()
    WING_DIGITS = auto()
    NO_LINK = auto()
    NOT_SHARED_DIGIT = auto()
    OTHER_DIGITS = auto()
    OTHER_PLACES = auto()
    NO_FIN = auto()
    FINS_APART = auto()
    # In a removal
    PART_OF_PATTERN = auto()
    FOREIGN_DIGIT = auto()
    OUTSIDE_CELLS = auto()
    OUTSIDE_COVER = auto()
    UNSEEN = auto()

    @property
    def is_mistake(self) -> bool:
        return self >= Flaw.BLOCKED


class Fault(NamedTuple):
    flaw: Flaw
    cells: tuple[Cell, ...] = ()  # those of the learner's that it is about
    digits: tuple[int, ...] = ()
    evidence: tuple[Spot, ...] = ()  # what the learner overlooked
    units: tuple[Unit, ...] = ()
