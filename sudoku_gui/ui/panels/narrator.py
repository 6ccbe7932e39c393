"""An activity that shows one picture at a time, with a sentence and a few buttons."""

from sudoku_gui.core.overlay import Overlay
from sudoku_gui.ui.panels.activity import Activity
from sudoku_gui.ui.widgets.basics import Text
from sudoku_gui.ui.widgets.notice import Offer
from sudoku_gui.ui.widgets.offers import OfferGrid
from sudoku_gui.ui.workbench import Workbench


class Narrator(Activity):
    def __init__(self, bench: Workbench, title: str) -> None:
        super().__init__(bench, title)
        self._heading, self._sentence = Text(role="muted"), Text(role="large")
        self._offers = OfferGrid()
        # The buttons come first, so that they stay under the pointer from step to step.
        self.add(self._offers, self._heading, self._sentence)

    def narrate(self, heading: str, sentence: str, overlay: Overlay, *offers: Offer) -> None:
        self._heading.say(heading)
        self._sentence.say(sentence)
        self._offers.show_offers(offers)
        self.point_out(overlay)
        self.present(f"{heading}\n{sentence}".strip(), *offers)
