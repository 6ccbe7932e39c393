"""Neighbouring rows as grids. Only counting decides what is a title, a header or a rule."""

import re
from collections.abc import Sequence

from sudoku_gui.core.digits import mask_of
from sudoku_gui.editing.position import Position
from sudoku_gui.formats.errors import ReadError
from sudoku_gui.formats.puzzle import Puzzle
from sudoku_gui.formats.readers import refusals
from sudoku_gui.formats.readers.cells import BLANKS, SYMBOL, Results, grid_of
from sudoku_gui.formats.readers.headings import titled
from sudoku_gui.formats.readers.lines import clean, plain
from sudoku_gui.formats.readers.rows import CANDIDATES, Row
from sudoku_gui.i18n import _

_COUNTING = ("123456789", "012345678")
_FRAME_PLACES = {11: (3, 7), 13: (0, 4, 8, 12)}
_NUMBER = re.compile(r"\W*[0-9]{1,6}(?:[./][0-9]{1,4})?\W?")


def read_block(rows: list[Row], headings: list[str]) -> Results:
    rows = _without_rules(rows)
    while rows and not _is_whole(rows) and _is_a_title(rows[0], rows[1:]):
        headings, rows = [*headings, rows[0].text], rows[1:]
    if len(rows) % 9 == 1 and (rows[-1].is_a_date or _is_a_header(rows[-1], rows)):
        rows = rows[:-1]
    if len(rows) % 9 == 1 and _is_a_header(rows[0], rows):
        rows = rows[1:]
    if not rows or (len(rows) == 1 and rows[0].cells in ("...", "*", "-", "?")):  # punctuation
        return
    size = _rows_per_puzzle(rows)
    for start in range(0, len(rows), size):
        yield _puzzle(rows[start : start + size], [] if start else headings)


def is_only_a_title(rows: list[Row]) -> bool:
    """A date or a number, standing by itself."""
    return len(rows) <= 2 and all(map(_is_a_date_or_number, rows))


def _rows_per_puzzle(rows: list[Row]) -> int:
    if _is_wrapped(rows):
        return len(rows)
    if all(len(row.cells) > 27 for row in rows):  # one-line puzzles, each cut short
        return 1
    return len(rows) if len(rows) % 9 else 9


def _is_a_date_or_number(row: Row) -> bool:
    return row.is_a_date or (len(row.cells) < 8 and bool(_NUMBER.fullmatch(plain(row.text))))


def _is_whole(rows: list[Row]) -> bool:
    first = plain(rows[0].text)
    is_surely_a_date = rows[0].is_a_date and ("0" in first or "/" in first)
    return not is_surely_a_date and (len(rows) % 9 == 0 or _is_wrapped(rows))


def _is_a_title(row: Row, rest: list[Row]) -> bool:
    if row.is_a_date:
        return True
    fits = len(rest) % 9 == 0 or _is_wrapped(rest)
    return bool(rest) and fits and (_is_a_date_or_number(row) or _has_words(row))


def _has_words(row: Row) -> bool:
    return bool(row.stray) and (len(row.cells) != 9 or row.cells[0].isalpha())


def _is_a_header(row: Row, rows: list[Row]) -> bool:
    return len(rows) > 1 and row.cells in _COUNTING


def _is_wrapped(rows: list[Row]) -> bool:
    """One long line that was broken up, or a single column."""
    if len(rows) > 81:
        return False
    lengths = [len(row.cells) for row in rows]
    if lengths == [1] * 81:
        return True
    return sum(lengths) == 81 and 1 < len(rows) < 9 and min(lengths[:-1]) > 10


def _without_rules(rows: list[Row]) -> list[Row]:
    certain = [row for row in rows if not (len(row.cells) == 9 and row.may_be_a_rule)]
    if len(certain) == len(rows) or (not certain and len(rows) == 9):
        return rows
    blanks = {cell for row in certain if not row.is_a_date for cell in row.cells}
    rows = [
        row
        for row in rows
        if not row.may_be_a_rule or row.cells[0] in blanks or len(row.cells) != 9
    ]
    places = _FRAME_PLACES.get(len(rows), ())
    if places and all(rows[place].may_be_a_rule for place in places):
        return [row for place, row in enumerate(rows) if place not in places]
    return certain if len(certain) % 9 == 0 else rows


def _without_margins(rows: list[Sequence[str]]) -> list[Sequence[str]]:
    """Drop a column of row numbers, and bars that are drawn with a blank's symbol."""
    if "".join(row[0] for row in rows) in _COUNTING:
        if all(len(row) == 10 for row in rows):
            return [row[1:] for row in rows]
        if all(len(row) == 11 and row[1] == "." for row in rows):
            return [row[2:] for row in rows]
    places = _FRAME_PLACES.get(len(rows[0]), ()) if len(set(map(len, rows))) == 1 else ()
    if {row[place] for row in rows for place in places} in ({"-"}, {"*"}, {"_"}):
        return ["".join(c for place, c in enumerate(row) if place not in places) for row in rows]
    return rows


def _is_out_of_style(row: Row, others: list[Row]) -> bool:
    """The other rows are spaced or framed differently, or have another symbol for a blank."""
    blanks = {cell for other in others for cell in other.cells} & {*BLANKS, " "}
    has_other_blanks = bool(blanks) and blanks.isdisjoint(row.cells)
    return has_other_blanks or _layout(row) not in map(_layout, others)


def _layout(row: Row) -> str:
    return re.sub(SYMBOL, "0", plain(row.text).strip())


def _date_or_row(row: Row) -> ReadError:
    message = _(
        "“{text}” could be a date or a row. If it is a date, a row is missing; "
        "if it is a row, write it like the other eight."
    )
    return refusals.at_line(row.line, ReadError(message.format(text=clean(row.text))))


def _puzzle(rows: list[Row], headings: list[str]) -> Puzzle | ReadError:
    cells = _without_margins([row.cells for row in rows])
    lengths = [len(row) for row in cells]
    is_another_size = len(rows) != 9 and set(lengths) == {len(rows)}
    for row in rows:
        if row.stray and not is_another_size:
            return refusals.at_line(row.line, refusals.not_a_cell(row.stray))
    if lengths != [9] * 9 and not _is_wrapped(rows):
        odd = (row for row, length in zip(rows, lengths, strict=True) if length != 9)
        return refusals.at_line(next(odd, rows[0]).line, refusals.wrong_shape(lengths))
    for edge, others in ((rows[0], rows[1:]), (rows[-1], rows[:-1])):
        if len(rows) == 9 and edge.is_a_date and _is_out_of_style(edge, others):
            return _date_or_row(edge)
    words = [cell for row in cells for cell in row]
    if len(symbols := "".join(words)) == 81:
        return titled(Position(grid_of(symbols.replace(" ", "."))), headings)
    if len(words) == 81 and all(map(CANDIDATES.fullmatch, words)):
        return titled(_pencilled(words), headings)
    # Beside blanks, "12" is more likely a missing space than two pencil marks.
    line, word = next((row.line, word) for row in rows for word in row.cells if len(word) > 1)
    return refusals.at_line(line, refusals.not_a_cell(word))


def _pencilled(words: list[str]) -> Position:
    """Forum and SudoCue grids: ``5`` is a clue, ``u5`` an answer and ``679`` pencil marks."""
    return Position(
        tuple(int(word) if len(word) == 1 else 0 for word in words),
        tuple(int(word[1]) if word[0] == "u" else 0 for word in words),
        tuple(mask_of(map(int, word)) if word[1:] and word[0] != "u" else 0 for word in words),
    )
