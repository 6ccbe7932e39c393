import json
from pathlib import Path

import pytest

from sudoku_gui.core.grid import grid_string
from sudoku_gui.editing.history import Mode
from sudoku_gui.formats.errors import ReadError
from sudoku_gui.formats.native import read_native, write_native
from tests.puzzles import EMPTY, W, cell, changed

# Never remake this file: it stands for those that people have already saved.
SAMPLE = (Path(__file__).parents[1] / "samples" / "version-1.sudoku").read_text(encoding="utf-8")
FIELDS = json.loads(SAMPLE)


def test_version_1_opens_whole():
    puzzle = read_native(FIELDS)
    assert (puzzle.title, puzzle.source, puzzle.mode) == ("Sunday’s 数独", "Page 12", Mode.SOLVE)
    document = puzzle.to_document()
    assert grid_string(document.position.givens) == W
    assert grid_string(document.position.entries) == changed(EMPTY, r1c3=4)
    assert document.position.marks[cell("r1c4")] == 0b100010
    assert document.redo() == [cell("r5c5")]
    undone = [document.undo() for _ in range(4)]
    assert undone == [[cell(name)] for name in ("r5c5", "r1c3", "r1c4", "r1c4")]


def test_version_1_is_written_back_as_it_was():
    assert write_native(read_native(FIELDS)) == SAMPLE


def test_a_newer_version_is_refused():
    with pytest.raises(ReadError, match=r"version 2.*newer"):
        read_native(FIELDS | {"version": 2})


@pytest.mark.parametrize(
    ("key", "value"),
    [
        ("version", "1"),
        ("givens", W[:80]),
        ("entries", W),
        ("marks", {"r0c1": [1]}),
        ("marks", {"r1c4": [10]}),
        ("mode", "play"),
        ("title", 7),
        ("present", 99),
        ("present", 0),
        ("history", [["solve", [81, 0, 1, 0]]]),
        ("history", None),
    ],
)
def test_damage_is_refused(key, value):
    with pytest.raises(ReadError, match=f"{key}|disagree"):
        read_native(FIELDS | {key: value})
