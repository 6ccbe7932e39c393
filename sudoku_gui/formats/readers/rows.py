"""What one typed line is: a row of cells, a rule of the frame, or words."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from sudoku_gui.formats.readers.cells import SYMBOLS, digit_of
from sudoku_gui.formats.readers.headings import DATE
from sudoku_gui.formats.readers.lines import plain

CANDIDATES = re.compile("u[1-9]|(?=.)1?2?3?4?5?6?7?8?9?")

_WORD = re.compile(r"""[^\s|!+,;:/\\"'`\[\](){}>]+""")
_RULE = re.compile(r"""[\s|!+,;:/\\"'`.*#=~_^oO-]*""")
_STROKES = re.compile(r"[-=~_*#] ?[-=~_*#+]|\+")
_LABEL = re.compile(r"(?i)\s*(?:(?:row ?|r)[0-9][\s:|=.)]|[a-j][\s:|)]|[1-9][:)])")
_COMMENT = re.compile(r"\s(?:#|//|<-+) *[^\W\d_xX].*")
_BOXES = re.compile(r"\s*\|([ 1-9]+)\|([ 1-9]+)\|([ 1-9]+)\|\s*")
_PLACES_IN_BOX = {3: slice(0, 3), 5: slice(0, 5, 2), 7: slice(1, 7, 2), 9: slice(1, 9, 3)}
_SYMBOLS = frozenset(SYMBOLS)


class Row(NamedTuple):
    line: int
    text: str
    cells: Sequence[str]  # none for a rule

    @property
    def may_be_a_rule(self) -> bool:
        """Nine dashes are a rule in one grid, and an empty row in another."""
        return self.cells[0] in "-_* " and len(set(self.cells)) == 1

    @property
    def stray(self) -> str | None:
        if isinstance(self.cells, str):
            return next((cell for cell in self.cells if cell not in SYMBOLS + " "), None)
        return None

    @property
    def is_a_date(self) -> bool:
        return bool(DATE.fullmatch(plain(self.text).strip()))


def read_row(line: int, text: str) -> Row | None:
    """None for a line of words."""
    is_bare = len(text) == 9 and text[0] in ".0123456789" and _SYMBOLS.issuperset(text)
    cells = text if is_bare else _cells(plain(text))
    return None if cells is None else Row(line, text, cells)


def _cells(text: str) -> Sequence[str] | None:
    if spaced := _with_spaces_for_blanks(text):
        return spaced
    if _RULE.fullmatch(text) and (_STROKES.search(text) or not _SYMBOLS & set(text)):
        cells = "".join(_WORD.findall(text))
        return cells if _may_be_an_empty_row(text, cells) else ""
    if text.lstrip().startswith(("#", "//")) and text.count("#") < 4:
        return None
    text = _COMMENT.sub("", text).replace("#", " ")
    if (label := _LABEL.match(text)) and len(cells_after := _split(text[label.end() :])) == 9:
        return cells_after if _is_row_like(cells_after) else None
    found = _split(text)
    return found if _is_row_like(found) else None


def _may_be_an_empty_row(text: str, cells: str) -> bool:
    has_corners = "+" in text
    return cells == "." * 9 or (cells in ("-" * 9, "_" * 9, "*" * 9) and not has_corners)


def _split(text: str) -> Sequence[str]:
    words = _WORD.findall(text)
    cells = "".join(words)
    if len(words) == 9 and len(cells) > 9:
        if all(map(CANDIDATES.fullmatch, words)):
            return words
        if all(digit_of(word) is not None for word in words):
            return "".join(str(digit_of(word)) for word in words)
    if len(words) in (12, 16, 25) and all(len(word) <= 2 for word in words):
        return "".join(word[-1] for word in words)  # only the size of such a row matters
    return cells


def _is_row_like(cells: Sequence[str]) -> bool:
    """A slip or two still makes a row, so that it is reported and not passed over."""
    if not isinstance(cells, str):
        return True
    strays = [cell for cell in cells if cell not in _SYMBOLS]
    if len(cells) == 16 and len(strays) < 16 and set("".join(strays).upper()) <= set("ABCDEFG"):
        return True
    return bool(cells) and (not strays or (len(strays) <= 2 and len(cells) - len(strays) >= 7))


def _with_spaces_for_blanks(text: str) -> str | None:
    """``| 5 3   |   7   |       |``: between bars, a digit's place gives its column."""
    if not (match := _BOXES.fullmatch(text)):
        return None
    widths = {len(box) for box in match.groups()}
    if len(widths) > 1 or not (places := _PLACES_IN_BOX.get(widths.pop())):
        return None
    cells = "".join(box[places] for box in match.groups())
    return cells if cells.replace(" ", "") == "".join(match.groups()).replace(" ", "") else None
