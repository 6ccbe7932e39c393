"""The actions for checking a puzzle and its answers."""

from typing import TYPE_CHECKING

from PySide6.QtGui import QAction

from sudoku_gui.i18n import _
from sudoku_gui.ui.commands import Commands
from sudoku_gui.ui.panels.check.panel import CheckPanel
from sudoku_gui.ui.workbench import Workbench

if TYPE_CHECKING:
    from sudoku_gui.ui.controllers.reveal import Revealer


def checking_actions(bench: Workbench, commands: Commands) -> list[QAction | None]:
    panel, action = bench.part(CheckPanel), commands.action

    def revealer() -> "Revealer":
        from sudoku_gui.ui.controllers.reveal import Revealer

        return bench.part(Revealer)

    return [
        action(_("&Find the Slip"), panel.find_slip, "Ctrl+F"),
        action(_("&Proofread"), panel.proofread, "Ctrl+R"),
        None,
        action(_("&Check My Answers"), panel.check_answers, "Ctrl+K"),
        action(_("Copy My &Answers from Paper"), panel.copy_from_paper),
        action(_("Go &Back to Before My First Mistake"), lambda: revealer().rewind()),
        action(_("&Reveal This Cell"), lambda: revealer().reveal_cell()),
        action(_("&Show the Solution"), lambda: revealer().show_solution()),
    ]
