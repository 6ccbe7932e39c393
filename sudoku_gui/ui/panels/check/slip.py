"""Find the slip: ranked repairs, each previewed before it is applied."""

from collections.abc import Callable

from sudoku_gui.core.diagnosis import Diagnosis, diagnose
from sudoku_gui.core.grid import EMPTY_GRID
from sudoku_gui.core.overlay import NO_OVERLAY, Overlay, Tone
from sudoku_gui.core.repairs import Repair
from sudoku_gui.core.solver import Solutions
from sudoku_gui.editing.moves import set_clues
from sudoku_gui.i18n import _
from sudoku_gui.ui.jobs import Job
from sudoku_gui.ui.panels.tool import Tool
from sudoku_gui.ui.widgets.basics import Button, Text, row
from sudoku_gui.ui.widgets.sentences import SentenceList
from sudoku_gui.ui.workbench import Workbench
from sudoku_gui.wording.names import sentences
from sudoku_gui.wording.repairs import differences_sentence, findings, repair_sentence
from sudoku_gui.wording.verdicts import solutions_sentence, unique_but_unproven

_AT_FIRST = 5  # repairs; "Show more" doubles the list


class SlipTool(Tool):
    needs_keypad = False

    def __init__(self, bench: Workbench, proofread: Callable[[], None]) -> None:
        super().__init__(bench, _("Find the slip"))
        self._job = Job(bench.worker, _("Looking for the slip…"))
        self._givens = EMPTY_GRID
        self._diagnosis: Diagnosis | None = None
        self._shown: tuple[Repair, ...] = ()
        self._findings, self._differences = Text(), Text(role="muted")
        self._list = SentenceList(_("Repairs"), bench.appearance)
        self._apply = Button(_("Apply this repair"), self._apply_chosen, "primary")
        self._more = Button(_("Show more"), lambda: self._list_repairs(2 * len(self._shown)))
        self.add(self._findings, row(self._apply, self._more), self._list, self._differences)
        self.add(Button(_("Not listed? Count the clues in each row"), proofread, "link"))

        self._list.chosen.connect(self._preview)
        self._list.confirmed.connect(self._apply_chosen)
        self._job.ended.connect(self.dismiss)
        self.dismissed.connect(self._job.drop)
        bench.changed.connect(self._dismiss_if_stale)

    def open(self) -> None:
        self._givens, self._diagnosis = self.bench.document.position.givens, None
        self._findings.say(self._job.label)
        self._differences.say("")
        self._list_repairs(0)
        super().open()
        self._job.start(diagnose, self._givens, done=self._report)

    def _dismiss_if_stale(self) -> None:
        if self.bench.document.position.givens != self._givens:
            self.dismiss()

    def _report(self, diagnosis: Diagnosis) -> None:
        self._diagnosis = diagnosis
        if diagnosis.solutions is Solutions.ONE:
            found = [solutions_sentence(diagnosis.solutions), unique_but_unproven()]
        else:
            found = findings(diagnosis)
        self._findings.say(sentences(found))
        self._differences.say(differences_sentence(diagnosis) if diagnosis.differences else "")
        self._list_repairs(_AT_FIRST)
        self.bench.announce(self._findings.text())
        if self.holds_focus and self._shown:
            self._list.setFocus()

    def _list_repairs(self, count: int) -> None:
        repairs = self._diagnosis.repairs if self._diagnosis else ()
        self._shown = repairs[:count]
        self._list.show_sentences([repair_sentence(self._givens, each) for each in self._shown])
        self._more.setVisible(count < len(repairs))
        self._apply.setVisible(bool(self._shown))
        self._preview(self._list.currentRow())

    def _preview(self, index: int) -> None:
        self._apply.setEnabled(index >= 0)
        if index >= 0:
            changes = self._changes(index)
            self.point_out(Overlay(fills=dict.fromkeys(changes, Tone.GOOD), previews=changes))
            if self._list.hasFocus():
                self.bench.tell(_("Enter applies this repair."))
        else:
            self.point_out(_findings_overlay(self._diagnosis) if self._diagnosis else NO_OVERLAY)

    def _changes(self, index: int) -> dict[int, int]:
        repair = self._shown[index]
        return {cell: repair.givens[cell] for cell in repair.cells}

    def _apply_chosen(self) -> None:
        index, document = self._list.currentRow(), self.bench.document
        if index >= 0:
            document.apply(set_clues(document.position, self._changes(index)))
            self.bench.tell(
                _("The repair is applied. Check it against the paper; Undo takes it back.")
            )


def _findings_overlay(diagnosis: Diagnosis) -> Overlay:
    doubted = dict.fromkeys(diagnosis.contradiction or diagnosis.suspects, Tone.DOUBT)
    differences = diagnosis.differences
    return Overlay(
        washes=dict.fromkeys(differences, Tone.FOCUS),
        fills=doubted,
        rings=doubted,
        candidates={
            (cell, digit): Tone.FOCUS for cell in differences for digit in differences[cell]
        },
    )
