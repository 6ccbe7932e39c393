"""Hints on Killers and jigsaws, by the keys."""

import pytest

from sudoku_gui.core.grid import grid_string
from sudoku_gui.core.rules import SIX_BY_SIX
from sudoku_gui.logic.hints import apply_hint, next_hint
from sudoku_gui.logic.steps import LEFTOVERS
from tests.drawn_puzzles import published, sound_puzzle
from tests.logic.test_drawn import as_text, hard_puzzle


def start(user, puzzle):
    user.paste(as_text(puzzle))
    user.qtbot.waitUntil(lambda: user.window.board.document.position.rules is puzzle.rules)
    user.press("Ctrl+L")


def start_before(user, kind, technique):
    """Just where the technique is the next hint."""
    for seed in range(20):
        puzzle = hard_puzzle(kind, seed)
        position = puzzle.position
        while (hint := next_hint(position)).frame:
            if hint.frame[1].technique == technique:
                start(user, puzzle)
                user.window.board.document.apply(position)
                return hint.frame[1]
            position = apply_hint(position, hint)
    raise LookupError(technique)


def test_enter_alone_goes_from_hint_to_hint_until_a_killer_is_solved(user):
    puzzle = sound_puzzle(0, SIX_BY_SIX)
    start(user, puzzle)
    user.press("Ctrl+I")
    while "." in user.grid:
        user.wait_for("Look at")
        user.press("Return", "Return", "Return")
        if "." in user.grid:
            user.press("Return")
    assert user.grid == grid_string(puzzle.solution)


@pytest.mark.parametrize(
    ("kind", "technique", "name"),
    [
        ("killer", "cage-combinations", "Cage combinations"),
        ("killer", "innies-and-outies", "Innies and outies"),
        ("killer", "cage-overlap", "Cage and unit overlap"),
        ("killer", "cage-splitting", "Cage splitting"),
        ("jigsaw", LEFTOVERS, "Law of leftovers"),
    ],
)
def test_three_stages_then_apply_and_undo(user, kind, technique, name):
    step, document = start_before(user, kind, technique), user.window.board.document
    before, pictures = document.position, [user.board.viewport().grab().toImage()]
    for words in ("Look at", name, "Remove " if step.eliminations else " is "):
        user.press("Ctrl+I")
        user.wait_for(words)
        pictures.append(user.board.viewport().grab().toImage())
    assert pictures[0] != pictures[1] != pictures[3] != pictures[2]
    assert not user.is_clipped()
    assert not user.button("See an example")  # Learn has only classic ones
    user.click("Apply")
    for cell, digit in step.eliminations:
        marks = user.marks(before.rules.cell_name(cell))
        assert marks
        assert str(digit) not in marks
    assert all(user.grid[cell] == str(digit) for cell, digit in step.placements)
    user.press("Ctrl+Z")
    assert document.position == before


def test_a_wrong_answer_in_a_killer_is_followed_to_a_dead_end(user):
    puzzle = sound_puzzle()
    start(user, puzzle)
    cage = next(cage for cage in puzzle.rules.cages if len(cage.cells) == 2)
    one, other = cage.cells
    name, digit = puzzle.rules.cell_name(one), puzzle.solution[other]
    user.write(**{name: digit})
    user.press("Ctrl+I")
    user.wait_for_workers()
    user.click("Show me where")
    user.click("Why?")
    user.wait_for("Step 1 of")
    user.press(*["PgDown"] * 125)
    assert f"So {name} cannot be {digit}." in user.text


@pytest.mark.parametrize(
    ("kind", "words"),
    [("killer", "based on published Killers"), ("jigsaw", "scale for classic puzzles")],
)
def test_a_rating_says_what_it_is_calibrated_on(user, kind, words):
    puzzle = hard_puzzle(kind, 0)
    start(user, puzzle)
    user.wait_for(words)


def test_a_slow_hint_can_be_cancelled(user, qtbot):
    start(user, next(each for each in published("killer_hard") if each.name == "mathemagic-1"))
    user.press("Ctrl+I")
    qtbot.waitUntil(lambda: user.text.count("Looking for the next step…") == 2)  # and by the bar
    user.click("Cancel")
    assert "Looking for the next step…" not in user.text
    assert not user.window.worker.jobs


def test_apply_leaves_the_marks_that_the_hint_showed(user):
    start(user, puzzle := hard_puzzle("killer", 0))
    position = puzzle.position
    while not (hint := next_hint(position)).frame[1].eliminations:
        position = apply_hint(position, hint)
    user.window.board.document.apply(position)
    user.press("Ctrl+I")
    user.wait_for("Look at")
    user.press("Return", "Return", "Return")
    state, step = hint.frame
    assert user.window.board.document.position.marks == state.after(step).candidates


def test_a_long_nudge_and_the_aids_both_fit_a_small_window(user):
    user.window.resize(800, 600)
    start_before(user, "killer", "innies-and-outies")
    user.press("Ctrl+I")
    user.wait_for("Look at")
    user.press("Return")
    user.qtbot.wait(50)
    assert user.window.features.solving.aid_area.isVisible()
    assert user.window.features.verdict.panel.verticalScrollBar().maximum() == 0
