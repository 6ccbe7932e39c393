"""What a format has room for, and sentences on what an export left out."""

from collections.abc import Sequence
from enum import Flag, auto

from sudoku_gui.formats.puzzle import Puzzle
from sudoku_gui.i18n import N_, _


class Part(Flag):
    """What a puzzle may have beside its clues."""

    NOTHING = 0
    ANSWERS = auto()
    MARKS = auto()
    COVERED_MARKS = auto()  # under a digit; they come back when it is erased
    TITLE = auto()
    SOURCE = auto()
    EVERYTHING = ANSWERS | MARKS | COVERED_MARKS | TITLE | SOURCE


_SENTENCES = {
    Part.ANSWERS: N_("Answers were left out: this format has no room for them."),
    Part.MARKS: N_("Pencil marks were left out: this format has no room for them."),
    Part.COVERED_MARKS: N_("Pencil marks that are hidden under a digit were left out."),
    Part.TITLE: N_("Titles were left out: this format has no room for them."),
    Part.SOURCE: N_("Sources and notes were left out: this format has no room for them."),
}


def loss_sentences(puzzles: Sequence[Puzzle], kept: Part) -> list[str]:
    lost = [part for part in _SENTENCES if part not in kept and _is_in_any(part, puzzles)]
    if Part.MARKS in lost and Part.COVERED_MARKS in lost:
        lost.remove(Part.COVERED_MARKS)
    return [_(_SENTENCES[part]) for part in lost]


def _is_in_any(part: Part, puzzles: Sequence[Puzzle]) -> bool:
    match part:
        case Part.ANSWERS:
            return any(any(puzzle.position.entries) for puzzle in puzzles)
        case Part.TITLE:
            return any(puzzle.title for puzzle in puzzles)
        case Part.SOURCE:
            return any(puzzle.source for puzzle in puzzles)
    marked = (puzzle.position for puzzle in puzzles if any(puzzle.position.marks))
    return any(
        mask and bool(digit) == (part is Part.COVERED_MARKS)
        for position in marked
        for mask, digit in zip(position.marks, position.digits, strict=True)
    )
