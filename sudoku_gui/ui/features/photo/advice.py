"""What the review says under the grid, as plain values that need no Qt."""

from collections.abc import Mapping, Sequence

from sudoku_gui.core.geometry import Cell
from sudoku_gui.core.overlay import Tone
from sudoku_gui.core.rules import Rules
from sudoku_gui.core.solver import Solutions
from sudoku_gui.editing.correction import Correction
from sudoku_gui.editing.document import Document
from sudoku_gui.i18n import _, ngettext
from sudoku_gui.wording.conflicts import conflict_count, conflict_sentence
from sudoku_gui.wording.names import listed, sentences
from sudoku_gui.wording.variants import variant_finding, variant_question
from sudoku_gui.wording.verdicts import solutions_sentence

Suggestions = Mapping[Cell, Sequence[int]]


def heading_of(
    document: Document, cursor: Cell, solutions: Solutions | None, variants: Sequence[Rules]
) -> tuple[str, Tone | None]:
    """``variants`` have one solution where the present rules leave several."""
    if conflicts := document.conflicts:
        here = (each for each in conflicts if cursor in each.cells)
        sentence = conflict_sentence(next(here, conflicts[0]), document.rules)
        if len(conflicts) > 1:
            sentence = _("{conflicts}. {example}").format(
                conflicts=conflict_count(conflicts), example=sentence
            )
        return sentence, Tone.CONFLICT
    if solutions is None:
        return _("Counting the solutions…"), None
    if variants:
        return variant_question(variants[0]), Tone.DOUBT
    return solutions_sentence(solutions), Tone.GOOD if solutions is Solutions.ONE else Tone.DOUBT


def advice_on(
    correction: Correction,
    cursor: Cell,
    suggestions: Suggestions,
    solutions: Solutions | None,
    variants: Sequence[Rules],
) -> str:
    uncertain, rules = correction.uncertain, correction.position.rules
    is_mostly_unread = len(uncertain - correction.sure_digits) > len(rules.cells) / 2
    if is_mostly_unread and solutions is not Solutions.ONE:
        return _(
            "Most of this could not be read. Is it sideways, or are the corners or the size wrong?"
        )
    count = ngettext(
        "{count} cell is uncertain.",
        "{count} cells are uncertain; Tab visits them.",
        len(uncertain),
    ).format(count=len(uncertain))
    if cursor in uncertain:
        return sentences([count, _doubt_about(correction, cursor, suggestions)])
    if variants:
        return variant_finding(variants)
    if uncertain:
        return count
    return _(
        "Compare the grid with the photo: a misread digit can still leave one solution. "
        "Clues are bold, and answers are blue."
    )


def selection_advice(count: int) -> str:
    return ngettext(
        "{count} cell is selected. C switches it between clue and answer, Space blanks it, "
        "and Enter confirms it.",
        "{count} cells are selected. C switches each between clue and answer, Space blanks them, "
        "and Enter confirms them.",
        count,
    ).format(count=count)


def _doubt_about(correction: Correction, cell: Cell, suggestions: Suggestions) -> str:
    position = correction.position
    name = position.rules.cell_name(cell)
    if cell in correction.sure_digits:
        if position.givens[cell]:
            question = _("Is {cell} a clue? Press Enter if it is, or C to make it an answer.")
        else:
            question = _("Is {cell} an answer? Press Enter if it is, or C to make it a clue.")
        return question.format(cell=name)
    if digit := position.digit(cell):
        question = _(
            "Is the {digit} in {cell} right? Press Enter if it is, or type the right digit."
        )
    else:
        question = _("Is {cell} blank? Press Enter if it is, or type its digit.")
    question = question.format(cell=name, digit=digit)
    if others := suggestions.get(cell):
        names = listed(other or _("blank") for other in others)
        return sentences([question, _("Other readings: {digits}.").format(digits=names)])
    return question
