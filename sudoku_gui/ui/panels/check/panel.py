"""Lays out the Check tab, and opens its tools on request."""

from functools import cached_property
from typing import TYPE_CHECKING

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from sudoku_gui.core.grid import count_filled
from sudoku_gui.core.solver import FEWEST_CLUES, Solutions
from sudoku_gui.editing.history import Mode
from sudoku_gui.editing.position import EMPTY_POSITION
from sudoku_gui.i18n import _
from sudoku_gui.ui.panels.check.status import PuzzleFacts, StatusCard
from sudoku_gui.ui.panels.panel import Panel
from sudoku_gui.ui.widgets.basics import Button, column, laid_out_once, row
from sudoku_gui.ui.workbench import Workbench

if TYPE_CHECKING:
    from sudoku_gui.ui.panels.check.answers import AnswersTool
    from sudoku_gui.ui.panels.check.paper import PaperTool
    from sudoku_gui.ui.panels.check.proofread import ProofreadTool
    from sudoku_gui.ui.panels.check.slip import SlipTool


class CheckPanel(Panel):
    starter_wanted = Signal()

    def __init__(self, bench: Workbench) -> None:
        super().__init__()
        self._bench = bench
        self._status, self._facts = StatusCard(bench), PuzzleFacts(bench)
        self._find = Button(_("Find the slip"), self.find_slip)
        self._proofread = Button(_("Proofread"), self.proofread)
        self._check = Button(_("Check my answers"), self.check_answers)
        self._copy = Button(_("Copy from paper"), self.copy_from_paper)
        self._offers = QWidget()
        self._offers.setLayout(row(self._find, self._proofread, self._check, self._copy))
        below = QWidget()
        self._below = column(self._offers, self._facts, spacing=10)
        below.setLayout(self._below)
        # Qt slides an opaque widget along unpainted when the card above changes height.
        below.setAutoFillBackground(True)
        self.set_cards(self._status, below)
        self._starter = Button(
            _("No paper to hand? Try a puzzle"), self.starter_wanted.emit, "link"
        )
        self._status.add(row(self._starter, None))
        self.tool_changed.connect(self._refresh_offers)
        bench.changed.connect(self._refresh)
        self._refresh()

    def find_slip(self) -> None:
        self.open_tool(self._slip)

    def proofread(self) -> None:
        self.open_tool(self._proofreading)

    def check_answers(self) -> None:
        self.open_tool(self._answers)

    def copy_from_paper(self) -> None:
        self.open_tool(self._paper)

    def _refresh(self) -> None:
        with laid_out_once(self._cards, self._below, self._status.body, self._facts.body):
            self._status.refresh()
            self._facts.refresh()
            self._facts.setVisible(self._bench.document.position != EMPTY_POSITION)
            self._refresh_offers()

    def _refresh_offers(self) -> None:
        document, solutions = self._bench.document, self._bench.verdict.solutions
        solving = document.mode is Mode.SOLVE
        is_unsound = solutions in (Solutions.NONE, Solutions.MANY)
        has_clues = count_filled(document.position.givens) >= FEWEST_CLUES
        self._starter.setVisible(not any(document.position.givens) and not solving)
        self._find.setVisible(is_unsound)
        self._proofread.setVisible(not solving or solutions is Solutions.NONE)
        self._check.setVisible(solving and solutions is not Solutions.NONE)
        self._copy.setVisible(solving and not is_unsound)
        is_wanted = has_clues or solving or solutions is Solutions.NONE
        self._offers.setVisible(is_wanted and self.tool is None)
        # A green "No conflicts" would contradict a tool that has found a wrong answer.
        is_overruled = self.tool is not None and self.tool.gives_verdict
        self._status.setVisible(not (is_overruled and document.validator.is_valid))

    # Each tool is loaded when it is first asked for.

    @cached_property
    def _slip(self) -> "SlipTool":
        from sudoku_gui.ui.panels.check.slip import SlipTool

        return SlipTool(self._bench, self.proofread)

    @cached_property
    def _proofreading(self) -> "ProofreadTool":
        from sudoku_gui.ui.panels.check.proofread import ProofreadTool

        return ProofreadTool(self._bench)

    @cached_property
    def _answers(self) -> "AnswersTool":
        from sudoku_gui.ui.panels.check.answers import AnswersTool

        return AnswersTool(self._bench)

    @cached_property
    def _paper(self) -> "PaperTool":
        from sudoku_gui.ui.panels.check.paper import PaperTool

        return PaperTool(self._bench, self.check_answers)
