"""How hard a puzzle is."""

from sudoku_gui.i18n import N_, _
from sudoku_gui.logic.rating import Difficulty, Rating

_NAMES = {
    Difficulty.EASY: N_("Easy"),
    Difficulty.MEDIUM: N_("Medium"),
    Difficulty.HARD: N_("Hard"),
    Difficulty.EXPERT: N_("Expert"),
    Difficulty.EXTREME: N_("Extreme"),
}


def difficulty_name(difficulty: Difficulty) -> str:
    return _(_NAMES[difficulty])


def rating_summary(rating: Rating) -> str:
    return _("{difficulty} ({score})").format(
        difficulty=difficulty_name(rating.difficulty), score=f"{rating.score:.1f}"
    )
