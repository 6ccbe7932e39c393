"""Puzzles as text and files."""

from sudoku_gui.formats.errors import ReadError
from sudoku_gui.formats.text import read_grid

__all__ = ["ReadError", "read_grid"]
