"""``sudoku-gui check``"""

import json
from argparse import ArgumentParser, Namespace

from sudoku_gui.cli.inputs import input_help, read_input
from sudoku_gui.cli.status import PROBLEM, WELL
from sudoku_gui.core.geometry import cell_name
from sudoku_gui.core.grid import EMPTY_GRID, grid_string
from sudoku_gui.core.validator import Conflict, validator_of
from sudoku_gui.formats import read_grid
from sudoku_gui.i18n import N_, _
from sudoku_gui.wording.conflicts import conflict_sentence

SUMMARY = N_("check that a puzzle obeys the rules")


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("input", metavar="INPUT", help=input_help())
    parser.add_argument(
        "--rules-only", action="store_true", help=_("only look for repeated digits")
    )
    parser.add_argument("--json", action="store_true", help=_("print one JSON object a puzzle"))


def run(options: Namespace) -> int:
    givens = read_grid(read_input(options.input))
    conflicts = validator_of(givens).conflicts
    if options.json:
        record = {
            "givens": grid_string(givens),
            "entries": grid_string(EMPTY_GRID),
            "valid": not conflicts,
            "conflicts": [_conflict_record(conflict) for conflict in conflicts],
        }
        print(json.dumps(record))
    else:
        print("\n".join(map(conflict_sentence, conflicts)) or _("No digit repeats."))
    return PROBLEM if conflicts else WELL


def _conflict_record(conflict: Conflict) -> dict[str, object]:
    return {
        "unit": conflict.unit.kind.value,
        "index": conflict.unit.number,
        "digit": conflict.digit,
        "cells": [cell_name(cell) for cell in conflict.cells],
    }
