"""Why a try at a drill is not right."""

from sudoku_gui.core.candidates import Blocker
from sudoku_gui.i18n import N_, _, ngettext
from sudoku_gui.teaching.drill_attempt import DrillAttempt
from sudoku_gui.teaching.drill_faults import Fault, Flaw
from sudoku_gui.teaching.drill_positions import Family
from sudoku_gui.wording.hints import technique_name
from sudoku_gui.wording.names import cell_list, listed, unit_name
from sudoku_gui.wording.reasons import blocked_sentence
from sudoku_gui.wording.technique_text import cells_of

_SENTENCES = {
    Flaw.FILLED_CELL: N_("Cell {cells} is filled. Choose an empty one."),
    Flaw.NO_SUCH_CANDIDATE: N_("Cell {cells} has no {digits} to remove."),
    Flaw.OTHER_SINGLE: N_(
        "Cell {cells} is indeed {digits}, but by another technique. Look for this one: {technique}."
    ),
    Flaw.REMOVES_NOTHING: N_(
        "That is the pattern, but here it has nothing to remove. Look for another."
    ),
    Flaw.NOT_LAST_CELL: N_("The row, the column and the box of {cells} each have another gap."),
    Flaw.NOT_ONLY_PLACE: N_(
        "The {digits} could go at {cells}, but its row, its column and its box each have another "
        "place for it."
    ),
    Flaw.LACKS_DIGIT: N_("There is no candidate {digits} at {cells}."),
    Flaw.NO_SHARED_UNIT: N_("These cells do not all lie in one row, column or box."),
    Flaw.NO_PIVOT: N_(
        "The pivot must share a row, column or box with each of the other two cells."
    ),
    Flaw.WING_DIGITS: N_(
        "The three cells must use just three digits between them, with no two cells alike."
    ),
    Flaw.NO_LINK: N_(
        "To link {others}, cells {cells} must be the two places for the {digits} in a row, column "
        "or box, and one must see each."
    ),
    Flaw.NOT_SHARED_DIGIT: N_(
        "The cells are right. But the digit to remove is in both wings, and there is no {digits} "
        "at {cells}."
    ),
    Flaw.OTHER_DIGITS: N_("Cell {cells} also has room for {digits}."),
    Flaw.OTHER_PLACES: N_("In {units}, the {digits} can also go at {others}."),
    Flaw.NO_FIN: N_("These cells line up exactly, so there is no fin."),
    Flaw.FINS_APART: N_(
        "The places that do not line up must all be in one box, and these are not."
    ),
    Flaw.PART_OF_PATTERN: N_("The {digits} at {cells} is part of the pattern, and may be true."),
    Flaw.FOREIGN_DIGIT: N_("The pattern says nothing about the {digits}, so {cells} keeps it."),
    Flaw.OUTSIDE_CELLS: N_("A hidden set clears only its own cells, and {cells} is not one."),
    Flaw.OUTSIDE_COVER: N_("This {technique} clears only {units}, so {cells} keeps its {digits}."),
    Flaw.UNSEEN: N_(
        "The pattern's {digits} may be at {others}, which shares no row, column or box with "
        "{cells}. So {cells} keeps its {digits}."
    ),
}
_SHAPES: dict[Family | str, str] = {
    Family.INTERSECTION: N_("The cells must all lie in one box, and in one row or column too."),
    Family.FISH: N_(
        "The cells must lie in exactly {size} rows and {size} columns. These are in {rows} and "
        "{columns}."
    ),
    Family.FINNED_FISH: N_(
        "The cells must lie in exactly {size} rows, or exactly {size} columns. These are in {rows} "
        "and {columns}."
    ),
    "skyscraper": N_(
        "The cells must be two pairs on parallel lines, level at one end and not at the other."
    ),
    "two-string-kite": N_(
        "The cells must be a pair in a row and a pair in a column, with one end of each in the "
        "same box."
    ),
    Family.EMPTY_RECTANGLE: N_(
        "The cells in the box must lie on one row and one column. The other two must share a line "
        "outside it: one level with an arm, and one not level with the box."
    ),
    Family.W_WING: N_(
        "Two of the cells must have the same two candidates, and share no row, column or box."
    ),
}
_CANDIDATE_COUNTS = {
    2: N_("Each of the three cells must have exactly two candidates. Count those at {cells}."),
    3: N_("One cell must have three candidates, and the others two. Count those at {cells}."),
}


def fault_sentence(fault: Fault, attempt: DrillAttempt) -> str:
    drill, rules = attempt.drill, attempt.state.rules
    match fault.flaw:
        case Flaw.CELL_COUNT:
            return _cell_count_sentence(drill.cell_count, len(fault.cells))
        case Flaw.DIGIT_COUNT if drill.family is Family.SINGLE:
            return _("Choose the digit for {cell}.").format(cell=cell_list(fault.cells, rules))
        case Flaw.DIGIT_COUNT if drill.digit_count == 1:
            return _("Choose the digit too.")
        case Flaw.DIGIT_COUNT:
            return _("Choose {count} digits too.").format(count=drill.digit_count)
        case Flaw.MORE_TO_REMOVE if attempt.struck:
            return _("Right so far, but the pattern removes more.")
        case Flaw.MORE_TO_REMOVE:
            return _("Strike out at least one candidate first.")
        case Flaw.BLOCKED:
            ((source, digit),), (unit,) = fault.evidence, fault.units
            return blocked_sentence(Blocker(digit, source, unit), rules)
        case Flaw.WRONG_SHAPE:
            sentence = _SHAPES.get(drill.technique) or _SHAPES[drill.family]
        case Flaw.CANDIDATE_COUNT:
            sentence = _CANDIDATE_COUNTS[drill.size]
        case flaw:
            sentence = _SENTENCES[flaw]
    rows = len({rules.row_of[cell] for cell in fault.cells})
    columns = len({rules.column_of[cell] for cell in fault.cells})
    return _(sentence).format(
        technique=technique_name(drill.technique),
        size=drill.size,
        cells=cell_list(fault.cells, rules),
        digits=listed(fault.digits),
        others=cells_of(fault.evidence, rules),
        units=listed(map(unit_name, fault.units)),
        rows=ngettext("{count} row", "{count} rows", rows).format(count=rows),
        columns=ngettext("{count} column", "{count} columns", columns).format(count=columns),
    )


def _cell_count_sentence(needed: int | None, chosen: int) -> str:
    if needed == 1:
        return _("Choose an empty cell first.")
    if needed is None:
        return _("Choose all the cells of the pattern first.")
    sentence = _("This pattern has {needed} cells, and you have chosen {chosen}.")
    return sentence.format(needed=needed, chosen=chosen)
