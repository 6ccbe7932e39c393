"""Which values in JSON are shaped like a grid or hold grids, whatever their keys."""

import re
from collections.abc import Sequence
from typing import Any

from sudoku_gui.core.rules import VARIANTS
from sudoku_gui.formats.programs.fpuzzles import is_fpuzzles
from sudoku_gui.formats.text import clean

GRID_KEYS = (
    "givens",
    "puzzle",
    "board",
    "grid",
    "sudoku",
    "quiz",
    "clues",
    "rows",
    "cells",
    "value",
    "puzzles",
)
SOURCE_KEYS = ("source", "author", "date", "description", "comment", "note", "notes", "url")
SIZES = {rules.size for rules in VARIANTS.values()}
CELL_COUNTS = {size * size for size in SIZES}
CELL_NAME = re.compile("(?i)r([1-9][0-9]?)c([1-9][0-9]?)|([a-p])([1-9][0-9]?)")
DEEPEST = 6
_WORK = re.compile(
    "solution|(?<!un)solved|answer|entries|(?<!bench)marks|candidates|colou?rs|regions|cages"
)
_CELL = re.compile(r"[0-9.xX_*?-]?|1[0-6]|None")


def keys_of_grids(fields: dict[str, Any], depth: int) -> tuple[str | None, dict[str, Any]]:
    """The key that the object is about, if there is one, and the other values that hold grids."""
    keys = {key.lower(): key for key in fields if isinstance(fields[key], str | list | dict)}
    main = next((keys[key] for key in GRID_KEYS if key in keys), None)
    if main == "givens":  # our own output has repairs and the like
        return main, {}
    others = {
        key: value
        for key, value in fields.items()
        if key != main
        and not _is_a_word(value)
        and not _is_no_puzzle(key)
        and _holds_a_grid(value, depth)
    }
    if main and not (others and _is_a_word(fields[main])):
        return main, others
    # With no grid in sight, a lone list is read all the same, so that its fault is named.
    lone = [*others] or [key for key in keys.values() if not isinstance(fields[key], str)]
    return (lone[0], {}) if len(lone) == 1 else (None, others)


def holds_others(value: object) -> bool:
    return (isinstance(value, dict) and not is_a_cell_map(value)) or is_a_collection(value)


def is_a_collection(items: object) -> bool:
    match items:
        case [dict(), *_rest] | [[list(), *_], *_rest]:
            return True
        case [str() | list() as first, *rest]:
            count = len("".join(first.split()) if isinstance(first, str) else first)
            is_a_row = len(rest) + 1 in (count, len(str(first).split())) and len(rest) > 9
            return count > 40 or (count in CELL_COUNTS and not is_a_row)
    return False


def is_a_cell_map(value: dict[str, object]) -> bool:
    are_cells = (
        CELL_NAME.fullmatch(k) and len(str(v)) <= 4 and not isinstance(v, list | dict)
        for k, v in value.items()
    )
    return bool(value) and all(are_cells)


def _is_a_word(value: object) -> bool:
    return (
        len(value) < min(CELL_COUNTS)
        if isinstance(value, str)
        else not isinstance(value, list | dict)
    )


def _is_no_puzzle(key: str) -> bool:
    return key.lower() in ("title", "name", *SOURCE_KEYS) or bool(_WORK.search(key.lower()))


def _holds_a_grid(value: Any, depth: int) -> bool:
    if not holds_others(value):
        return _is_like_a_grid(value)
    if isinstance(value, dict):
        if is_fpuzzles(value) or "ipuz.org" in clean(value.get("version")):
            return True
        value = [value[key] for key in value if not _is_no_puzzle(key)]
    return depth < DEEPEST and any(_holds_a_grid(each, depth + 1) for each in value)


def _is_like_a_grid(value: object) -> bool:
    """Unlike an id, a hash or a mask. A 9×9 may have a slip or two, so that they are reported."""
    if isinstance(value, dict):
        return len(value) > 3
    if not isinstance(value, str | list) or not 4 <= len(value) <= 1000:
        return False
    rows = [value] if isinstance(value, str) else value
    cells = [str(cell) for row in rows for cell in (row if isinstance(row, list) else _split(row))]
    count, kinds = len(cells), set(cells)
    if len(kinds) < 3 or not (count in CELL_COUNTS or 72 <= count <= 90):
        return False
    if count > 90:
        return all(_CELL.fullmatch(each) or each.upper() in {*"ABCDEFG"} for each in kinds)
    if count >= 72:
        return sum(not _CELL.fullmatch(cell) or len(cell) == 2 for cell in cells) <= 2
    return all(_CELL.fullmatch(k) and not (k.isdigit() and int(k) ** 2 > count) for k in kinds)


def _split(item: object) -> Sequence[object]:
    return "".join(item[:1000].split()) if isinstance(item, str) and len(item) > 2 else [item]
