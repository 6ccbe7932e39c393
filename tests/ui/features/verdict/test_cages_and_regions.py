"""Conflicts and the verdict in a Killer and a jigsaw."""

import time

import pytest
from PySide6.QtWidgets import QLabel

from sudoku_gui.core.cages import Cage
from sudoku_gui.core.overlay import Tone
from sudoku_gui.core.rules import CLASSIC
from sudoku_gui.formats.writers.plain import grid_line
from sudoku_gui.ui.board import verdict
from tests.drawn_puzzles import sound_puzzle

BENT = Cage(15, (2, 3, 12))  # r1c3 and r2c4 share nothing else


def paste(user, rules, givens=None):
    user.paste(grid_line(givens or rules.empty_grid, rules))


@pytest.mark.parametrize(
    ("answers", "ringed", "sentence"),
    [
        ({"r1c3": 4, "r2c4": 4}, {2, 12}, "The 15 cage has two 4s: r1c3 and r2c4."),
        ({"r1c3": 9, "r2c4": 7}, {2, 12}, "The 15 cage already has 9 and 7."),
        ({"r1c3": 1, "r2c4": 2}, {2, 12}, "no other digits can add the missing 12."),
        ({"r1c3": 6, "r1c4": 5, "r2c4": 3}, {2, 3, 12}, "The 15 cage at r1c3 adds up to 14."),
    ],
)
def test_a_broken_cage_has_rings_an_outline_and_a_sentence(user, said, answers, ringed, sentence):
    paste(user, CLASSIC.with_cages([BENT]))
    user.press("Ctrl+L")
    said()
    user.write(**answers)
    overlay = user.board.scene().overlays[0]
    assert (set(overlay.rings), overlay.outlines) == (ringed, {BENT: Tone.CONFLICT})
    assert sentence in user.text
    assert sentence in "".join(said())
    assert user.description("r1c3").endswith(
        "in the 15 cage of 3 cells at r1c3, conflict in the 15 cage"
    )
    user.press("Del")
    assert not user.conflicts


def test_a_repeat_in_a_region_is_named(user):
    rules = sound_puzzle(1, cages=False, regions=True).rules
    first, *rest = rules.boxes[0].cells
    other = next(cell for cell in rest if len(rules.shared_units([first, cell])) == 1)
    paste(user, rules)
    user.write(**{rules.cell_name(first): 5, rules.cell_name(other): 5})
    assert "Region 1 has two 5s" in user.text


def test_each_key_of_a_cage_is_spoken_with_what_it_breaks(user, said):
    user.window.open(None, "killer")
    user.type("2")
    said()
    user.press("Right", "Return")
    spoken = "\n".join(said())
    assert "Row 1, column 2: empty, in the 2 cage of 2 cells at r1c1" in spoken
    assert "The 2 cage at r1c1 is impossible" in spoken


def test_unfinished_regions_cannot_be_solved(user):
    user.window.open(None, "jigsaw")
    user.press(*["Right"] * 8, "Ctrl+L")
    assert "Unfinished regions" in user.text
    assert not user.window.features.solving.timer.applies


def test_cages_that_need_clues_lead_to_them(user):
    rows = CLASSIC.with_cages(Cage(45, row.cells) for row in CLASSIC.rows)
    paste(user, rows)
    user.wait_for("If the paper has clues too, choose Clues (K).")
    user.type("k5")
    user.wait_for("Keep going")


def test_a_slip_is_looked_for_only_once_no_more_cages_are_to_come(user):
    user.window.open(None, "killer")
    user.press("1", "8", "Right", "Return")
    assert "1 conflict" in user.text
    assert not user.button("Other explanations")
    user.press("Ctrl+A", "Space")
    assert user.button("Other explanations")
    paste(user, CLASSIC.with_cages([Cage(19, (0, 1))]))
    assert user.button("Other explanations")


def test_a_killer_with_no_clue_is_timed(user):
    puzzle = next(each for each in map(sound_puzzle, range(99)) if not any(each.givens))
    paste(user, puzzle.rules)
    user.wait_for("One solution")
    user.click("Solve", user.window.features.verdict.card)
    assert user.window.features.solving.timer.stopwatch.is_running


def test_a_long_count_keeps_no_key_waiting_and_can_be_cancelled(user, monkeypatch):
    puzzle = sound_puzzle(1)
    with monkeypatch.context() as patch:
        patch.setattr(verdict, "verdict_on", count_for_ever)
        paste(user, puzzle.rules, puzzle.givens)
        user.press("Ctrl+L")
        cell = puzzle.givens.index(0)
        user.write(**{CLASSIC.cell_name(cell): puzzle.solution[cell]})
        assert user.grid[cell] == str(puzzle.solution[cell])
        user.wait_for("Counting the solutions…")
        user.click("Cancel")
        user.wait_for("The solutions were not counted.")
    user.click("Count the solutions")
    user.wait_for("The puzzle is sound.")


def count_for_ever(_givens, _rules):
    time.sleep(600)


def test_the_card_grows_for_a_long_sentence_in_a_small_window(user):
    user.window.resize(800, 560)
    puzzle = sound_puzzle(1)
    paste(user, puzzle.rules, puzzle.givens)
    user.wait_for("Difficulty")
    label = next(each for each in user.window.findChildren(QLabel) if "Difficulty" in each.text())
    for words in range(20, 80, 5):
        label.setText("word " * words)
        user.qtbot.waitUntil(lambda: label.height() >= label.heightForWidth(label.width()))


def test_an_impossible_killer_that_lacks_a_cage_says_so(user):
    user.choose_variant("Killer")
    for _cage in range(2):  # which cannot both be 1 and 2 in one row
        user.type("3")
        user.press("Right", "Return")
    user.wait_for("No solution")
    assert "77 cells have no cage." in user.text
