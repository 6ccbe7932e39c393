"""ipuz, which also holds crosswords and variants."""

from typing import Any

from sudoku_gui.core.digits import mask_of
from sudoku_gui.formats.puzzle import Puzzle
from sudoku_gui.formats.readers import refusals
from sudoku_gui.formats.readers.cells import digit_of, grid_of_rows, played
from sudoku_gui.formats.readers.headings import joined
from sudoku_gui.formats.readers.lines import clean

_VARIANT_KEYS = {
    "cages": refusals.KILLER,
    "killercage": refusals.KILLER,
    "zones": "zones",
    "diagonal": refusals.SUDOKU_X,
    "diagonals": refusals.SUDOKU_X,
    "diagonal+": refusals.SUDOKU_X,
    "diagonal-": refusals.SUDOKU_X,
}
_SOURCE_KEYS = ("publication", "publisher", "author", "date", "difficulty", "origin", "notes")


def refuse_variants(fields: dict[str, Any]) -> None:
    for key, rules in _VARIANT_KEYS.items():
        if fields.get(key):
            raise refusals.variant(rules)


def read_ipuz(fields: dict[str, Any]) -> Puzzle:
    _require_classic(fields)
    blank = fields.get("empty", 0)
    rows = _rows(fields, "puzzle")
    givens = grid_of_rows([[_content(cell, blank, "given") for cell in row] for row in rows])
    saved = _rows(fields, "saved") if fields.get("saved") else [[0] * 9] * 9
    contents = [[_content(cell, blank, "value") for cell in row] for row in saved]
    state = grid_of_rows([[0 if isinstance(c, list) else c for c in row] for row in contents])
    marks = [_marks(content) for row in contents for content in row]
    source = joined(*map(fields.get, _SOURCE_KEYS))
    return Puzzle(played(givens, state, marks), clean(fields.get("title")), source)


def _require_classic(fields: dict[str, Any]) -> None:
    kinds = fields.get("kind")
    if not isinstance(kinds, list) or not kinds:
        raise refusals.damaged("ipuz", "kind")
    names = [clean(kind).partition("ipuz.org/")[2].partition("#")[0] for kind in kinds]
    if any(name.startswith("crossword") for name in names):
        raise refusals.crossword()
    if set(names) - {""} != {"sudoku"}:
        others = (name for name in names if name not in ("", "sudoku"))
        raise refusals.variant(next(others, kinds[0]))
    refuse_variants(fields)
    charset = fields.get("charset", "123456789")
    if isinstance(charset, str) and len(charset) in refusals.OTHER_SIDES:
        raise refusals.other_size(len(charset), len(charset))
    if charset != "123456789":
        raise refusals.variant(charset)
    if fields.get("boxes") is False:
        raise refusals.variant("boxes: false")


def _rows(fields: dict[str, Any], key: str) -> list[list[object]]:
    rows = fields.get(key)
    if not isinstance(rows, list) or not all(isinstance(row, list) for row in rows):
        raise refusals.damaged("ipuz", key)
    return rows


def _content(cell: object, blank: object, key: str) -> object:
    if isinstance(cell, dict):
        cell = cell.get(key, cell.get("value", cell.get("given")))
    return 0 if cell == blank else cell


def _marks(content: object) -> int:
    digits = [digit_of(item) for item in content] if isinstance(content, list) else []
    if None in digits:
        raise refusals.damaged("ipuz", "saved")
    return mask_of(filter(None, digits))
