"""A web page's source, if it holds the puzzle as a plain 9×9 table."""

from html.parser import HTMLParser

from sudoku_gui.editing.position import Position
from sudoku_gui.formats.errors import ReadError
from sudoku_gui.formats.puzzle import Puzzle
from sudoku_gui.formats.readers.cells import Results, attempt, digit_of, grid_of_rows
from sudoku_gui.i18n import _

_LONGEST = 2 * 1024 * 1024
_OPAQUE = ("img", "svg", "canvas", "select", "script", "style")
"""A cell with one of these may show a digit that its text does not give."""

_LABELS = ("123456789", "012345678", "ABCDEFGHI")

_Rows = list[list[str]]


def read_html(text: str) -> Results:
    grids = [(line, rows) for line, rows in _tables(text) if _is_a_grid(rows)]
    if not grids:
        raise ReadError(
            _(
                "This is a web page’s source, with no plain 9×9 table of digits. "
                "Open the page, then copy the grid from it and paste that."
            )
        )
    for line, rows in grids:
        yield attempt(line, lambda cells: Puzzle(Position(grid_of_rows(cells))), rows)


def _tables(text: str) -> list[tuple[int, _Rows]]:
    parser = _TableParser()
    try:
        parser.feed(text if len(text) <= _LONGEST else "")
    except (AssertionError, ValueError):  # a bad ``<![`` section, or an endless ``&#`` number
        return []
    return [(line, _without_labels(rows)) for line, rows in parser.tables]


def _without_labels(rows: _Rows) -> _Rows:
    """Drop a heading for each column, and one for each row, if the grid is too large with them."""
    if len(rows) == 10 and "".join(rows[0]).upper() in _LABELS:
        rows = rows[1:]
    if all(len(row) == 10 for row in rows) and "".join(row[0] for row in rows).upper() in _LABELS:
        return [row[1:] for row in rows]
    return rows


def _is_a_grid(rows: _Rows) -> bool:
    """A table with no digit is waiting for a script to fill it."""
    is_square = [len(row) for row in rows] == [9] * 9
    return is_square and any(digit_of(cell) for row in rows for cell in row)


class _TableParser(HTMLParser):
    """Collects the line and cells of each table that has only text in it."""

    def __init__(self) -> None:
        super().__init__()
        self.tables: list[tuple[int, _Rows]] = []
        self._rows: _Rows | None = None  # of the table in hand, while it can be read
        self._line = 0
        self._in_cell = False

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        attributes = dict(attrs)
        if tag == "table":
            self._rows, self._line, self._in_cell = [], self.getpos()[0], False
        elif self._rows is None:
            return
        elif _is_unclear(tag, attributes):
            self._rows = None
        elif tag == "tr":
            self._rows.append([])
            self._in_cell = False
        elif tag in ("td", "th") and self._rows:
            self._rows[-1].append("")
            self._in_cell = True
        elif tag == "input":
            self.handle_data(attributes.get("value") or "")

    def handle_endtag(self, tag: str) -> None:
        if tag in ("td", "th", "tr"):
            self._in_cell = False
        elif tag == "table" and self._rows is not None:
            self.tables.append((self._line, self._rows))
            self._rows = None

    def handle_data(self, data: str) -> None:
        if self._rows and self._in_cell:
            self._rows[-1][-1] += data.strip()


def _is_unclear(tag: str, attributes: dict[str, str | None]) -> bool:
    is_merged = any(attributes.get(span, "1") != "1" for span in ("colspan", "rowspan"))
    is_locked = "readonly" in attributes or "disabled" in attributes
    may_be_an_answer = tag == "input" and bool(attributes.get("value")) and not is_locked
    return tag in _OPAQUE or "hidden" in attributes or is_merged or may_be_an_answer
