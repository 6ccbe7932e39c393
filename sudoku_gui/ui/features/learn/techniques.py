"""Each solving technique, described and shown in a worked example."""

from sudoku_gui.i18n import _
from sudoku_gui.logic.engine import catalogue
from sudoku_gui.logic.samples import worked_example
from sudoku_gui.ui.board.controller import BoardController
from sudoku_gui.ui.board.tools.activity import Presentation
from sudoku_gui.ui.board.tools.slideshow import Slideshow
from sudoku_gui.ui.widgets.basics import Text
from sudoku_gui.ui.widgets.fields import ComboBox
from sudoku_gui.wording.hints import technique_name
from sudoku_gui.wording.technique_text import technique_texts


class TechniquesActivity(Slideshow):
    def __init__(self, board: BoardController, presentation: Presentation) -> None:
        self._picker, self._description = ComboBox(_("Technique")), Text()
        super().__init__(_("Techniques"), board, presentation, self._picker)
        for key in catalogue():
            self._picker.addItem(technique_name(key), key)
        self.body.insertWidget(self.body.indexOf(self._heading), self._description)
        self._picker.currentIndexChanged.connect(self._show_example)

    def open(self) -> None:
        super().open()
        self._show_example()

    def start_drill(self, technique: str) -> None:
        self._picker.setCurrentIndex(self._picker.findData(technique))

    def step_past_end(self, forwards: bool) -> None:
        index = self._picker.currentIndex() + (1 if forwards else -1)
        self._picker.setCurrentIndex(index % self._picker.count())

    def _show_example(self) -> None:
        key = self._picker.currentData()
        state, step = worked_example(key)
        self._description.set_text(_(technique_texts()[key].description))
        self.play(state.digits, [(state, step)])
