"""Asks what kind of puzzle to make."""

from typing import NamedTuple

from PySide6.QtCore import QSignalBlocker, Signal
from PySide6.QtWidgets import QWidget

from sudoku_gui.core.grid import Grid
from sudoku_gui.core.rules import CLASSIC, VARIANTS, Rules
from sudoku_gui.editing.history import Mode
from sudoku_gui.editing.position import Position
from sudoku_gui.formats.puzzle import Puzzle
from sudoku_gui.i18n import _, ngettext
from sudoku_gui.logic.blanks import blanks_range
from sudoku_gui.logic.generator import Blanks, Goal, HardestStep, difficulties_of, difficulty_for
from sudoku_gui.logic.rating import Difficulty
from sudoku_gui.logic.technique_puzzles import techniques_of
from sudoku_gui.teaching.rounds import SEEDS, random_seed
from sudoku_gui.ui.widgets.basics import Button, Text, column, row
from sudoku_gui.ui.widgets.dialog import Dialog
from sudoku_gui.ui.widgets.fields import ComboBox, spin_box
from sudoku_gui.ui.widgets.segmented import Segmented
from sudoku_gui.ui.widgets.settings import Settings
from sudoku_gui.ui.widgets.speech import announce
from sudoku_gui.wording.hints import technique_name
from sudoku_gui.wording.names import sentences
from sudoku_gui.wording.ratings import difficulty_name, why_no_harder
from sudoku_gui.wording.variants import variant_name

_DIFFICULTIES = list(Difficulty)
_VARIANTS = list(VARIANTS.values())
_ANY, _BLANKS = "any", "blanks"  # in the list of wishes, beside the techniques' keys


def _goal_name(goal: Goal) -> str:
    if isinstance(goal, Blanks):
        return ngettext("{count} blank", "{count} blanks", goal.count).format(count=goal.count)
    return (
        technique_name(goal.technique) if isinstance(goal, HardestStep) else difficulty_name(goal)
    )


class Recipe(NamedTuple):
    """The same recipe always gives the same puzzles."""

    goal: Goal
    seed: int
    rules: Rules

    @property
    def description(self) -> str:
        name = _goal_name(self.goal)
        if self.rules is not CLASSIC:
            name = _("{variant}, {difficulty}").format(
                variant=variant_name(self.rules), difficulty=name
            )
        return _("{difficulty}, seed {seed}").format(difficulty=name, seed=self.seed)

    def puzzle(self, grid: Grid) -> Puzzle:
        return Puzzle(Position.of(self.rules, grid), self.description, mode=Mode.SOLVE)


class PuzzleOptions(QWidget):
    changed = Signal()

    def __init__(self, settings: Settings, rules: Rules, *extras: QWidget) -> None:
        """``extras`` share the seed's line."""
        super().__init__()
        self._settings = settings
        self._variant = ComboBox(_("Variant"))
        self._variant.addItems([variant_name(each) for each in _VARIANTS])
        self._variant.setCurrentIndex(_VARIANTS.index(rules))
        self._variant.currentIndexChanged.connect(self._follow_variant)
        self._level = Segmented(_("Difficulty"), [difficulty_name(each) for each in Difficulty])
        self._level.setStyleSheet("QPushButton { padding-left: 5px; padding-right: 5px }")
        self._level.activated.connect(self._remember)
        self._wish = ComboBox(_("Ask for"))
        self._wish.currentIndexChanged.connect(self._follow_wish)
        self._blanks = spin_box(_("Blanks"), blanks_range(CLASSIC), 1, self.changed.emit)
        self._reason = Text(role="muted")
        self.seed = spin_box(_("Seed"), SEEDS, random_seed(), self.changed.emit)
        self.seed.setToolTip(_("The same difficulty and seed always give the same puzzles."))
        variant = row(Text(_("Variant"), "strong"), self._variant)
        variant.setStretch(1, 1)
        label = Text(_("Ask for"))
        label.setWordWrap(False)
        wish = row(label, self._wish, self._blanks)
        wish.setStretch(1, 1)
        level = Text(_("Difficulty"), "strong"), self._level, wish, self._reason
        self.setLayout(column(variant, *level, row(Text(_("Seed")), self.seed, None, *extras)))
        self._offer_wishes()

    @property
    def recipe(self) -> Recipe:
        return Recipe(self._goal, self.seed.value(), self._rules)

    def show_recipe(self, recipe: Recipe) -> None:
        """One that other such options gave for the same variant. Its level is remembered."""
        self.seed.setValue(recipe.seed)
        if isinstance(recipe.goal, HardestStep):
            self._wish.setCurrentIndex(self._wish.findData(recipe.goal.technique))
        elif isinstance(recipe.goal, Blanks):
            self._wish.setCurrentIndex(self._wish.findData(_BLANKS))
            self._blanks.setValue(recipe.goal.count)

    def interpret_text(self) -> None:
        """A click on a button leaves the focus in a number that is still being typed."""
        self.seed.interpretText()
        self._blanks.interpretText()

    @property
    def _rules(self) -> Rules:
        return _VARIANTS[self._variant.currentIndex()]

    @property
    def _goal(self) -> Goal:
        wish = self._wish.currentData()
        if wish == _ANY:
            return _DIFFICULTIES[self._level.current_index]
        return Blanks(self._blanks.value()) if wish == _BLANKS else HardestStep(wish)

    def _offer_wishes(self) -> None:
        """The one that was chosen stays, if the variant has it."""
        rules, wish, blanks = self._rules, self._wish, self._blanks
        chosen, most = wish.currentData(), blanks_range(rules)[-1]
        with QSignalBlocker(wish), QSignalBlocker(blanks):
            wish.clear()
            wish.addItem(_("Any puzzle of this difficulty"), _ANY)
            wish.addItem(_("A number of blanks"), _BLANKS)
            for key in techniques_of(rules):
                wish.addItem(technique_name(key), key)
            wish.setCurrentIndex(max(0, wish.findData(chosen)))
            blanks.setMaximum(most)
            if chosen != _BLANKS:
                blanks.setValue(most // 3)
        self._show_level()

    def _show_level(self) -> None:
        """The wish's own or else the nearest to the user's last choice, which is kept."""
        goal, levels = self._goal, difficulties_of(self._rules)
        if isinstance(goal, Difficulty):
            last = self._settings.text("difficulty")
            wanted = _DIFFICULTIES.index(Difficulty(last)) if last in _DIFFICULTIES else 0
            self._level.set_current_index(min(wanted, len(levels) - 1))
        else:
            self._level.set_current_index(_DIFFICULTIES.index(difficulty_for(goal)))
        self._level.enable_first(len(levels))
        self._blanks.setVisible(isinstance(goal, Blanks))
        promise = _("This will be the hardest step.") if isinstance(goal, HardestStep) else ""
        self._reason.set_text(sentences([promise, why_no_harder(self._rules)]))

    def _follow_variant(self) -> None:
        self._offer_wishes()
        if reason := self._reason.text():
            announce(self, reason)
        self.changed.emit()

    def _follow_wish(self) -> None:
        self._show_level()
        self.changed.emit()

    def _remember(self, index: int) -> None:
        self._settings.setValue("difficulty", _DIFFICULTIES[index].value)
        if difficulty_for(self._goal) is not _DIFFICULTIES[index]:
            with QSignalBlocker(self._wish):
                self._wish.setCurrentIndex(self._wish.findData(_ANY))
        self._follow_wish()


class NewPuzzleDialog(Dialog):
    puzzle_requested = Signal(object)  # a Recipe
    set_requested = Signal(object)  # a Recipe

    def __init__(self, parent: QWidget, settings: Settings, rules: Rules) -> None:
        super().__init__(parent, _("New Puzzle"))
        self._options = PuzzleOptions(settings, rules)
        start = Button(_("Start"), self._start, "primary")
        start.setDefault(True)
        buttons = row(
            Button(_("Print a set…"), self._print), None, Button(_("Cancel"), self.reject), start
        )
        layout = column(
            self._options, Text(self._options.seed.toolTip(), "muted"), buttons, spacing=18
        )
        self.set_content(layout)
        self._options.changed.connect(self._fit_height)

    def _fit_height(self) -> None:
        """Qt does not make room by itself for a wrapped sentence that appears."""
        self.resize(self.width(), self.heightForWidth(self.width()))

    def _start(self) -> None:
        self._options.interpret_text()
        self.puzzle_requested.emit(self._options.recipe)
        self.accept()

    def _print(self) -> None:
        self._options.interpret_text()
        self.accept()
        self.set_requested.emit(self._options.recipe)
