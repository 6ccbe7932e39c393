"""A grid out of parsed JSON or a program's list."""

from sudoku_gui.core.grid import Grid, in_rows
from sudoku_gui.formats.readers import refusals
from sudoku_gui.formats.readers.cells import digit_of, grid_of, grid_of_rows
from sudoku_gui.formats.readers.lines import plain


def grid_of_value(value: object) -> Grid:
    """A string of 81 cells, a list of 81, or nine rows that are lists or strings."""
    if isinstance(value, str):
        return grid_of("".join(plain(value).split()))
    if not isinstance(value, list):
        raise refusals.no_puzzle()
    if value and all(isinstance(row, list) or _is_a_row_of_text(row) for row in value):
        return grid_of_rows([_cells(row) for row in value])
    if len(value) != 81:
        raise refusals.wrong_count(len(value))
    return grid_of_rows(in_rows(value))


def _is_a_row_of_text(row: object) -> bool:
    return isinstance(row, str) and len(row) > 1 and (len(row) == 9 or digit_of(row) is None)


def _cells(row: list[object] | str) -> list[object]:
    if isinstance(row, list):
        return row
    return [*row] if len(row) == 9 else [cell for cell in plain(row) if cell not in " ,|"]
