"""The puzzles in JSON: our own file and ``--json`` lines, other programs', and labelled grids."""

import json
import re
from collections.abc import Set
from functools import partial
from itertools import chain, pairwise
from typing import Any

from sudoku_gui.core.grid import Grid
from sudoku_gui.core.rules import Rules
from sudoku_gui.core.validator import validator_of
from sudoku_gui.editing.moves import set_rules
from sudoku_gui.editing.position import Position
from sudoku_gui.formats import drawn, refusals
from sudoku_gui.formats.containers.json_fields import base_in, describer, game_in, position_in
from sudoku_gui.formats.containers.json_shapes import (
    DEEPEST,
    GRID_KEYS,
    holds_others,
    is_a_cell_map,
    is_a_collection,
    keys_of_grids,
)
from sudoku_gui.formats.errors import ReadError
from sudoku_gui.formats.grids.cells import Results
from sudoku_gui.formats.limits import Stretch, check_one_puzzle, limited
from sudoku_gui.formats.native import is_native, read_native
from sudoku_gui.formats.other_rules import refuse_other_rules
from sudoku_gui.formats.programs.fpuzzles import is_fpuzzles, read_fpuzzles
from sudoku_gui.formats.programs.gnome import read_gnome_save
from sudoku_gui.formats.programs.ipuz import read_ipuz
from sudoku_gui.formats.programs.sudokupad_json import is_sudokupad, read_sudokupad
from sudoku_gui.formats.puzzle import Puzzle
from sudoku_gui.formats.recorded_rules import rules_with, variants_in
from sudoku_gui.formats.text import clean, clean_title, numbered
from sudoku_gui.i18n import _

_OBJECT_A_LINE = re.compile(r"\s*+\{[^\n]++\n\s*+\{")
_IPUZ_CALL = re.compile(r"\A(\s*+)ipuz\s*+\(")
_MOST_VALUES = 5_000_000


def read_json(text: str) -> Results:
    if _IPUZ_CALL.match(text):
        text = _IPUZ_CALL.sub(r"\1", text).rstrip().removesuffix(";").removesuffix(")")
    if not is_an_object_a_line(text):
        yield from _puzzles(_parse(text))
        return
    stretch = Stretch()
    for number, line in numbered(text):
        try:
            results = [] if line.isspace() else [*limited(_puzzles(_parse(line, name_line=False)))]
        except ReadError as fault:
            results = [fault]
        for result in results:
            yield refusals.at_line(number, result) if isinstance(result, ReadError) else result
        if any(isinstance(result, Puzzle) for result in results):
            stretch.end()
        else:
            stretch.add(number, len(line))


def is_an_object_a_line(text: str) -> bool:
    start = _OBJECT_A_LINE.match(text)
    return bool(start and not start[0][:-1].rstrip().endswith(("[", ",")))


def parsed(text: str) -> object:
    """As ``json.loads``, whose result can take many times the memory of the text."""
    if len(text) > _MOST_VALUES and sum(map(text.count, ",[{")) > _MOST_VALUES:
        message = _(
            "This JSON holds more than {count} values, the limit. "
            "Split it, or put one puzzle on each line."
        )
        raise ReadError(message.format(count=f"{_MOST_VALUES:,}"))
    return json.loads(text)


def _check_size(value: object) -> None:
    """Of one puzzle. Each value counts as four characters, about what a number in a list takes."""
    length, level = 0, [value]
    while level:
        lists = [each for each in level if isinstance(each, list)]
        objects = [each for each in level if isinstance(each, dict)]
        length += sum(len(each) for each in level if isinstance(each, str))
        length += 4 * sum(map(len, lists)) + 8 * sum(map(len, objects))
        check_one_puzzle(length)
        level = [*chain(*lists, *objects, *map(dict.values, objects))]


def _parse(text: str, name_line: bool = True) -> object:
    try:
        return parsed(text)
    except RecursionError:
        raise refusals.too_deep() from None
    except json.JSONDecodeError as error:
        message = _("This JSON is damaged or cut short at column {column}.")
        fault = ReadError(message.format(column=error.colno))
        raise refusals.at_line(error.lineno, fault) if name_line else fault from error
    except ValueError as error:
        raise ReadError(_("This JSON holds a number that is too long to read.")) from error


def _puzzles(value: object, depth: int = 0, named: Set[Rules] = frozenset()) -> Results:
    """``named`` are the variants that the objects around this value record."""
    if depth > DEEPEST:
        raise refusals.too_deep()
    if isinstance(value, dict) and not is_a_cell_map(value):
        yield from _from_object(value, depth, named)
    elif isinstance(value, list) and is_a_collection(value):
        for number, record in enumerate(value, 1):
            try:
                yield from _puzzles(record, depth + 1, named)
            except ReadError as fault:
                yield refusals.placed(_("Puzzle {number}: {fault}"), fault, number=number)
    else:
        _check_size(value)
        yield _under(named, Puzzle(position_in(value, named)))


def _from_object(fields: dict[str, Any], depth: int, named: Set[Rules]) -> Results:
    kind = fields.get("kind")
    if is_native(fields):
        puzzle = read_native(fields)
        refuse_other_rules(
            {key: fields[key] for key in fields if key != "variant"}, puzzle.position.rules
        )
        yield puzzle._replace(title=_kept(puzzle.title), source=_kept(puzzle.source))
    elif isinstance(kind, list) or "ipuz.org" in clean(kind) + clean(fields.get("version")):
        _check_size(fields)
        yield _under(named, read_ipuz(fields))
    elif is_fpuzzles(fields):
        _check_size(fields)
        yield _under(named, read_fpuzzles(fields))
    elif is_sudokupad(fields):
        _check_size(fields)
        yield _under(named, read_sudokupad(fields))
    elif "difficulty_category" in fields or "time_elapsed" in fields:
        _check_size(fields)
        yield _under(named | variants_in(fields), read_gnome_save(fields))
    else:
        yield from _labelled(fields, depth, named)


def _under(named: Set[Rules], puzzle: Puzzle) -> Puzzle:
    if not named:
        return puzzle
    own = puzzle.position.rules
    rules = rules_with(own.size, [own, *named])
    return puzzle._replace(position=set_rules(puzzle.position, rules))


def _kept(text: str) -> str:
    """Our own file keeps its words exactly, but for control characters."""
    return re.sub("[\0-\b\v-\x1f\x7f-\x9f]", " ", text)


def _labelled(labelled: dict[str, Any], depth: int, named: Set[Rules]) -> Results:
    """The grid under a usual key, and any other under whichever key, which is its title."""
    fields = {key.lower(): value for key, value in labelled.items()}
    main, others = keys_of_grids(labelled, depth)
    own = {key.lower(): labelled[key] for key in labelled if key != main and key not in others}
    _check_size(own)
    # Whether a Killer has its cages is seen once its grid is read.
    named |= variants_in(fields, drawn.ANY_DRAWING) | variants_in({"variant": base_in(fields)})
    describe, first = describer(own), None
    results = _keyed(others, depth, named)
    if main is None and not others:
        if labelled.keys() == {"file", "error"}:  # as from a picture that could not be read
            raise ReadError(_kept(f"{labelled['file']}: {labelled['error']}"))
        raise ReadError(_("This JSON holds nothing that is shaped like a grid."))
    if main is not None and holds_others(labelled[main]):
        results = chain(_puzzles(labelled[main], depth + 1, named), results)
    elif main is not None:
        _check_size(labelled[main])
        refuse_other_rules({"type": main})
        first = game_in(fields, main.lower(), named)
        puzzle = describe(_under(named, Puzzle(first)))
        is_titled = puzzle.title or main.lower() in GRID_KEYS
        yield puzzle if is_titled else puzzle._replace(title=clean_title(main))
    for result in _without_work(results, first) if others else results:
        yield describe(result) if isinstance(result, Puzzle) else result


def _keyed(values: dict[str, Any], depth: int, named: Set[Rules]) -> Results:
    for key, value in values.items():
        placed = partial(refusals.placed, _("“{key}”: {fault}"), key=clean(key, 40))
        try:
            refuse_other_rules({"type": key})
            for result in _puzzles(value, depth + 1, named):
                if isinstance(result, ReadError):
                    yield placed(result)
                else:
                    yield result._replace(title=result.title or clean_title(key))
        except ReadError as fault:
            yield placed(fault)


def _without_work(results: Results, first: Position | None) -> Results:
    """Passes over a solution beside its puzzle, and the ``first`` grid's play and statistics."""
    before = None
    for result, after in pairwise(chain(results, [None])):
        if isinstance(result, Puzzle):
            grid = result.position.givens
            beside = (each.position for each in (before, after) if isinstance(each, Puzzle))
            solved = (each for each in beside if 0 not in grid and 0 in each.givens)
            rules = result.position.rules
            is_figures = first and (
                rules.size != first.rules.size or not validator_of(grid, rules).is_valid
            )
            if not is_figures and not any(_agrees(each, grid) for each in (first, *solved)):
                yield result
        elif result:
            yield result
        before = result


def _agrees(position: Position | None, grid: Grid) -> bool:
    if not position or len(position.givens) != len(grid):
        return False
    return not position.clues_contradicted_by(dict(enumerate(grid)))
