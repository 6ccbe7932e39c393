"""Whatever a user does in whatever order, nothing breaks and the colours stay true."""

import random

import pytest
from PySide6.QtWidgets import QAbstractButton, QApplication

from tests import oracle
from tests.puzzles import VALID_BUT_IMPOSSIBLE, G, W
from tests.user import LEFT

KEYS = [*"123456789 .nrgc", "Backspace", "Del", "Return", "Ins", "Esc", "PgDown", "PgUp", "Tab"]
KEYS += ["Left", "Right", "Up", "Down", "Ctrl+Z", "Ctrl+Y", "Ctrl+L", "Ctrl+3"]
# These wait for an answer in a dialog, or end the program.
AVOIDED = (
    "…",
    "Quit",
    "About",
    "Keys",
    "Save",
    "Library",
    "Print",
    "photo",
    "Picture",
    "Activities",
)


def is_wanted(control):
    return control.isEnabled() and not any(word in control.text() for word in AVOIDED)


def act(user, rng):
    choice = rng.random()
    if choice < 0.45:
        key = rng.choice(KEYS)
        if user.board.hasFocus() or key != " ":
            (user.type if len(key) == 1 else user.press)(key)
    elif choice < 0.6:
        user.click_cell(f"r{rng.randint(1, 9)}c{rng.randint(1, 9)}")
    elif choice < 0.85:
        buttons = user.window.findChildren(QAbstractButton)
        shown = [button for button in buttons if button.isVisible() and is_wanted(button)]
        named = [button for button in shown if len(button.text()) > 1]
        user.qtbot.mouseClick(rng.choice(named or shown), LEFT)
    elif choice < 0.95:
        rng.choice([action for action in user.window.actions() if is_wanted(action)]).trigger()
    elif choice < 0.97:
        user.paste(rng.choice([W, W, G, VALID_BUT_IMPOSSIBLE, "nonsense"]))
    else:
        user.qtbot.wait(60)  # so that the worker's results arrive now and then
    QApplication.processEvents()


@pytest.mark.parametrize("seed", range(2))
def test_random_use(user, seed):
    rng = random.Random(seed)
    for _ in range(500):
        act(user, rng)
        validator = user.bench.document.validator
        assert validator.conflicting_cells == oracle.conflicting_cells(user.grid)
