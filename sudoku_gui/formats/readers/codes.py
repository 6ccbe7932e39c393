"""Puzzles packed for sharing: Sudoku Exchange and SudokuWiki links, and GNOME's clipboard code."""

import re
import string

from sudoku_gui.core.digits import ALL_DIGITS, DIGITS
from sudoku_gui.editing.position import Position
from sudoku_gui.formats.readers import refusals
from sudoku_gui.formats.readers.cells import BY_COLUMNS, grid_of

_LINK = re.compile(r"""(?:https?://|www\.|sudoku(?:wiki|exchange)\.)[^\s"'<>()]+""")
_PARAMETER = re.compile(r"[?&](s|bd)=([^&#]*)")
_WIKI_PACKED = re.compile(r"([A-Z])9B([0-9A-Za-z]*)")
_WIKI_VARIANT = re.compile(r"(?i)sudokuwiki\.org/[^?]*?(killer|jigsaw|sudokux|windoku|colour|ken)")
_WIKI_RULES = {"X": refusals.SUDOKU_X, "J": refusals.JIGSAW, "L": refusals.KILLER}
_BASE_62 = string.digits + string.ascii_uppercase + string.ascii_lowercase
_GNOME_CODE = re.compile(r"#[!-z]{4}[!-*][!-q]{17,81}")


def read_link(line: str) -> Position | None:
    link = _LINK.search(line)
    if not link and line.startswith("S9B"):
        return _unpack_wiki(line.strip())
    if not link or not (parameter := _PARAMETER.search(link[0])):
        return None
    from urllib.parse import unquote

    name, value = parameter[1], unquote(parameter[2])
    if rules := _WIKI_VARIANT.search(link[0][:300]):
        raise refusals.variant(rules[1])
    if name == "bd" and value[1:3] == "9B":
        return _unpack_wiki(value)
    if name == "s" and len(value) != 81 and "sudokuexchange" not in link[0]:
        return None  # any site may have an "s"
    if name == "s" and len(value) < 81 and re.search("[A-Za-z]", value):
        value = _unpack_exchange(value)
    return Position(grid_of(value))


def _unpack_exchange(packed: str) -> str:
    if set(packed) - set(_BASE_62):
        raise refusals.damaged("Sudoku Exchange", packed)
    runs = (divmod(_BASE_62.index(character), 10) for character in packed)
    return "".join(str(digit) + "0" * blanks for blanks, digit in runs)


def _unpack_wiki(value: str) -> Position:
    packed = _WIKI_PACKED.fullmatch(value)
    if packed and packed[1] != "S":
        raise refusals.variant(_WIKI_RULES.get(packed[1], value))
    if not packed or len(packed[2]) != 162:
        raise refusals.damaged("SudokuWiki", value)
    numbers = [int(packed[2][start : start + 2], 36) for start in range(0, 162, 2)]
    if max(numbers) > 18 + ALL_DIGITS:
        raise refusals.damaged("SudokuWiki", value)
    return Position(
        tuple(number if number <= 9 else 0 for number in numbers),
        tuple(number - 9 if 10 <= number <= 18 else 0 for number in numbers),
        tuple(max(number - 18, 0) for number in numbers),
    )


def read_gnome_code(line: str) -> Position | None:
    """A comment starts with ``#`` too, so only a code that adds up in every way counts as one."""
    if not _GNOME_CODE.fullmatch(line):
        return None
    numbers = [ord(character) - 33 for character in line[1:]]
    counts = [count for pair in numbers[:5] for count in (pair % 9, pair // 9)]
    digits = [digit for digit in DIGITS for _each in range(counts[digit - 1])]
    places = numbers[5:]
    if counts[9] or not len(digits) == len(places) == len(set(places)):
        return None
    givens = [0] * 81
    for place, digit in zip(places, digits, strict=True):
        givens[BY_COLUMNS[place]] = digit
    return Position(tuple(givens))
