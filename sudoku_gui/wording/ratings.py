"""How hard a puzzle is."""

from sudoku_gui.core.rules import CLASSIC, Rules
from sudoku_gui.i18n import N_, _
from sudoku_gui.logic.rating import Difficulty, Rating

_NAMES = {
    Difficulty.EASY: N_("Easy"),
    Difficulty.MEDIUM: N_("Medium"),
    Difficulty.HARD: N_("Hard"),
    Difficulty.EXPERT: N_("Expert"),
    Difficulty.EXTREME: N_("Extreme"),
}
_WHY_NO_HARDER = {
    "4x4": N_("Every 4×4 puzzle is easy: scanning for a digit's one place always solves it."),
    "6x6": N_("Extreme 6×6 puzzles are too rare to make."),
}


def why_no_harder(rules: Rules) -> str:
    """Empty if every difficulty can be made."""
    if rules.is_drawn and rules.base.name in _WHY_NO_HARDER:
        return _("Harder puzzles of this kind are too rare to make.")
    return _(_WHY_NO_HARDER[rules.name]) if rules.name in _WHY_NO_HARDER else ""


def difficulty_name(difficulty: Difficulty) -> str:
    return _(_NAMES[difficulty])


def rating_summary(rating: Rating, rules: Rules = CLASSIC) -> str:
    if rules.is_killer:
        summary = _("{difficulty} ({score}, a rough guide based on published Killers)")
    elif rules.regions:
        summary = _("{difficulty} ({score}, on the scale for classic puzzles)")
    else:
        summary = _("{difficulty} ({score})")
    return summary.format(
        difficulty=difficulty_name(rating.difficulty), score=f"{rating.score:.1f}"
    )
