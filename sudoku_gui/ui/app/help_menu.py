"""The way to the manual, the list of keys, and the About box."""

from collections.abc import Callable

from PySide6.QtCore import QObject, QSize, Qt
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMessageBox, QTextBrowser, QWidget

from sudoku_gui import __version__
from sudoku_gui.assets import LICENCES
from sudoku_gui.core.digits import Symbols
from sudoku_gui.core.rules import Rules
from sudoku_gui.editing.commands import digit_keys
from sudoku_gui.i18n import _
from sudoku_gui.ui.board.keypad import PART_LETTER
from sudoku_gui.ui.board.keys import colour_modifiers, row_shift_keys
from sudoku_gui.ui.board.model import GridModel
from sudoku_gui.ui.board.services import Services
from sudoku_gui.ui.widgets.basics import Button, column, row
from sudoku_gui.ui.widgets.dialog import Dialog
from sudoku_gui.wording.keys import symbol_keys_sentence, with_letters
from sudoku_gui.wording.names import sentences
from sudoku_gui.wording.variants import variant_name


class HelpActions(QObject):
    def __init__(self, services: Services) -> None:
        super().__init__(services.window)
        self._window, self._model = services.window, services.board.model
        self._appearance = services.appearance
        manual = services.actions.action(_("&Manual"), self._show_manual)
        keys = services.actions.action(
            _("&Keys"), self._show_keys, "F1", QKeySequence.StandardKey.HelpContents
        )
        about = services.actions.action(_("&About Sudoku GUI"), self._show_about)
        about.setMenuRole(QAction.MenuRole.AboutRole)
        self.actions = [manual, keys, about]

    def _show_manual(self, page: str = "") -> None:
        from sudoku_gui.ui.app.manual.window import ManualWindow  # not needed at launch

        window = self._window
        manual = window.findChild(ManualWindow) or ManualWindow(window, self._appearance)
        _bring_up(manual)
        if page:
            manual.show_page(page)

    def _show_keys(self) -> None:
        dialog = self._window.findChild(KeysDialog)
        _bring_up(dialog or KeysDialog(self._window, self._model, self._show_manual))

    def _show_about(self) -> None:
        text = _(
            "Sudoku GUI {version}\n\nA workbench for typing, checking and teaching Sudoku. "
            "It works offline, and is free software under the MIT licence."
        )
        credit = _("It is built on Qt, which is under the LGPL, and on other free libraries.")
        box = QMessageBox(self._window, text=sentences([text.format(version=__version__), credit]))
        box.setWindowTitle(_("About Sudoku GUI"))
        box.setIconPixmap(self._window.windowIcon().pixmap(64))
        box.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        licences = box.addButton(_("Licences"), QMessageBox.ButtonRole.HelpRole)
        box.setDefaultButton(box.addButton(QMessageBox.StandardButton.Close))
        licences.clicked.connect(lambda: self._show_manual(LICENCES))
        box.open()


def _bring_up(dialog: Dialog) -> None:
    dialog.show()
    dialog.raise_()
    dialog.activateWindow()


class KeysDialog(Dialog):
    def __init__(self, window: QWidget, model: GridModel, show_manual: Callable[[], None]) -> None:
        super().__init__(window, _("Keys"))
        self._window, self._model = window, model
        self._page = page = QTextBrowser()
        page.setAccessibleName(_("Keys"))
        page.setTabChangesFocus(True)
        page.document().setDocumentMargin(14)
        model.variant_changed.connect(self._list_keys)
        self._list_keys()
        buttons = row(Button(_("Manual"), show_manual), None, Button(_("Close"), self.reject))
        self.set_content(column(page, buttons), QSize(640, 720))

    def _list_keys(self) -> None:
        rules = self._model.rules
        sections = (
            _letter_keys(rules)
            | _drawing_keys(rules)
            | _board_keys(rules)
            | {
                _("Check the Photo"): _review_keys(),
                _("Everywhere"): _navigation_keys() | _shortcuts(self._window),
            }
        )
        self._page.setHtml("".join(_table(title, keys) for title, keys in sections.items()))


def _letter_keys(rules: Rules) -> dict[str, dict[str, str]]:
    if rules.size <= 9:
        return {}
    letters = f"A–{digit_keys(rules)[rules.size - 1]}"
    with_control = _("The usual shortcuts. To pencil a letter, press N first")
    return {
        variant_name(rules): {
            letters: symbol_keys_sentence(rules),
            _native("Shift+A") + letters[1:]: _("As Shift with any other digit"),
            _native("Ctrl+A") + letters[1:]: with_control,
        }
    }


def _drawing_keys(rules: Rules) -> dict[str, dict[str, str]]:
    either = {
        _native("Backspace"): _("Take back a key"),
        _native("Del"): _("Remove the cage or the region"),
        _("Ctrl and an arrow"): _("Move without drawing"),
        PART_LETTER: _("Go between regions, cages and clues"),
    }
    regions = {
        _("Arrows"): _("Walk the region's cells. It closes when it is full"),
        _("Drag"): _("Draw a region, or add cells to the one where the drag begins"),
        _native("Enter"): _("Close a region early, or open one to move its wall"),
    }
    cages = {
        "0–9": _("Type the cage's sum. After an arrow, begin the next cage's"),
        _("Arrows"): _("Walk the cage's cells"),
        _native("Enter"): _("Close the cage, and go to the first cell that has none"),
        _("Drag, or Shift and an arrow"): _("Select a cage's cells, and then type its sum"),
        _native("Space"): _("Leave a cell without a cage"),
    }
    sections = ((_("Regions"), regions, rules.regions), (_("Cages"), cages, rules.is_killer))
    return {title: keys | either for title, keys, applies in sections if applies}


def _board_keys(rules: Rules) -> dict[str, dict[str, str]]:
    right, left = row_shift_keys()
    keys, has_zero = digit_keys(rules)[: rules.size], rules.symbols is Symbols.HEX
    first, to_last = keys[0], f"–{keys[: 10 if has_zero else 9][-1]}"
    digits = first + to_last + (f", A–{keys[-1]}" if rules.size > 9 else "")
    erasers = _("Space or {delete}") if has_zero else _("Space, 0 or {delete}")
    combinations = {"K": _("Go to the cage's combinations, and back. Space strikes one out")}
    return {
        _("Enter clues"): {
            digits: _("Write a clue and move on"),
            _native(f"Shift+{first}") + to_last: _(
                "Write your own answer among the clues, and move on"
            ),
            with_letters("{A}", rules): _("Make digits answers, or clues again"),
            with_letters("{C}", rules): _("Switch the selected cells between clue and answer"),
            (_("Space or a dot") if has_zero else _("Space, 0 or a dot")): _(
                "Leave a blank and move on"
            ),
            _native("Backspace"): _("Step back and erase"),
            _native("Del"): _("Erase in place"),
            _native("Enter"): _("Go to the start of the next row"),
            _native(right): _("Shift the rest of the row right, after a skipped blank"),
            _native(left): _("Shift the rest of the row left, after a doubled blank"),
        },
        _("Solve"): {
            digits: _("Write an answer"),
            erasers.format(delete=_native("Del")): _("Erase"),
            _native(f"Ctrl+{first}") + to_last: _("Add or remove a pencil mark"),
            _native(f"Shift+{first}") + to_last: _("Add or remove a corner mark"),
            _native(f"{colour_modifiers()}+{first}") + f"–{keys[:9][-1]}": _(
                "Add or remove a colour"
            ),
            "N": _("Make digits pencil marks, or answers again"),
            with_letters("Z, X, {C}, V", rules): _(
                "Make digits answers, corner marks, pencil marks or colours"
            ),
            with_letters("{D}", rules): _(
                "Digit first: choose a digit, then click cells or press Enter"
            ),
            with_letters("{B}", rules): _("Highlight the cells with two pencil marks"),
            **(combinations if rules.is_killer else {}),
            _("Double click"): _(
                "Take a cell's only pencil mark or, as help, the only digit that fits"
            ),
        },
    }


def _review_keys() -> dict[str, str]:
    return {
        _native("Tab"): _("Go to the next uncertain cell"),
        _native("Enter"): _("Confirm the selected cells"),
        "C": _("Switch the selected cells between clue and answer"),
        "A": _("Make all digits clues"),
        "S": _("Swap clues and answers"),
    }


def _navigation_keys() -> dict[str, str]:
    return {
        _("Arrows, Home, End"): _("Move"),
        _("Shift and an arrow"): _("Select the next cell as well"),
        _("Ctrl and an arrow"): _("Move on, and keep the other selected cells"),
        _native("Tab"): _("Go to the next control"),
        "r6c7": _("In sentences: the cell in row 6, column 7"),
    }


def _shortcuts(window: QWidget) -> dict[str, str]:
    """Read from the real actions, so that this list cannot go stale."""
    return {
        _named_keys(action): action.toolTip() for action in window.actions() if action.shortcuts()
    }


def _named_keys(action: QAction) -> str:
    return action.shortcut().toString(QKeySequence.SequenceFormat.NativeText)


def _native(keys: str) -> str:
    return QKeySequence(keys).toString(QKeySequence.SequenceFormat.NativeText)


def _table(title: str, keys: dict[str, str]) -> str:
    from html import escape  # its table of entities would slow the launch

    cell = "td valign='middle'"  # a line of Chinese is taller than the key's name beside it
    rows = "".join(
        f"<tr><{cell} width='32%'><b>{escape(key)}</b></td><{cell}>{escape(meaning)}</td></tr>"
        for key, meaning in keys.items()
    )
    return f"<h3>{escape(title)}</h3><table width='100%' cellpadding='3'>{rows}</table>"
