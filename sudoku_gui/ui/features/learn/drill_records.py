"""The learner's record for each technique: kept in the settings, and shown as a page."""

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from sudoku_gui.i18n import _
from sudoku_gui.teaching.drill_positions import DRILLS
from sudoku_gui.teaching.drill_record import Outcome, Record, suggestion
from sudoku_gui.ui.widgets.basics import Button, Text, column, row
from sudoku_gui.ui.widgets.choices import Choice, ChoiceButton
from sudoku_gui.ui.widgets.settings import Settings
from sudoku_gui.wording.drills import goal_sentence, record_sentence, suggestion_sentence
from sudoku_gui.wording.hints import technique_name

_GROUP = "drills"


class DrillRecords(QObject):
    changed = Signal()
    was_reset = Signal()

    def __init__(self, settings: Settings, parent: QObject) -> None:
        super().__init__(parent)
        self._settings = settings
        self._before_reset: dict[str, Record] = {}

    def of(self, technique: str) -> Record:
        return Record.from_text(self._settings.text(f"{_GROUP}/{technique}"))

    @property
    def tried(self) -> dict[str, Record]:
        return {key: record for key in DRILLS if (record := self.of(key)).total}

    @property
    def suggestion(self) -> str:
        return suggestion({key: self.of(key) for key in DRILLS})

    @property
    def can_undo_reset(self) -> bool:
        return bool(self._before_reset)

    def add(self, technique: str, outcome: Outcome) -> None:
        self._store({technique: self.of(technique).after(outcome)})

    def reset(self) -> None:
        self._before_reset = self.tried
        self._settings.remove(_GROUP)
        self.was_reset.emit()
        self.changed.emit()

    def undo_reset(self) -> None:
        self._store(self._before_reset)

    def _store(self, records: dict[str, Record]) -> None:
        for key, record in records.items():
            self._settings.setValue(f"{_GROUP}/{key}", record.text)
        self._before_reset = {}
        self.changed.emit()


class RecordPage(QWidget):
    drill_requested = Signal(str)

    def __init__(self, records: DrillRecords) -> None:
        super().__init__()
        self._records = records
        self.suggestion, self._reset = Text(role="large"), ChoiceButton("link")
        self._practise = Button(_("Practise it"), self._practise_suggestion, "primary")
        self._lines = {key: (Text(role="strong"), Text()) for key in DRILLS}
        lines = (column(*line, spacing=0) for line in self._lines.values())
        buttons, goal = row(self._practise, self._reset), Text(goal_sentence(), "muted")
        self.setLayout(column(self.suggestion, buttons, goal, *lines))
        records.changed.connect(self._refresh)
        self._refresh()

    @property
    def choices(self) -> list[Choice]:
        buttons = self._practise, self._reset
        return [(button.text(), button.click) for button in buttons if not button.isHidden()]

    def _practise_suggestion(self) -> None:
        self.drill_requested.emit(self._records.suggestion)

    def _refresh(self) -> None:
        records, tried, key = self._records, self._records.tried, self._records.suggestion
        self.suggestion.set_text(suggestion_sentence(key, records.of(key)))
        for key, (name, counts) in self._lines.items():
            name.set_text(technique_name(key) if key in tried else "")
            counts.set_text(record_sentence(tried[key]) if key in tried else "")
        if records.can_undo_reset:
            self._reset.set_choice((_("Undo the reset"), records.undo_reset))
        else:
            self._reset.set_choice((_("Reset progress"), records.reset))
        self._reset.setVisible(bool(tried) or records.can_undo_reset)
