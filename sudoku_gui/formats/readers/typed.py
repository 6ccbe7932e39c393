"""Plain text: puzzles on one line or in rows, among titles, frames and notes."""

import re
from collections.abc import Iterable, Iterator
from itertools import chain

from sudoku_gui.core.grid import count_filled
from sudoku_gui.core.solver import FEWEST_CLUES
from sudoku_gui.formats.errors import ReadError
from sudoku_gui.formats.puzzle import Puzzle
from sudoku_gui.formats.readers import refusals
from sudoku_gui.formats.readers.blocks import is_only_a_title, read_block
from sudoku_gui.formats.readers.cells import SYMBOL, Results
from sudoku_gui.formats.readers.headings import COLUMN_NAMES, TitleColumn, find_title_column, titled
from sudoku_gui.formats.readers.lines import PATIENCE, clean, numbered
from sudoku_gui.formats.readers.one_line import completes, read_line
from sudoku_gui.formats.readers.rows import Row, read_row
from sudoku_gui.i18n import _

_REMARK = re.compile(r"\s*(#|//|;|%|```|\[)|.*:")
_SOLUTION = re.compile(r"(?i)\W*(solution|answer|答案)")
_BARE = re.compile(f"{SYMBOL}+")
_MOST_HEADINGS = 20


def read_typed(text: str) -> Results:
    return read_lines(numbered(text))


def read_lines(lines: Iterable[tuple[int, str]]) -> Results:
    return _without_solutions(_Scanner().read(lines))


def _without_solutions(results: Results) -> Results:
    """qqwing follows every puzzle with its solution, so the first pair shows whether they pair."""
    previous, paired = None, False
    for index, result in enumerate(results):
        puzzle = result if isinstance(result, Puzzle) else None
        if (
            puzzle
            and previous
            and completes(puzzle.position.givens, previous.position.givens)
            and count_filled(previous.position.givens) >= FEWEST_CLUES
            and (paired or index == 1 or _SOLUTION.match(puzzle.title))
        ):
            previous, paired = None, True
            continue
        previous = puzzle
        yield result


class _Scanner:
    """Gathers rows until something shows where their grid ends."""

    def __init__(self) -> None:
        self._headings: list[str] = []
        self._paragraphs: list[list[Row]] = []
        self._gap = 0  # blank lines between the bands of the grid in hand
        self._after_one_liner = False
        self._has_titles = False
        self._title_column: TitleColumn | None = None

    def read(self, lines: Iterable[tuple[int, str]]) -> Results:
        previous = idle = 0
        for number, line in _unwrapped(lines):
            idle += 1
            if idle > PATIENCE:
                message = _(
                    "Gave up at line {line}: no puzzle ends in the {count} lines before it."
                )
                raise ReadError(message.format(line=number, count=PATIENCE))
            if not line.isspace():
                for result in self._take(number, line, gap=number - previous - 1):
                    idle = 0
                    yield result
                previous = number
        yield from self._finish()

    def _take(self, number: int, line: str, gap: int) -> Results:
        results: list[Puzzle | ReadError]
        try:
            results = [self._named(puzzle, line) for puzzle in read_line(line)]
        except ReadError as fault:
            results = [refusals.at_line(number, fault)]
        if results:
            yield from self._finish()
            self._has_titles = self._has_titles and not self._after_one_liner
            yield from map(self._headed, results)
            self._after_one_liner = True
        elif row := read_row(number, line):
            yield from self._add(row, gap)
        else:
            yield from self._finish()
            yield from self._note(number, line, gap)

    def _named(self, puzzle: Puzzle, line: str) -> Puzzle:
        column = self._title_column
        return puzzle._replace(title=column.title_in(line)) if column else puzzle

    def _headed(self, result: Puzzle | ReadError) -> Puzzle | ReadError:
        headings, self._headings = self._headings, []
        if not headings or isinstance(result, ReadError):
            return result
        above = titled(result.position, headings)
        return above._replace(title=result.title, source=above.title) if result.title else above

    def _note(self, number: int, line: str, gap: int) -> Results:
        """Words are a title, except in the thick of a list whose puzzles have none."""
        if COLUMN_NAMES.search(line):
            self._title_column = find_title_column(line)
        elif not _REMARK.match(line):
            if self._after_one_liner and not self._has_titles and not gap:
                message = _("“{text}” is not a puzzle.").format(text=clean(line, limit=40))
                yield refusals.at_line(number, ReadError(message))
                return
            self._has_titles = True
        self._after_one_liner = False
        self._headings = [*self._headings[1 - _MOST_HEADINGS :], line]

    def _add(self, row: Row, gap: int) -> Results:
        if gap and self._paragraphs and self._paragraphs[-1]:
            yield from self._end_paragraph(gap)
        if row.cells:
            self._paragraphs = self._paragraphs or [[]]
            self._paragraphs[-1].append(row)

    def _end_paragraph(self, gap: int) -> Results:
        """Blank lines part grids, but also the bands or rows of one grid."""
        if len(self._paragraphs[-1]) >= 9 or 0 < self._gap < gap or self._is_only_a_title():
            yield from self._finish()
        else:
            self._gap = self._gap or gap
            self._paragraphs.append([])

    def _is_only_a_title(self) -> bool:
        first, *others = self._paragraphs[:2]
        return not others and is_only_a_title(first) and not self._after_one_liner

    def _finish(self) -> Results:
        if not self._paragraphs:
            return
        if self._is_only_a_title():
            self._headings += [row.text for row in self._paragraphs.pop()]
            return
        *before, last = self._paragraphs
        blocks = [[*chain(*before)], last] if len(last) >= 9 else [[*chain(*before, last)]]
        self._paragraphs, self._gap = [], 0
        for rows in blocks:
            for result in read_block(rows, self._headings):
                self._headings, self._after_one_liner = [], False
                yield result


def _unwrapped(lines: Iterable[tuple[int, str]]) -> Iterator[tuple[int, str]]:
    """Rejoin 81 characters that a terminal or a mail program broke near their end."""
    held = None
    for number, line in lines:
        if held:
            rest = line.strip()
            if number == held[0] + 1 and len(held[1] + rest) == 81 and _BARE.fullmatch(rest):
                yield held[0], held[1] + rest
                held = None
                continue
            yield held
            held = None
        if 60 <= len(line.strip()) <= 80 and _BARE.fullmatch(line.strip()):
            held = number, line.strip()
        else:
            yield number, line
    if held:
        yield held
