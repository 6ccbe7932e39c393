from PySide6.QtWidgets import QApplication, QComboBox, QSpinBox

from sudoku_gui import count_solutions
from sudoku_gui.core.grid import grid_string
from sudoku_gui.logic.engine import catalogue
from sudoku_gui.logic.generator import generate
from sudoku_gui.logic.rating import Difficulty
from sudoku_gui.ui.classroom.caption import Caption
from sudoku_gui.ui.panels.learn.techniques import TechniquesActivity
from sudoku_gui.wording.hints import technique_name
from tests.puzzles import VALID_BUT_IMPOSSIBLE, W_SOLVED, W, changed


def test_a_hint_has_three_stages_and_is_applied_in_one_step(user):
    user.start_solving(W)
    user.open_tab("Hints")
    user.click("Give me a hint")
    user.wait_for("Look at box")
    user.click("What to look for")
    assert "Hidden single" in user.text
    user.click("Show the deduction")
    assert user.grid == W
    user.click("Apply")
    (placed,) = [cell for cell in range(81) if user.grid[cell] != W[cell]]
    assert user.grid[placed] == W_SOLVED[placed]
    user.press("Ctrl+Z")
    assert user.grid == W


def test_an_edit_drops_the_hint(user, qtbot):
    user.start_solving(W)
    user.press("Ctrl+I")
    user.write(r1c3=4)
    qtbot.wait(400)
    assert "Look at" not in user.text


def test_a_wrong_answer_comes_first_and_is_followed_to_a_dead_end(user):
    user.start_solving(W)
    user.write(r1c3=1)
    user.click_cell("r9c9")
    user.press("Ctrl+I")
    user.click("Show me where")
    user.click("Why?")
    user.wait_for("Step 1 of")
    user.press(*["PgDown"] * 60)
    assert "So r1c3 cannot be 1." in user.text
    user.press("Esc")
    assert user.grid == changed(W, r1c3=1)


def test_no_solution_leads_to_the_diagnosis(user):
    user.paste(VALID_BUT_IMPOSSIBLE)
    user.press("Ctrl+I")
    user.wait_for("no step is safe")
    user.click("Find the slip")
    user.wait_for("No single repair")


def test_the_walkthrough_goes_both_ways_in_the_classroom(user):
    user.paste(W)
    user.choose("Walk Through the Solution")
    user.wait_for("Step 1 of 51")
    user.press("F11")
    user.activate()
    user.press(*["PgDown"] * 51)
    assert user.grid == W_SOLVED
    assert "complete" in user.window.findChild(Caption).text()
    user.press(*["PgUp"] * 51)
    assert user.grid == W


def test_every_technique_has_a_worked_example_and_the_last_a_proof(user):
    user.window.resize(800, 600)
    user.choose("Solving Techniques")
    seen = set()
    for key in catalogue():
        assert (
            technique_name(key)
            == user.bench.part(TechniquesActivity).findChild(QComboBox).currentText()
        )
        assert user.text not in seen
        seen.add(user.text)
        assert not user.is_clipped()
        user.board.grab()
        user.press("PgDown")
    user.press("PgUp")
    user.click("Step through it")
    assert "Step 1 of" in user.text


def test_the_rating_shows_in_the_check_tab(user):
    user.paste(W)
    user.wait_for("Easy (")
    assert "Hidden single" in user.text


def test_a_starter_is_one_click_away(user):
    user.click("No paper to hand? Try a puzzle")
    assert count_solutions(user.grid) == 1
    assert user.button("Edit clues")


def test_a_new_puzzle_follows_its_seed(user, qtbot):
    user.press("Ctrl+G")
    user.enter_dialog()
    user.click("Medium")
    user.tab_to("Seed")
    user.press("Ctrl+A", "7")
    user.click("Start")
    qtbot.waitUntil(
        lambda: user.grid == grid_string(generate(Difficulty.MEDIUM, 7)), timeout=20_000
    )


def test_a_set_is_made_with_answer_pages(user):
    user.choose("Print New Puzzles…")
    user.enter_dialog()
    user.wait_for("Page 1 of 2")
    QApplication.activeModalWidget().findChildren(QSpinBox)[-1].setValue(5)
    user.wait_for("Page 1 of 4")
    user.press("Esc")
