"""Sudoku GUI's public API. Importing it loads neither Qt nor NumPy."""

from sudoku_gui.core.methods import is_valid_sudoku
from sudoku_gui.core.validator import Validator

__all__ = ["Validator", "is_valid_sudoku"]
__version__ = "0.1.0"
