"""What a JSON object says of a grid: its cells, the play so far, its rules and its title."""

import re
from collections.abc import Callable, Set
from math import isqrt
from typing import Any

from sudoku_gui.core.digits import GRID_CHARACTERS
from sudoku_gui.core.grid import to_grid
from sudoku_gui.core.rule_fields import rules_as_json, rules_from_json
from sudoku_gui.core.rules import CLASSIC, Rules
from sudoku_gui.editing.position import Marks, Position
from sudoku_gui.formats import drawn, refusals
from sudoku_gui.formats.containers.json_shapes import (
    CELL_COUNTS,
    CELL_NAME,
    SIZES,
    SOURCE_KEYS,
    holds_others,
)
from sudoku_gui.formats.errors import ReadError
from sudoku_gui.formats.grids.cells import played, position_of_value
from sudoku_gui.formats.native import read_marks
from sudoku_gui.formats.other_rules import are_the_boxes
from sudoku_gui.formats.puzzle import Puzzle
from sudoku_gui.formats.recorded_rules import (
    names_rules,
    plain_rules,
    refuse_rules_in_words,
    variants_in,
)
from sudoku_gui.formats.text import clean_title, joined_notes
from sudoku_gui.i18n import _

_COLOURS = re.compile("[.0-9]+")
_CAGE_KEYS = ("sum", "cells", "id", "name", "color", "colour")
_REPEATS_KEY = re.compile("repeat|duplicate")


def position_in(value: object, named: Set[Rules], *, is_classic: bool = False) -> Position:
    """In ``{"A3": 5}`` the letter is the row, as in the solvers that name cells so."""
    if not isinstance(value, dict):
        return position_of_value(value)
    cells = {}
    for name in filter(None, map(CELL_NAME.fullmatch, value)):
        row = int(name[1]) if name[1] else ord(name[3].lower()) - ord("a") + 1
        cells[row, int(name[2] or name[4])] = value[name[0]]
    height, width = map(max, zip(*cells, strict=True))
    size = max(height, width, *(rules.size for rules in named))
    if not named and len(cells) < height * width:  # blanks are left out, so whole rows may be
        if is_classic or "9" in map(str, cells.values()):
            size = max(size, CLASSIC.size)
        elif size == CLASSIC.size - 1:
            message = _('These cells fit an 8×8 and a 9×9. Add "variant": "8x8" or "classic".')
            raise ReadError(message)
    if size not in SIZES:
        raise refusals.other_size(height, width)
    places = range(1, size + 1)
    return position_of_value([[cells.get((row, column)) for column in places] for row in places])


def game_in(fields: dict[str, Any], key: str, named: Set[Rules]) -> Position:
    """The grid under this key, with the answers, marks and colours that stand beside it."""
    position = _layer(fields, key, named)
    rules = position.rules
    if fields.get("entries"):
        entries = _layer(fields, "entries", {rules})
        if entries.rules.size != rules.size:
            raise refusals.damaged("JSON", "entries")
        position = played(rules, position.givens, entries.givens)
    if isinstance(colours := fields.get("colours"), str) and len(colours) == len(rules.cells):
        if not _COLOURS.fullmatch(colours):
            raise refusals.damaged("JSON", "colours")
        position = position._replace(colours=tuple(map(int, colours.replace(".", "0"))))
    return position._replace(
        marks=_marks(fields, "marks", rules), corner_marks=_marks(fields, "corner_marks", rules)
    )


def _layer(fields: dict[str, Any], key: str, named: Set[Rules]) -> Position:
    """Our own keys hold grid strings, whose letters say nothing of the puzzle's symbols."""
    value = fields[key]
    if key in ("givens", "entries") and isinstance(value, str) and len(value) in CELL_COUNTS:
        rules = plain_rules(isqrt(len(value)))
        if not value.strip(GRID_CHARACTERS[: rules.size + 1]):
            return Position.of(rules, to_grid(value, rules))
    if holds_others(value):
        raise refusals.damaged("JSON", key)
    return position_in(value, named, is_classic=names_rules(fields, drawn.ANY_DRAWING))


def _marks(fields: dict[str, Any], key: str, rules: Rules) -> Marks:
    """By the cells' names, or as a list of digits for each cell, in rows or not."""
    marks = fields.get(key)
    if isinstance(marks, list) and len(marks) == rules.size:
        marks = [cell for row in marks if isinstance(row, list) for cell in row]
    if isinstance(marks, list) and len(marks) == len(rules.cells):
        marks = {name: cell for name, cell in zip(rules.cell_named, marks, strict=True) if cell}
    if not isinstance(marks, dict):  # scores, say
        return rules.empty_grid
    try:
        return read_marks({key: marks}, key, rules)
    except ReadError:
        raise refusals.damaged("JSON", key) from None


def base_in(fields: dict[str, Any]) -> object:
    """The variant under a Killer's cages or a jigsaw's regions."""
    return fields.get("base") if fields.get("cages") or fields.get("regions") else None


def describer(fields: dict[str, Any]) -> Callable[[Puzzle], Puzzle]:
    """Adds what an object says of its puzzle, or of each puzzle that it holds."""
    texts = {key: value for key, value in fields.items() if isinstance(value, str)}
    title = clean_title(texts.get("title") or texts.get("name", ""))
    source = joined_notes(*(texts[key] for key in SOURCE_KEYS if key in texts))
    is_ruled = names_rules(texts, drawn.ANY_DRAWING)

    def describe(puzzle: Puzzle) -> Puzzle:
        if puzzle.mode:  # our own file is complete
            return puzzle
        rules = _with_drawing(_laid_out(puzzle.position.rules, texts), fields)
        variants_in(fields | {"regions": None}, rules)
        if rules is not puzzle.position.rules:
            puzzle = puzzle._replace(position=puzzle.position._replace(rules=rules))
        refuse_rules_in_words(texts.get("rules") or texts.get("ruleset", ""), puzzle.position)
        notes = dict.fromkeys(filter(None, (puzzle.source, puzzle.title and title, source)))
        puzzle = puzzle._replace(title=puzzle.title or title, source=", ".join(notes))
        return puzzle._replace(has_stated_rules=puzzle.has_stated_rules or is_ruled)

    return describe


def _laid_out(rules: Rules, texts: dict[str, str]) -> Rules:
    """``boxes`` and ``symbols`` count only at the sizes that have a choice."""
    has_choice = {"boxes": rules.box_height != rules.box_width, "symbols": rules.size > 9}
    stated = {key: texts[key] for key in has_choice if has_choice[key] and key in texts}
    if "variant" in texts:  # a name with no more said has wide boxes, whatever the clues suit
        rules = rules.with_tall_boxes(False)
    try:
        return rules_from_json(rules_as_json(rules) | stated) if stated else rules
    except ValueError as error:
        raise refusals.damaged("JSON", error) from error


def _with_drawing(rules: Rules, fields: dict[str, Any]) -> Rules:
    regions, cages = fields.get("regions") or None, fields.get("cages")
    if labels := _labels_in(regions, rules):
        is_ours = fields.get("variant") == "jigsaw" and str(regions).islower()
        if not (is_ours and isinstance(regions, str)):  # which is a jigsaw, whatever its regions
            rules, regions = drawn.with_regions(rules, labels), None
    elif regions and are_the_boxes(regions, rules):
        regions = None
    if cages and isinstance(cages, list):
        keys = [key for cage in cages if isinstance(cage, dict) for key in cage if cage[key]]
        if any(_REPEATS_KEY.search(key) for key in (*keys, *filter(fields.get, fields))):
            raise refusals.repeats_in_cages()
        for cage in cages:
            if isinstance(cage, dict) and "sum" in cage:
                _refuse_other_keys(cage)
    return drawn.with_fields(rules, fields | {"regions": regions})


def _refuse_other_keys(cage: dict[str, Any]) -> None:
    for key, value in cage.items():
        if key not in _CAGE_KEYS and value not in ("+", None) and (key, value) != ("unique", True):
            raise refusals.variant(f"{key}: {refusals.shown(value)}")


def _labels_in(regions: object, rules: Rules) -> list[object]:
    """A label for each cell, in rows or not; or the numbers of each region's cells."""
    if not isinstance(regions, str | list):
        return []
    items = [item for row in regions for item in (row if isinstance(row, list | str) else [row])]
    if len(items) != len(rules.cells) or not all(str(item).isalnum() for item in items):
        return []
    if set(items) == set(rules.cells) and all(isinstance(row, list) for row in regions):
        return [*drawn.labels_of([[*map(int, row)] for row in regions], rules)]
    return items
