"""The Check tab: whether the rules hold and, if not, where they break."""

from sudoku_gui.core.grid import count_filled
from sudoku_gui.core.overlay import NO_OVERLAY, Tone, all_but, conflict_overlay
from sudoku_gui.core.validator import Conflict
from sudoku_gui.i18n import _
from sudoku_gui.ui.panels.panel import Panel
from sudoku_gui.ui.widgets.basics import Card, Text
from sudoku_gui.ui.widgets.facts import Facts
from sudoku_gui.ui.widgets.headline import Headline
from sudoku_gui.ui.widgets.sentences import SentenceList
from sudoku_gui.ui.workbench import Workbench
from sudoku_gui.wording import conflicts as words


class CheckPanel(Panel):
    def __init__(self, bench: Workbench) -> None:
        super().__init__()
        self._bench = bench
        self._conflicts: list[Conflict] = []
        self._headline = Headline(bench.appearance)
        self._list = SentenceList(_("Conflicts"), bench.appearance)
        self._advice = Text(role="muted")
        self._facts = Facts({"rules": _("Rules"), "clues": _("Clues")})
        self.set_cards(Card(self._headline, self._list, self._advice), self._facts)

        self._list.chosen.connect(self._show_conflict)
        bench.board.cursor_moved.connect(self._let_go)
        bench.escaped.connect(self._let_go)
        bench.changed.connect(self._refresh)
        self._refresh()

    def _let_go(self) -> None:
        self._list.setCurrentRow(-1)

    def _refresh(self) -> None:
        document = self._bench.document
        self._let_go()
        earlier, conflicts = self._conflicts, document.validator.conflicts
        self._conflicts = conflicts
        self._list.show_sentences([words.conflict_sentence(each) for each in conflicts])
        for conflict in conflicts:
            if conflict not in earlier:
                self._bench.announce(words.conflict_sentence(conflict))
        if conflicts:
            self._headline.say(words.conflict_count(conflicts), Tone.CONFLICT)
            self._advice.say(
                _("{rule} Click a sentence to see its cells.").format(
                    rule=words.broken_rule(conflicts)
                )
            )
        elif document.is_complete:
            self._headline.say(_("Complete and correct"), Tone.GOOD)
            self._advice.say(_("Every row, column and box holds the digits 1 to 9."))
        elif any(document.position.digits):
            self._headline.say(_("No conflicts"), Tone.GOOD)
            self._advice.say(_("No digit repeats in a row, a column or a box."))
        else:
            self._headline.say(_("Type a puzzle"))
            self._advice.say(_("Start at the top left, or paste one with Ctrl+V."))
        self._facts.say(
            rules=words.rules_summary(conflicts), clues=str(count_filled(document.position.givens))
        )

    def _show_conflict(self, row: int) -> None:
        overlay = NO_OVERLAY
        if row >= 0:
            conflict = self._conflicts[row]
            overlay = conflict_overlay([conflict])._replace(dimmed=all_but(conflict.unit.cells))
        self._bench.board.show_overlay(overlay)
