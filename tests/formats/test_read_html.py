import pytest

from sudoku_gui.core.grid import grid_string
from sudoku_gui.formats.errors import ReadError
from sudoku_gui.formats.reading import read_puzzles
from tests.puzzles import EMPTY, G, W, rows_of


def table(grid, clue="<td>{}</td>", blank="<td></td>"):
    rows = ("".join(blank if c == "." else clue.format(c) for c in row) for row in rows_of(grid))
    return "<table>" + "".join(f"<tr>{row}</tr>\n" for row in rows) + "</table>"


def read(text):
    return [grid_string(puzzle.position.givens) for puzzle in read_puzzles(text)]


@pytest.mark.parametrize(
    ("clue", "blank"),
    [
        ("<td>{}</td>", "<td></td>"),
        ("<TD class=clue> <b>{}</b>\n", "<TD>&nbsp;"),
        ('<td><input readonly value="{}"></td>', "<td><input></td>"),
    ],
)
def test_a_table_gives_its_grid(clue, blank):
    assert read(table(W, clue, blank)) == [W]


def test_every_grid_on_a_page_is_read():
    assert read(f"<!DOCTYPE html><table><tr><td>Menu<td>{table(W)}</table>{table(G)}") == [W, G]


@pytest.mark.parametrize(
    "text",
    [
        "<html><p>Sudoku</p></html>",
        "<html><![nonsense]>",
        table(EMPTY),
        table(W).replace("<td></td>", "", 1),
        table(W).replace("<td>5", "<td><img src=5.png>", 1),
        table(W).replace("<td>5", "<td colspan=2>5", 1),
        table(W).replace("<td></td>", "<td><input value=4></td>", 1),
    ],
)
def test_other_pages_get_advice(text):
    with pytest.raises(ReadError, match="copy the grid"):
        read(text)


def test_a_bad_cell_is_named():
    with pytest.raises(ReadError, match="Row 1, column 1 holds “55”"):
        read(table(W).replace("5", "55", 1))


@pytest.mark.parametrize(("across", "down"), [("012345678",) * 2, ("ABCDEFGHI", "123456789")])
def test_row_and_column_headings_are_not_cells(across, down):
    header = "<table><tr><th></th>" + "".join(f"<th>{label}</th>" for label in across) + "</tr>"
    rows = table(W).removeprefix("<table>").replace("<tr>", "<tr><th>{}</th>").format(*down)
    assert read(header + rows) == [W]
