"""What a teacher points out: a spotlight, which is never saved, and the puzzle's cell colours."""

from PySide6.QtCore import QObject, Signal

from sudoku_gui.core.geometry import Unit, UnitKind
from sudoku_gui.core.overlay import NO_OVERLAY, Overlay, Tone, all_but
from sudoku_gui.editing.marking import set_colour, toggle_colour
from sudoku_gui.ui.board.controller import BoardController
from sudoku_gui.ui.board.tools.activity import Presentation


class TeacherMarks(QObject):
    spotlight_changed = Signal()

    def __init__(self, board: BoardController, presentation: Presentation) -> None:
        super().__init__(board)
        self._view, self._model = board.view, board.model
        self._presentation = presentation
        # After a change of size, nothing may be drawn until the old cells are forgotten.
        board.model.modelReset.connect(self._forget)
        board.model.document_replaced.connect(self.clear_spotlight)
        board.model.rules_changed.connect(self._drop_lost_spotlight)
        board.view.released.connect(self._follow_click)

    def spotlight(self, kind: UnitKind) -> None:
        """The current cell's unit of that kind. Asking again moves to any second, then off."""
        if activity := self._presentation.activity:
            activity.withdraw_click()
        units = self._cursor_units(kind)
        if self._presentation.spotlight in units:
            units = units[units.index(self._presentation.spotlight) + 1 :]
        self._presentation.spotlight = next(iter(units), None)
        self._draw()

    def spotlight_extra_unit(self) -> None:
        """The current cell's diagonal or window."""
        if extra_units := self._model.rules.extra_units:
            self.spotlight(extra_units[0].kind)

    def colour(self, number: int) -> None:
        document, view = self._model.document, self._view
        document.apply(
            toggle_colour(document.position, view.selection or [view.cursor_cell], number)
        )

    def wipe(self) -> None:
        document = self._model.document
        document.apply(set_colour(document.position, document.rules.cells, 0))
        self.clear_spotlight()

    def clear_spotlight(self) -> None:
        self._forget()
        self._draw()

    def _cursor_units(self, kind: UnitKind) -> list[Unit]:
        units = self._model.rules.units_of[self._view.cursor_cell]
        return [unit for unit in units if unit.kind is kind]

    def _follow_click(self) -> None:
        if (unit := self._presentation.spotlight) and self._view.cursor_cell not in unit.cells:
            self._presentation.spotlight = next(iter(self._cursor_units(unit.kind)), unit)
            self._draw()

    def _forget(self) -> None:
        self._presentation.spotlight = None

    def _drop_lost_spotlight(self) -> None:
        if self._presentation.spotlight not in (None, *self._model.rules.units):
            self.clear_spotlight()

    def _draw(self) -> None:
        overlay = NO_OVERLAY
        if unit := self._presentation.spotlight:
            overlay = Overlay(
                outlines={unit: Tone.FOCUS}, dimmed=all_but(unit.cells, self._model.rules)
            )
        self._view.show_overlay(self, overlay)
        self.spotlight_changed.emit()
