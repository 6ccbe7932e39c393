"""What the commands that examine puzzles share: arguments, the loop and the two ways to print."""

import json
from argparse import ArgumentParser, Namespace
from collections.abc import Callable, Iterable
from typing import NamedTuple

from sudoku_gui.cli.inputs import input_help, read_input
from sudoku_gui.cli.status import PROBLEM, WELL
from sudoku_gui.core.geometry import ROWS, Cell, cell_name
from sudoku_gui.core.grid import Grid, grid_string
from sudoku_gui.editing.position import Position
from sudoku_gui.formats import read_grid
from sudoku_gui.i18n import _


class Report(NamedTuple):
    record: dict[str, object]  # for --json
    lines: list[str]  # for people
    is_well: bool


def add_input(parser: ArgumentParser) -> None:
    parser.add_argument("input", metavar="INPUT", help=input_help())
    parser.add_argument("--json", action="store_true", help=_("print one JSON object a puzzle"))


def report_on_each(options: Namespace, examine: Callable[[Position], Report]) -> int:
    report = examine(Position(read_grid(read_input(options.input))))
    print(json.dumps(report.record) if options.json else "\n".join(report.lines))
    return WELL if report.is_well else PROBLEM


def names(cells: Iterable[Cell]) -> list[str]:
    return [cell_name(cell) for cell in cells]


def nine_rows(grid: Grid) -> list[str]:
    return [grid_string(grid[cell] for cell in row.cells) for row in ROWS]
