"""A grid to explain things on when the user's own is empty."""

from sudoku_gui.core.grid import to_grid

EXAMPLE = to_grid(
    "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"
)
