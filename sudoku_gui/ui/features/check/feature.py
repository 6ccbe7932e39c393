"""Checking a puzzle and its answers: the actions, and the tools that they open."""

from collections.abc import Callable
from functools import cached_property
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal

from sudoku_gui.i18n import _
from sudoku_gui.ui.board.services import Services
from sudoku_gui.ui.board.tools.panel import Panel
from sudoku_gui.ui.features.check.answers import AnswersTool
from sudoku_gui.ui.features.check.repairer import Repairer
from sudoku_gui.ui.features.check.reveal import Revealer

if TYPE_CHECKING:
    from sudoku_gui.ui.features.check.compare import CompareTool
    from sudoku_gui.ui.features.check.paper import PaperTool


class CheckFeature(QObject):
    # Help, reported before it changes the board.
    answers_checked = Signal()
    cells_revealed = Signal(int)
    solution_shown = Signal()

    def __init__(self, services: Services, panel: Panel) -> None:
        super().__init__(services.window)
        self._services, self._panel = services, panel
        self._revealer = revealer = Revealer(services, self)
        revealer.answers_checked.connect(self.answers_checked)
        revealer.cells_revealed.connect(self.cells_revealed)
        revealer.solution_shown.connect(self.solution_shown)
        self.repairer = Repairer(services, self)
        actions = services.actions
        self.check_answers = actions.action(_("&Check My Answers"), self._check_answers, "Ctrl+K")
        self.reveal_cell = actions.action(_("&Reveal This Cell"), revealer.reveal_cell)
        self.clue_actions = [actions.action(_("Compare &with the Paper"), self.compare, "Ctrl+F")]
        shortcuts_to_parts = [
            # A Pinyin input method keeps Ctrl+Shift+F for itself.
            actions.action(_("Compare: Ask About a Cell"), self._ask, "Ctrl+J", "Ctrl+Shift+F"),
            actions.action(_("Proofread"), self.proofread, "Ctrl+R"),
            actions.action(_("Compare: Type It Again"), self._type_again, "Ctrl+Shift+R"),
        ]
        self.copy_from_paper = actions.action(
            _("Copy My &Answers from Paper"), self._copy_from_paper
        )
        self.fill_singles = actions.action(
            _("&Fill In the Singles"), revealer.fill_singles, "Ctrl+Shift+I"
        )
        self.reveals = [
            actions.action(_("Go &Back to Before My First Mistake"), revealer.rewind),
            self.reveal_cell,
            self.fill_singles,
            actions.action(_("&Show the Solution"), revealer.show_solution),
        ]
        services.board.disable_while_borrowed(
            *self.clue_actions,
            *shortcuts_to_parts,
            self.check_answers,
            self.copy_from_paper,
            *self.reveals,
        )

    def compare(self) -> None:
        self._open_compare_tool(self._compare_tool.find_slip)

    def show_explanations(self) -> None:
        self._open_compare_tool(self._compare_tool.explain)

    def proofread(self) -> None:
        self._open_compare_tool(self._compare_tool.proofread)

    def _ask(self) -> None:
        self._open_compare_tool(self._compare_tool.ask)

    def _type_again(self) -> None:
        self._open_compare_tool(self._compare_tool.type_again)

    def _open_compare_tool(self, show_part: Callable[[], None]) -> None:
        position = self._services.board.document.position
        if any(position.givens) or position.rules.cages or 0 in position.rules.regions:
            self._panel.open_tool(self._compare_tool)
            show_part()
        else:
            self._services.messages.show_status(_("There are no clues to compare yet."))

    def _check_answers(self) -> None:
        self._panel.open_tool(self._answers_tool)

    def _copy_from_paper(self) -> None:
        self._panel.open_tool(self._paper_tool)

    # The tools that diagnose are imported late, because the launch has no use for all that.

    @cached_property
    def _compare_tool(self) -> "CompareTool":
        from sudoku_gui.ui.features.check.compare import CompareTool

        return CompareTool(self._services, self.repairer)

    @cached_property
    def _answers_tool(self) -> AnswersTool:
        tool = AnswersTool(self._services, self._revealer.rewind, self._copy_from_paper)
        tool.answers_checked.connect(self.answers_checked)
        tool.cells_revealed.connect(self.cells_revealed)
        return tool

    @cached_property
    def _paper_tool(self) -> "PaperTool":
        from sudoku_gui.ui.features.check.paper import PaperTool

        return PaperTool(self._services, self._check_answers)
