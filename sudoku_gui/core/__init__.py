"""The rules of Sudoku: no Qt, no files and no sentences."""
