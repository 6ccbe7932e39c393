"""The sample data that is kept outside the project, read in place."""

import os
from pathlib import Path
from typing import NamedTuple

import pytest

DATA = Path(os.environ.get("SUDOKU_GUI_DATA") or Path(__file__).parents[2] / "shared" / "data")
ABSENT = f"no sample data in {DATA}; set SUDOKU_GUI_DATA to its folder"

needs_data = pytest.mark.skipif(not DATA.is_dir(), reason=ABSENT)


class Sample(NamedTuple):
    puzzle: str
    solutions: str  # a count, or "2+"
    solution: str | None = None
    rating: str | None = None  # on the Sudoku Explainer scale
    label: str | None = None

    @property
    def count_to_two(self):
        return min(int(self.solutions.rstrip("+")), 2)


def data_path(*parts):
    """A path in the data folder; skips the test if the folder is absent."""
    if not DATA.is_dir():
        pytest.skip(ABSENT)
    return DATA.joinpath(*parts)


def samples(name="*"):
    """The puzzles of the sets that match a name, such as ``newspaper`` or ``exchange_*``."""
    paths = sorted(data_path("puzzles").glob(f"{name}.tsv"))
    assert paths, f"no set of puzzles matches {name}"
    return [
        Sample(*(None if field == "-" else field for field in line.split("\t")))
        for path in paths
        for line in path.read_text(encoding="utf-8").splitlines()
        if line and not line.startswith("#")
    ]
