"""The words above a puzzle, as its title and source."""

import csv
import re
from collections.abc import Sequence
from typing import NamedTuple

from sudoku_gui.editing.position import Position
from sudoku_gui.formats.puzzle import Puzzle
from sudoku_gui.formats.readers.lines import clean

DATE = re.compile(
    r"(?:(?:19|20)\d\d([-./])\d\d?\1\d\d?|\d\d?([-./]) ?\d\d?\2 ?(?:19|20)?\d\d)"
    r"(?:[ T]\d\d?:[\d:]+)?"
)
COLUMN_NAMES = re.compile(r"(?i)\b(puzzles?|quiz(zes)?|givens)\"?[,;\t]|(^|[,;\t])\"?puzzle\"?$")

_SDK_HEADER = re.compile(r"#([ADCBSLUNHT])(.*)")
_NO_TITLE = re.compile(
    r"(?i)number of .*: \d+|difficulty: \w+|sep=.|```\w*|\[/?code\]|(\w+ ?=|puzzle:?|board:)"
    r"|a\W*b\W*c\W*d\W*e\W*f\W*g\W*h\W*[ij]|\W*(?P<stem>\w+ ?)[01](\W+(?P=stem)\d){8}\W*|\W*"
)


class TitleColumn(NamedTuple):
    """Where a table with a puzzle on each line keeps their titles."""

    delimiter: str
    place: int

    def title_in(self, line: str) -> str:
        fields = next(csv.reader([line[:10_000]], delimiter=self.delimiter))
        title = fields[self.place] if self.place < len(fields) else ""
        return clean(re.sub("^'(?=[=+@-])", "", title))  # the quote kept it from being a formula


def find_title_column(header: str) -> TitleColumn | None:
    for delimiter in ",;\t":
        for place, name in enumerate(header.lower().split(delimiter)):
            if name.strip(' "') in ("title", "name"):
                return TitleColumn(delimiter, place)
    return None


def titled(position: Position, headings: Sequence[str]) -> Puzzle:
    if not headings:
        return Puzzle(position)
    headers: dict[str, str] = {}
    words = []
    for line in map(str.strip, headings):
        if (header := _SDK_HEADER.match(line)) and not _is_a_word(line, headings):
            headers.setdefault(header[1], clean(header[2]))
        elif not COLUMN_NAMES.search(line):
            text = clean(line.lstrip("#/").strip("=*|+ \t"))
            if not _NO_TITLE.fullmatch(text):
                words.append(text)
    title = headers.get("D") or (words.pop(0) if words else "")
    notes = [*(headers.get(letter, "") for letter in "SABLCU"), *words]
    if not title:
        title = " ".join(filter(None, (headers.get("S"), headers.get("B"))))
    return Puzzle(position, title, joined(*notes))


def joined(*notes: object) -> str:
    return clean(", ".join(dict.fromkeys(filter(None, map(clean, notes)))), limit=1000)


def _is_a_word(line: str, headings: Sequence[str]) -> bool:
    """A lone ``#Saturday`` is a comment, not the source “aturday”."""
    return len(headings) == 1 and line[2:3].islower() and not line.startswith("#Uhttp")
