"""Small building blocks that know nothing of Sudoku."""
