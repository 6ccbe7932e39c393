"""What the panel says and offers in each state of a puzzle, as plain values that need no Qt."""

from collections.abc import Sequence
from enum import Enum
from typing import NamedTuple

from sudoku_gui.core.digits import Symbols
from sudoku_gui.core.grid import count_filled
from sudoku_gui.core.overlay import Tone
from sudoku_gui.core.rules import Rules
from sudoku_gui.core.solver import Solutions
from sudoku_gui.core.validator import Conflict
from sudoku_gui.editing import shapes
from sudoku_gui.editing.commands import Part
from sudoku_gui.editing.document import Document
from sudoku_gui.editing.editor import Editor
from sudoku_gui.editing.history import Mode
from sudoku_gui.i18n import N_, _
from sudoku_gui.store.entry import Entry
from sudoku_gui.wording.answers import help_sentence
from sudoku_gui.wording.conflicts import conflict_count
from sudoku_gui.wording.dates import duration_text
from sudoku_gui.wording.drawing import how_to_begin, progress_sentence, total_sentence
from sudoku_gui.wording.keys import symbol_keys_sentence
from sudoku_gui.wording.names import sentences
from sudoku_gui.wording.variants import (
    basic_rule,
    boxes_name,
    extra_rule,
    variant_finding,
    variant_question,
    zeros_finding,
)
from sudoku_gui.wording.verdicts import clue_count_sentence, solutions_sentence


class Offer(Enum):
    """A thing to do next, with the words on its button."""

    TRY_A_PUZZLE = N_("Try a puzzle")
    LEARN = N_("Learn the rules")
    PUT_RIGHT = N_("Put it right")
    COMPARE = N_("Compare with the paper")
    EXPLANATIONS = N_("Other explanations")
    SOLVE = N_("Solve")
    PROOFREAD = N_("Proofread")
    HINT = N_("Hint")
    CHECK_ANSWERS = N_("Check my answers")
    ANOTHER = N_("Another like it")
    NEW_GRID = N_("New grid")
    LIBRARY = N_("Library")
    EARLIER_SHAPE = N_("Use an earlier shape")
    COUNT = N_("Count the solutions")


class Findings(NamedTuple):
    """What is known of the clues so far. The slow parts arrive from the worker."""

    solutions: Solutions | None  # None while they are counted
    variants: Sequence[Rules] = ()  # that have one solution, where these rules do not
    rating: str = ""
    slip: str = ""  # what went wrong in copying, if that is plain
    can_put_right: bool = False
    was_stopped: bool = False  # the count was cancelled


class Status(NamedTuple):
    heading: str
    sentence: str
    tone: Tone | None = None
    first: Offer | Rules | Symbols | None = None  # rules and symbols stand for switching to them
    quieter: Sequence[Offer | Rules | Symbols] = ()
    conflicts: Sequence[Conflict] = ()


def status_of(editor: Editor, entry: Entry, found: Findings) -> Status:
    document = editor.document
    if document.is_complete:
        return _complete(editor, entry)
    if editor.zeros.are_digits and not document.conflicts:
        finding = zeros_finding(document.rules.with_symbols(Symbols.HEX))
        return Status(_("Is 0 a digit?"), finding, Tone.DOUBT, Symbols.HEX)
    if not any(document.position.digits) and document.rules is shapes.undrawn(document.rules):
        if (part := editor.drawing.part) is not Part.CLUES:
            other = Offer.EARLIER_SHAPE if part is Part.REGIONS else Offer.LEARN
            return Status(
                _("Type a puzzle"), how_to_begin(part), quieter=(Offer.TRY_A_PUZZLE, other)
            )
        advice = extra_rule(document.rules), symbol_keys_sentence(document.rules)
        sentence = sentences([_("Start at the top left, or paste one."), *advice])
        rules = document.rules
        symbols = (each for each in Symbols if rules.with_symbols(each) is not rules)
        offers: Sequence[Offer | Symbols]
        offers = Offer.TRY_A_PUZZLE, Offer.LEARN, *symbols
        return Status(_("Type a puzzle"), sentence, quieter=offers)
    status = _of_clues(editor, found)
    if not (conflicts := editor.drawing.conflicts):
        return status
    if editor.zeros.are_digits:  # a repair would not take them along
        status = status._replace(first=Symbols.HEX, quieter=())
    sentence = (
        status.sentence if found.variants and found.solutions is Solutions.NONE else found.slip
    )
    if (
        not sentence
        and document.mode is Mode.SOLVE
        and found.solutions not in (Solutions.ONE, None)
    ):
        # Or the answers would get all the blame.
        sentence = solutions_sentence(found.solutions, document.rules)
    if not sentence and document.mode is Mode.CLUES:
        sentence = total_sentence(document.rules)
    return status._replace(
        heading=conflict_count(conflicts),
        sentence=sentence,
        tone=Tone.CONFLICT,
        conflicts=conflicts,
    )


def is_typing(editor: Editor) -> bool:
    """Whether the clues so far are only the first part of the puzzle."""
    return editor.document.mode is Mode.CLUES and editor.is_typing_clues


def is_near_the_end(editor: Editor) -> bool:
    """People leave out the last blanks, and after a skipped key or row the paper ends early."""
    if editor.drawing.has_cages_to_come:
        return False
    return not is_typing(editor) or editor.cursor in editor.document.rules.rows[-1].cells


def _of_clues(editor: Editor, found: Findings) -> Status:
    document = editor.document
    clues = count_filled(document.position.givens)
    total, is_open = total_sentence(document.rules), found.solutions in (Solutions.MANY, None)
    if editor.drawing.is_midway or (is_open and editor.drawing.lacks_cages):
        lacks_regions = editor.drawing.part is Part.REGIONS
        offers = [Offer.EARLIER_SHAPE] if lacks_regions else []
        return Status(_("Keep going"), progress_sentence(editor), quieter=offers)
    if shapes.without_a_region(document.rules):
        advice = _("Choose Enter clues to draw the rest.")
        sentence = sentences([progress_sentence(editor), advice])
        return Status(_("Unfinished regions"), sentence, Tone.DOUBT)
    if found.was_stopped:
        sentence = sentences([total, _("The solutions were not counted.")])
        offers = [Offer.SOLVE] if document.mode is Mode.CLUES else []
        return Status(_("No conflicts"), sentence, None, Offer.COUNT, offers)
    if found.solutions is None:
        return Status(_("No conflicts"), sentences([total, _("Counting the solutions…")]))
    if found.solutions is Solutions.ONE:
        return _sound(editor, found, clues)
    if found.variants:
        first, *others = *found.variants, Offer.COMPARE
        if found.solutions is Solutions.NONE:
            finding = _(
                "The clues have exactly one solution if the boxes lie the other way. {boxes}."
            )
            finding = finding.format(boxes=boxes_name(found.variants[0]))
            return Status(_("No solution"), finding, Tone.DOUBT, first, others)
        question, finding = variant_question(found.variants[0]), variant_finding(found.variants)
        return Status(question, finding, Tone.DOUBT, first, others)
    if found.solutions is Solutions.NONE:
        sentence = _("No digit repeats, but the clues cannot be completed. One may be mistyped.")
        if shapes.has_wrong_total(document.rules):
            sentence = sentences([total, _("A sum may be mistyped.")])
        elif document.rules.is_drawn:
            advice = _("The puzzle cannot be completed. Part of it may be miscopied.")
            sentence = sentences([progress_sentence(editor) if total else "", advice])
        if _may_hold_answers(document):
            advice = _("If some are your own answers, select them and click Clue ↔ answer.")
            sentence = sentences([sentence, advice])
        status = Status(_("No solution"), found.slip or sentence, Tone.DOUBT)
        return _with_remedy(status, found) if is_near_the_end(editor) else status
    is_sparse = document.mode is Mode.CLUES and clues < document.rules.fewest_clues
    if is_typing(editor) or is_sparse:
        return Status(_("Keep going"), _("No conflicts so far. More clues are needed."))
    sentence = _("No digit repeats, but a clue is missing or mistyped, or the paper misprinted it.")
    if total:
        advice = _("A cage or a clue may be missing or miscopied.")
        if not clues and editor.drawing.is_active:
            advice = _("If the paper has clues too, choose Clues (K). If not, check the cages.")
        sentence = sentences([total, advice])
    status = _with_remedy(Status(_("Several solutions"), found.slip or sentence, Tone.DOUBT), found)
    if document.mode is Mode.SOLVE:  # a misprint can be solved all the same
        return status._replace(quieter=(*status.quieter, Offer.HINT))
    return status


def _may_hold_answers(document: Document) -> bool:
    """Few printed puzzles fill half of the grid, but a half-solved one typed as clues does."""
    givens, entries = document.position.givens, document.position.entries
    is_crowded = count_filled(givens) >= len(givens) // 2
    return document.mode is Mode.CLUES and is_crowded and not any(entries)


def _with_remedy(status: Status, found: Findings) -> Status:
    first = Offer.PUT_RIGHT if found.can_put_right else Offer.COMPARE
    return status._replace(first=first, quieter=(Offer.EXPLANATIONS,))


def _sound(editor: Editor, found: Findings, clues: int) -> Status:
    if editor.document.mode is Mode.SOLVE:
        sentence = _("The clues are sound. Your answers are checked only when you ask.")
        if editor.document.rules.is_killer:
            sentence = _("The puzzle is sound. Your answers are checked only when you ask.")
        sentence = sentences([sentence, found.rating])
        return Status(_("No conflicts"), sentence, Tone.GOOD, Offer.HINT, (Offer.CHECK_ANSWERS,))
    size = progress_sentence(editor), clue_count_sentence(clues) if clues else ""
    sentence = sentences([_("The puzzle is sound."), *size, found.rating])
    has_answers = any(editor.document.position.entries)
    quieter = (Offer.PROOFREAD, Offer.CHECK_ANSWERS) if has_answers else (Offer.PROOFREAD,)
    return Status(_("One solution"), sentence, Tone.GOOD, Offer.SOLVE, quieter)


def _complete(editor: Editor, entry: Entry) -> Status:
    document, after = editor.document, (Offer.NEW_GRID, Offer.LIBRARY)
    # Where the paper's clues differ, the grid on the board is not the one that was solved.
    if document.mode is Mode.CLUES or editor.mismatches or not any(document.position.entries):
        sentence = sentences([basic_rule(document.rules), extra_rule(document.rules)])
        return Status(_("Complete and correct"), sentence, Tone.GOOD, quieter=after)
    is_copied = editor.has_copied or editor.keys.includes_answers
    return _finished(entry, is_copied=is_copied)._replace(first=Offer.ANOTHER, quieter=after)


def _finished(entry: Entry, *, is_copied: bool) -> Status:
    stats, finishes = entry.stats, entry.attempts.finishes
    first = finishes[0].stats if finishes else stats
    if stats.solutions_shown or first.solutions_shown:
        return Status(_("Finished"), _("The solution was shown, so this does not count as solved."))
    used = help_sentence(stats.hints, stats.checks, stats.reveals)
    if stats.untimed and is_copied:
        sentence = sentences([_("Every answer is right."), used])
        return Status(_("Solved on paper"), sentence, Tone.GOOD)
    if stats.untimed:
        no_time = _("It was not timed, as some answers were found before the timer ran.")
        return Status(_("Solved"), sentences([no_time, used]), Tone.GOOD)
    if finishes and entry.finish is not finishes[0]:
        used = sentences([used, _("Only a puzzle's first solve counts towards your best times.")])
    elif stats.is_aided:
        used = sentences([used, _("Only a solve with no help counts towards your best times.")])
    return Status(_("Solved in {time}").format(time=duration_text(stats.seconds)), used, Tone.GOOD)
