from sudoku_gui.errors import UserError


class ReadError(UserError):
    """Input that is not a puzzle."""
