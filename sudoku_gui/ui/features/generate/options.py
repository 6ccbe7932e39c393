"""What kind of puzzle to make, for the New Puzzle dialog and for a printed set."""

from itertools import groupby
from typing import NamedTuple, cast

from PySide6.QtCore import QSignalBlocker, Signal
from PySide6.QtGui import QStandardItem, QStandardItemModel
from PySide6.QtWidgets import QLayout, QWidget

from sudoku_gui.core.rules import CLASSIC, Rules
from sudoku_gui.errors import UserError
from sudoku_gui.i18n import _, ngettext
from sudoku_gui.logic.blanks import blanks_range, check_blanks
from sudoku_gui.logic.generator import (
    DRAWN_KINDS,
    Blanks,
    Goal,
    HardestStep,
    difficulties_of,
    difficulty_for,
)
from sudoku_gui.logic.layouts import kind_to_make
from sudoku_gui.logic.rating import Difficulty
from sudoku_gui.logic.technique_puzzles import techniques_of
from sudoku_gui.ui.widgets.basics import Text, column, make_heading, row
from sudoku_gui.ui.widgets.fields import ComboBox, Segmented, spin_box
from sudoku_gui.ui.widgets.seed_box import SeedBox
from sudoku_gui.ui.widgets.settings import Settings
from sudoku_gui.ui.widgets.speech import announce
from sudoku_gui.wording.hints import technique_name
from sudoku_gui.wording.names import sentences
from sudoku_gui.wording.ratings import difficulty_name, why_no_harder
from sudoku_gui.wording.variants import in_menu_order, sized_name, variant_name

_DIFFICULTIES = list(Difficulty)

TYPEABLE = range(10_000)
"""A spin box drops a key that would pass its limit, so that 80 would silently become 8."""

_ANY, _BLANKS = "any", "blanks"  # wishes, beside the techniques' keys


class Recipe(NamedTuple):
    """The same recipe always gives the same puzzles."""

    goal: Goal
    seed: int
    rules: Rules  # with no region or cage drawn

    @property
    def description(self) -> str:
        name = _goal_name(self.goal)
        if self.rules.has_tall_boxes:  # the same seed gives other puzzles with wide ones
            name = _("tall boxes, {difficulty}").format(difficulty=name)
        if self.rules is not CLASSIC:
            name = _("{variant}, {difficulty}").format(
                variant=_kind_name(self.rules), difficulty=name
            )
        return _("{difficulty}, seed {seed}").format(difficulty=name, seed=self.seed)


class PuzzleOptions(QWidget):
    changed = Signal()

    def __init__(self, settings: Settings, rules: Rules, *extras: QLayout) -> None:
        """``extras`` stand above the seed."""
        super().__init__()
        self._settings = settings
        rules = kind_to_make(rules)
        # The grid on the board keeps its boxes and its symbols.
        kinds = {_kind_name(each): each for each in (*in_menu_order(), *DRAWN_KINDS, rules)}
        self._variants = list(kinds.values())
        self._variant = ComboBox(_("Variant"))
        self._variant.addItems(list(kinds))
        self._variant.setCurrentIndex(self._variants.index(rules))
        self._variant.currentIndexChanged.connect(self._follow_variant)
        self._level = Segmented(_("Difficulty"), [difficulty_name(each) for each in Difficulty])
        self._level.setStyleSheet("QPushButton { padding-left: 5px; padding-right: 5px }")
        self._level.activated.connect(self._follow_level)
        last = settings.text("difficulty")
        self._wanted_level = Difficulty(last) if last in _DIFFICULTIES else Difficulty.EASY
        self._wish = WishBox()
        self._wish.currentIndexChanged.connect(self._follow_wish)
        self._blanks = spin_box(_("Blanks"), TYPEABLE, 1, self._follow_wish)
        self._reason, self._warning = Text(role="muted"), Text(role="alert")
        self._warning.setMargin(6)
        self._seed = SeedBox(_("Repeat an earlier one…"), self.changed.emit)
        variant_label, self._wish_label = Text(_("Variant")), Text(_("Ask for"))
        _line_up(variant_label, self._wish_label)
        variant = row(variant_label, self._variant)
        variant.setStretch(1, 1)
        wish = row(self._wish_label, self._wish, self._blanks)
        wish.setStretch(1, 1)
        level = Text(_("Difficulty")), self._level, wish, self._reason, self._warning
        self.setLayout(column(variant, *level, *extras, self._seed))
        self._offer_wishes(settings.text("new_puzzle/wish"))

    @property
    def recipe(self) -> Recipe:
        return Recipe(self._goal, self._seed.number.value(), self._rules)

    @property
    def refusal(self) -> str:
        """Why the recipe cannot be made; empty if it can."""
        try:
            if isinstance(goal := self._goal, Blanks):
                check_blanks(goal.count, self._rules)
        except UserError as error:
            return str(error)
        return ""

    def remember(self) -> None:
        """For the next dialog. Only a recipe that is used should be remembered."""
        self._settings.setValue("new_puzzle/wish", self._wish.currentData())
        if isinstance(goal := self._goal, Difficulty):
            self._settings.setValue("difficulty", goal.value)
        elif isinstance(goal, Blanks):
            self._settings.setValue("new_puzzle/blanks", goal.count)

    @property
    def _rules(self) -> Rules:
        return self._variants[self._variant.currentIndex()]

    @property
    def _goal(self) -> Goal:
        wish = self._wish.currentData()
        if wish == _ANY:
            return _DIFFICULTIES[self._level.current_index]
        return Blanks(self._blanks.value()) if wish == _BLANKS else HardestStep(wish)

    def _offer_wishes(self, chosen: str) -> None:
        """The chosen one stays if the variant has it, and so does a number of blanks on show."""
        with QSignalBlocker(self._wish), QSignalBlocker(self._blanks):
            if self._wish.currentData() != _BLANKS and not self._rules.is_drawn:
                allowed = blanks_range(self._rules)
                last = self._settings.number("new_puzzle/blanks", allowed, allowed[-1] // 3)
                self._blanks.setValue(last)
            self._wish.offer(self._rules)
            self._wish.choose(chosen)
        self._show_goal()

    def _show_goal(self) -> None:
        """The level is the wish's own, or else the nearest to the user's last choice."""
        goal, levels = self._goal, difficulties_of(self._rules)
        if isinstance(goal, Difficulty):
            wanted = _DIFFICULTIES.index(self._wanted_level)
            self._level.set_current_index(min(wanted, len(levels) - 1))
        else:
            self._level.set_current_index(_DIFFICULTIES.index(difficulty_for(goal)))
        self._level.enable_first(len(levels))
        for widget in (self._wish_label, self._wish):
            widget.setVisible(not self._rules.is_drawn)
        self._blanks.setVisible(isinstance(goal, Blanks))
        self._reason.set_text(sentences([_promise(goal, self._rules), why_no_harder(self._rules)]))
        self._warn(self.refusal)

    def _warn(self, warning: str) -> None:
        if warning and warning != self._warning.text():
            announce(self, warning)
        self._warning.set_text(warning)

    def _follow_variant(self) -> None:
        wish, name = self._wish.currentData(), self._wish.currentText()
        self._offer_wishes(wish)
        if reason := self._reason.text():
            announce(self, reason)
        if wish != self._wish.currentData():
            warning = _("This variant does not offer {wish}, so “Ask for” is back at any puzzle.")
            self._warn(warning.format(wish=name))
        self.changed.emit()

    def _follow_wish(self) -> None:
        self._show_goal()
        self.changed.emit()

    def _follow_level(self, index: int) -> None:
        goal, self._wanted_level = self._goal, _DIFFICULTIES[index]
        level = difficulty_for(goal)
        if level is self._wanted_level:
            self._show_goal()
        else:
            self._wish.choose(_ANY)
            warning = _("A puzzle with {wish} is {difficulty}, so “Ask for” is back at any puzzle.")
            self._warn(warning.format(wish=_goal_name(goal), difficulty=difficulty_name(level)))
        self.changed.emit()


class WishBox(ComboBox):
    def __init__(self) -> None:
        super().__init__(_("Ask for"))

    def offer(self, rules: Rules) -> None:
        """The techniques stand under their difficulties. A Killer or a jigsaw has only those."""
        self.clear()
        self.addItem(_("Any puzzle of this difficulty"), _ANY)
        if rules.is_drawn:
            return
        self.addItem(_("A number of blanks"), _BLANKS)
        keys = sorted(techniques_of(rules), key=lambda key: list(Difficulty).index(_level_of(key)))
        for level, group in groupby(keys, _level_of):
            self._add_heading(difficulty_name(level))
            for key in group:
                self.addItem(technique_name(key), key)

    def choose(self, wish: str) -> None:
        """Or any puzzle, if that is not on offer."""
        self.setCurrentIndex(max(0, self.findData(wish)))

    def _add_heading(self, text: str) -> None:
        make_heading(heading := QStandardItem(text))
        cast(QStandardItemModel, self.model()).appendRow(heading)


def _line_up(*labels: Text) -> None:
    """So that the boxes beside them start at one edge."""
    for label in labels:
        label.setWordWrap(False)
    width = max(label.sizeHint().width() for label in labels)
    for label in labels:
        label.setMinimumWidth(width)


def _kind_name(rules: Rules) -> str:
    """A Killer may be a jigsaw or a diagonal puzzle too."""
    plain = rules.without_cages
    if rules.is_killer and (plain.regions or plain.extra_units):
        return _("{variant} ({other})").format(variant=sized_name(rules), other=variant_name(plain))
    return sized_name(rules)


def _level_of(technique: str) -> Difficulty:
    return difficulty_for(HardestStep(technique))


def _goal_name(goal: Goal) -> str:
    if isinstance(goal, Blanks):
        return ngettext("{count} blank", "{count} blanks", goal.count).format(count=goal.count)
    return (
        technique_name(goal.technique) if isinstance(goal, HardestStep) else difficulty_name(goal)
    )


def _promise(goal: Goal, rules: Rules) -> str:
    if isinstance(goal, Blanks):
        allowed = blanks_range(rules)
        return _("From {least} to {most} blanks.").format(least=allowed[0], most=allowed[-1])
    return _("This will be the hardest step.") if isinstance(goal, HardestStep) else ""
