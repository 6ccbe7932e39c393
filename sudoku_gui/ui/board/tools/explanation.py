"""An activity that shows one picture at a time, with a sentence and a few buttons."""

from PySide6.QtWidgets import QWidget

from sudoku_gui.core.overlay import NO_OVERLAY, Overlay
from sudoku_gui.ui.board.controller import BoardController
from sudoku_gui.ui.board.tools.activity import Activity, Presentation
from sudoku_gui.ui.widgets.basics import Text
from sudoku_gui.ui.widgets.choices import Choice, ChoiceGrid


class Explanation(Activity):
    def __init__(
        self, title: str, board: BoardController, presentation: Presentation, *controls: QWidget
    ) -> None:
        super().__init__(title, board, presentation)
        self._heading, self._sentence = Text(role="muted"), Text(role="large")
        self._choices = ChoiceGrid()
        self.details = ""  # for the classroom view, which hides a subclass's own labels
        # The buttons come first, so that they stay under the pointer from step to step.
        self.add(*controls, self._choices, self._heading, self._sentence)

    def explain(self, heading: str, sentence: str, overlay: Overlay, *choices: Choice) -> None:
        self._heading.set_text(heading)
        self._sentence.set_text(sentence)
        self._choices.set_choices(choices)
        self._choices.show()
        self.show_overlay(overlay)
        self.present(f"{heading}\n{sentence}".strip(), *choices, details=self.details)

    def hide_explanation(self) -> None:
        """For a subclass that has something else to show, until the next ``explain``."""
        for part in (self._choices, self._heading, self._sentence):
            part.hide()
        self.show_overlay(NO_OVERLAY)
