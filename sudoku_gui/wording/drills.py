"""What a drill asks and answers, and the learner's record."""

from sudoku_gui.i18n import N_, _, ngettext
from sudoku_gui.teaching.drill_attempt import DrillAttempt, Stage
from sudoku_gui.teaching.drill_overlay import nudged_units
from sudoku_gui.teaching.drill_positions import Family
from sudoku_gui.teaching.drill_record import RUN_TO_LEARN, Outcome, Record
from sudoku_gui.wording.drill_faults import fault_sentence
from sudoku_gui.wording.hints import technique_name
from sudoku_gui.wording.names import listed, sentences, unit_name
from sudoku_gui.wording.technique_text import explanation

_SUBSET = N_("Find the pattern. Choose its {size} cells and its {size} digits.")
_QUESTIONS = {
    Family.SINGLE: N_("Find a cell that this technique fills, and choose its digit."),
    Family.INTERSECTION: N_("Choose a digit, and the two or three cells that it is confined to."),
    Family.NAKED_SUBSET: _SUBSET,
    Family.HIDDEN_SUBSET: _SUBSET,
    Family.FISH: N_("Choose a digit, and all its places in the fish's {size} rows or columns."),
    Family.FINNED_FISH: N_(
        "Choose a digit, and all its places in the fish's {size} rows or columns, the fin too."
    ),
    Family.JOINED_PAIRS: N_("Choose a digit, and the four cells of its two pairs."),
    Family.EMPTY_RECTANGLE: N_(
        "Choose a digit, all its places in the box, and its two places in the line."
    ),
    Family.PIVOTED_WING: N_("Choose the pivot, its two wings, and the digit that they remove."),
    Family.W_WING: N_(
        "Choose the two matching cells, the two that link them, and the digit that they remove."
    ),
}
_OUTCOMES = {
    Outcome.UNAIDED: N_("{count} unaided"),
    Outcome.CORRECTED: N_("{count} after a wrong try"),
    Outcome.NUDGED: N_("{count} with a nudge"),
    Outcome.SHOWN: N_("{count} shown"),
    Outcome.GIVEN_UP: N_("{count} given up"),
}
_DIGIT_IS_THE_ANSWER = ("full-house", "naked-single")


def question(attempt: DrillAttempt) -> str:
    """Empty once it is answered."""
    if attempt.stage is Stage.PATTERN:
        return _(_QUESTIONS[attempt.drill.family]).format(size=attempt.drill.size)
    if not attempt.is_asking:
        return ""
    if attempt.takes_digits:
        return _("Yes. Now strike out all that it removes: choose a cell, then a digit.")
    return _("Yes. Now choose every cell that loses its {digit}.").format(digit=attempt.digits[0])


def reply(attempt: DrillAttempt) -> str:
    """To the last try or request; empty if there is nothing to say."""
    if attempt.fault:
        return fault_sentence(attempt.fault, attempt)
    if attempt.is_asking:
        return _nudge(attempt) if attempt.shows_nudge else ""
    praise = _("Well spotted.") if attempt.stage is Stage.SOLVED else ""
    return sentences([praise, explanation(attempt.step, attempt.state.rules)])


def _nudge(attempt: DrillAttempt) -> str:
    drill, step = attempt.drill, attempt.step
    where = _("Look at {units}.").format(units=listed(map(unit_name, nudged_units(attempt))))
    if attempt.stage is Stage.REMOVALS:
        count = len(step.eliminations)
        how_many = ngettext(
            "It removes {count} candidate.", "It removes {count} candidates.", count
        )
        return sentences([how_many.format(count=count), where])
    if drill.digit_count > 1 or drill.technique in _DIGIT_IS_THE_ANSWER:
        return where
    return sentences([where, _("The digit is {digit}.").format(digit=step.digits[-1])])


def choices_sentence(attempt: DrillAttempt) -> str:
    """What the learner has marked on the board, for a screen reader."""
    rules = attempt.state.rules
    parts = [*map(str, attempt.digits), *map(rules.cell_name, sorted(attempt.cells))]
    if attempt.stage is Stage.REMOVALS:
        removal = _("{digits} from {cells}")
        parts = [
            removal.format(digits=digit, cells=rules.cell_name(cell))
            for cell, digit in sorted(attempt.struck)
        ]
    return _("Chosen: {items}.").format(items=listed(parts)) if parts else _("Nothing is chosen.")


def keys_sentence(attempt: DrillAttempt) -> str:
    if not attempt.is_asking:
        return _("Enter goes on to the next drill.")
    if attempt.drill.family is Family.SINGLE or (
        attempt.takes_digits and attempt.stage is Stage.REMOVALS
    ):
        return _("Keys: arrows, a digit, then Enter. Backspace starts again.")
    return _("Keys: Space chooses a cell, and Enter checks. Backspace starts again.")


def record_sentence(record: Record) -> str:
    """Empty for a technique that has not been tried."""
    if not record.total:
        return ""
    counted = zip(_OUTCOMES.values(), record.counts, strict=True)
    parts = [_(words).format(count=count) for words, count in counted if count]
    sentence = _("Learnt: {counts}.") if record.is_learnt else _("So far: {counts}.")
    return sentence.format(counts=_(", ").join(parts))


def suggestion_sentence(technique: str, record: Record) -> str:
    if not record.total:
        sentence = _("Practise next: {technique}, which you have not tried.")
    elif not record.run:
        sentence = _("Practise next: {technique}, whose last drill needed help.")
    elif record.is_learnt:
        sentence = _("You have learnt them all. To keep in practice: {technique}.")
    else:
        sentence = _("Practise next: {technique}, until you have {count} in a row unaided.")
    return sentence.format(technique=technique_name(technique), count=RUN_TO_LEARN)
