"""The verdict: whether the rules hold, and whether the clues make a sound puzzle."""

from PySide6.QtGui import QHideEvent

from sudoku_gui.core.grid import count_filled
from sudoku_gui.core.overlay import NO_OVERLAY, Tone, all_but, conflict_overlay
from sudoku_gui.core.solver import FEWEST_CLUES, Solutions
from sudoku_gui.core.symmetry import pattern_of
from sudoku_gui.core.validator import Conflict
from sudoku_gui.editing.history import Mode
from sudoku_gui.i18n import _
from sudoku_gui.ui.ratings import Ratings
from sudoku_gui.ui.widgets.basics import Card, Text
from sudoku_gui.ui.widgets.facts import Facts
from sudoku_gui.ui.widgets.headline import Headline
from sudoku_gui.ui.widgets.sentences import SentenceList
from sudoku_gui.ui.workbench import Workbench
from sudoku_gui.wording.conflicts import (
    broken_rule,
    conflict_count,
    conflict_sentence,
    rules_summary,
)
from sudoku_gui.wording.verdicts import pattern_summary, solutions_summary


class StatusCard(Card):
    def __init__(self, bench: Workbench) -> None:
        super().__init__()
        self.bench = bench
        self._conflicts: list[Conflict] = []
        self._headline = Headline(bench.appearance)
        self._list = SentenceList(_("Conflicts"), bench.appearance)
        self._advice = Text(role="muted")
        self.add(self._headline, self._list, self._advice)
        self._list.chosen.connect(self._show_conflict)
        bench.board.cursor_moved.connect(self._let_go)
        bench.escaped.connect(self._let_go)

    def refresh(self) -> None:
        self._let_go()
        earlier, self._conflicts = self._conflicts, self.bench.document.validator.conflicts
        self._list.show_sentences([conflict_sentence(each) for each in self._conflicts])
        news = [conflict_sentence(each) for each in self._conflicts if each not in earlier]
        heading, tone, advice = self._verdict()
        if not self.bench.is_lent and (news or heading != self._headline.text()):
            for sentence in news or (heading, "" if self._conflicts else advice):
                self.bench.announce(sentence)
        self._headline.say(heading, tone)
        self._advice.say(advice)

    def _verdict(self) -> tuple[str, Tone | None, str]:
        document, solutions = self.bench.document, self.bench.verdict.solutions
        if self._conflicts:
            advice = _("{rule} Click a sentence to see its cells.")
            advice = advice.format(rule=broken_rule(self._conflicts))
            return conflict_count(self._conflicts), Tone.CONFLICT, advice
        if document.is_complete:
            advice = _("Every row, column and box holds the digits 1 to 9.")
            return _("Complete and correct"), Tone.GOOD, advice
        if not any(document.position.digits):
            return _("Type a puzzle"), None, _("Start at the top left, or paste one.")
        if solutions is None:
            return _("No conflicts"), None, _("Counting the solutions…")
        if solutions is Solutions.NONE:
            advice = _("No digit repeats, but the clues cannot be completed. One may be mistyped.")
            return _("No solution"), Tone.DOUBT, advice
        if solutions is Solutions.MANY:
            return self._several_solutions()
        if document.mode is Mode.CLUES:
            advice = _("The puzzle is sound. Proofread it, or lock the clues and solve.")
            return _("One solution"), Tone.GOOD, advice
        advice = _("The clues are sound. Your answers are checked only when you ask.")
        return _("No conflicts"), Tone.GOOD, advice

    def _several_solutions(self) -> tuple[str, Tone | None, str]:
        document = self.bench.document
        is_sparse = count_filled(document.position.givens) < FEWEST_CLUES
        if document.mode is Mode.CLUES and (is_sparse or self.bench.editor.is_mid_puzzle):
            return _("Keep going"), None, _("No conflicts so far. More clues are needed.")
        advice = _(
            "No digit repeats, but a clue is missing or mistyped, or the paper misprinted it."
        )
        return _("Several solutions"), Tone.DOUBT, advice

    def hideEvent(self, event: QHideEvent) -> None:
        self._let_go()

    def _let_go(self) -> None:
        self._list.setCurrentRow(-1)

    def _show_conflict(self, row: int) -> None:
        overlay = NO_OVERLAY
        if row >= 0:
            conflict = self._conflicts[row]
            overlay = conflict_overlay([conflict])._replace(dimmed=all_but(conflict.unit.cells))
        self.bench.board.show_overlay(self, overlay)


class PuzzleFacts(Facts):
    def __init__(self, bench: Workbench) -> None:
        super().__init__(
            {
                "rules": _("Rules"),
                "solutions": _("Solutions"),
                "clues": _("Clues"),
                "pattern": _("Pattern"),
                "difficulty": _("Difficulty"),
                "hardest": _("Hardest step"),
            }
        )
        self._bench, self._ratings = bench, bench.part(Ratings)
        self._ratings.rated.connect(self.refresh)

    def refresh(self) -> None:
        document = self._bench.document
        givens, conflicts = document.position.givens, document.validator.conflicts
        clues_clash = any(sum(bool(givens[cell]) for cell in each.cells) > 1 for each in conflicts)
        solutions = solutions_summary(self._bench.verdict.solutions) if any(givens) else ""
        difficulty = hardest = ""
        if self._bench.verdict.solutions is Solutions.ONE and self._is_worth_rating():
            difficulty, hardest = self._ratings.of(givens) or (_("Rating…"), "")
        self.say(
            difficulty=difficulty,
            hardest=hardest,
            rules=rules_summary(conflicts),
            solutions=_("None while a rule is broken") if clues_clash else solutions,
            clues=str(count_filled(givens)),
            pattern=pattern_summary(pattern_of(givens)) if any(givens) else "",
        )

    def _is_worth_rating(self) -> bool:
        editor = self._bench.editor
        is_typing = editor.is_mid_puzzle and editor.document.mode is Mode.CLUES
        return not (is_typing or self._bench.is_lent)
