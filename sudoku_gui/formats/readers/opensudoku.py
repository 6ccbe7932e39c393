"""OpenSudoku's collections, and its exports of games in progress."""

import re
from collections.abc import Iterator

from sudoku_gui.core.digits import ALL_DIGITS, mask_of
from sudoku_gui.editing.position import Position
from sudoku_gui.formats.puzzle import Puzzle
from sudoku_gui.formats.readers import refusals
from sudoku_gui.formats.readers.cells import Results, attempt, grid_of
from sudoku_gui.formats.readers.headings import joined
from sudoku_gui.formats.readers.lines import clean
from sudoku_gui.formats.readers.xml_elements import Element

_KIND = "OpenSudoku"
_SOURCE_TAGS = ("author", "source", "level")
_VERSIONED = re.compile(r"version: *([0-9]+)\s(.*)", re.DOTALL)


def read_opensudoku(elements: Iterator[Element]) -> Results:
    about: dict[str, str] = {}
    for element in elements:
        if element.name == "game":
            yield attempt(element.line, _game, element, about)
        elif element.name in ("name", *_SOURCE_TAGS):
            about[element.name] = element.text


def _game(game: Element, about: dict[str, str]) -> Puzzle:
    folder = game.parent.attributes if game.parent else {}
    title = clean(folder.get("name") or about.get("name"))
    source = joined(game.attributes.get("note"), *map(about.get, _SOURCE_TAGS))
    return Puzzle(_position(game.attributes.get("data", "").strip()), title, source)


def _position(data: str) -> Position:
    if not (versioned := _VERSIONED.fullmatch(data)):
        return Position(grid_of(data))
    version = versioned[1]
    if version not in ("1", "2", "3"):
        raise refusals.damaged(_KIND, f"version: {version}")
    tokens = [token for token in versioned[2].strip().split("|") if token]  # 2 wrote stray bars
    values, notes, editable = tokens[0::3], tokens[1::3], tokens[2::3]
    if len(tokens) != 3 * 81 or set(editable) - {"0", "1"}:
        raise refusals.damaged(_KIND, "data")
    cells = list(zip(grid_of("".join(values)), editable, strict=True))
    return Position(
        tuple(digit if is_editable == "0" else 0 for digit, is_editable in cells),
        tuple(digit if is_editable == "1" else 0 for digit, is_editable in cells),
        tuple(_marks(note, version) for note in notes),
    )


def _marks(note: str, version: str) -> int:
    if note == "-":
        return 0
    if version == "1" and re.fullmatch("([1-9],?){1,9}", note):
        return mask_of(map(int, note.replace(",", "")))
    if version != "1" and re.fullmatch("[0-9]{1,3}", note) and int(note) <= ALL_DIGITS:
        return int(note)
    raise refusals.damaged(_KIND, note)
