"""What a drill asks and answers, and the learner's record."""

from sudoku_gui.i18n import N_, _, ngettext
from sudoku_gui.teaching.drill_attempt import DrillAttempt, Stage
from sudoku_gui.teaching.drill_nudges import Nudge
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
    Family.FISH: N_(
        "Choose a digit, and all its places in the {size} rows or columns of the {technique}."
    ),
    Family.FINNED_FISH: N_(
        "Choose a digit, and all its places in the {size} rows or columns of the {technique}, "
        "the fin too."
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
    Outcome.UNAIDED: N_("{count} solved unaided"),
    Outcome.CORRECTED: N_("{count} solved after a wrong try"),
    Outcome.NUDGED: N_("{count} solved with a nudge"),
    Outcome.SHOWN: N_("{count} shown"),
    Outcome.GIVEN_UP: N_("{count} given up"),
}


def question(attempt: DrillAttempt) -> str:
    """Empty once it is answered."""
    if attempt.stage is Stage.PATTERN:
        drill = attempt.drill
        name = technique_name(drill.technique)
        return _(_QUESTIONS[drill.family]).format(size=drill.size, technique=name)
    if not attempt.is_asking:
        return ""
    if attempt.takes_digits:
        return _("Now strike out all that it removes: choose a cell, then a digit.")
    return _("Now choose every cell that loses its {digit}.").format(digit=attempt.digits[0])


def reply(attempt: DrillAttempt) -> str:
    """To the last try or request; empty if there is nothing to say."""
    if attempt.fault:
        return fault_sentence(attempt.fault, attempt)
    if attempt.has_just_found_pattern:
        return _("Yes, that is the pattern.")
    if attempt.is_asking:
        return _nudge_sentence(attempt.last_nudge, attempt) if attempt.last_nudge else ""
    praise = _("Well spotted.") if attempt.stage is Stage.SOLVED else ""
    return sentences([praise, explanation(attempt.step, attempt.state.rules)])


def _nudge_sentence(nudge: Nudge, attempt: DrillAttempt) -> str:
    parts = []
    if nudge.digit:
        is_one_of_several = attempt.drill.digit_count > 1
        which = (
            _("One of the digits is {digit}.") if is_one_of_several else _("The digit is {digit}.")
        )
        parts.append(which.format(digit=nudge.digit))
    if count := nudge.removal_count:
        how_many = ngettext(
            "It removes {count} candidate.", "It removes {count} candidates.", count
        )
        parts.append(how_many.format(count=count))
    if nudge.units:
        parts.append(_("Look at {units}.").format(units=listed(map(unit_name, nudge.units))))
    if attempt.has_more_nudges:
        parts.append(_("Nudge again for more."))
    return sentences(parts)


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


def goal_sentence() -> str:
    sentence = _("A technique is learnt once you solve {count} drills in a row unaided.")
    return sentence.format(count=RUN_TO_LEARN)


def record_sentence(record: Record) -> str:
    """For a technique that has not been tried, the goal."""
    if not record.total:
        return goal_sentence()
    counted = zip(_OUTCOMES.values(), record.counts, strict=True)
    parts = [_(words).format(count=count) for words, count in counted if count]
    drills = ngettext("{count} drill: {outcomes}.", "{count} drills: {outcomes}.", record.total)
    progress = _("Learnt.") if record.is_learnt else _("Unaided in a row: {run} of {goal}.")
    return sentences(
        [
            drills.format(count=record.total, outcomes=_(", ").join(parts)),
            progress.format(run=record.run, goal=RUN_TO_LEARN),
        ]
    )


def suggestion_sentence(technique: str, record: Record) -> str:
    if not record.total:
        sentence = _("Practise next: {technique}, which you have not tried.")
    elif not record.run:
        sentence = _("Practise next: {technique}, whose last drill had a wrong try or help.")
    elif record.is_learnt:
        sentence = _("You have learnt them all. To keep in practice: {technique}.")
    else:
        sentence = _("Practise next: {technique}, until you have {count} in a row unaided.")
    return sentence.format(technique=technique_name(technique), count=RUN_TO_LEARN)
