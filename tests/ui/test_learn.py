import random

import pytest
from PySide6.QtWidgets import QApplication

from sudoku_gui.ui.classroom.caption import Caption
from tests import oracle
from tests.puzzles import W_SOLVED, W, cell, changed

PURPLE, GREEN, WHITE = "#E5DAFA", "#C9EDD5", "#FFFFFF"
NAMES = [f"r{row}c{column}" for row in range(1, 10) for column in range(1, 10)]


def allowed(grid, name):
    seen = {grid[other] for other in range(81) if oracle.see_each_other(cell(name), other)}
    return "".join(digit for digit in "123456789" if digit not in seen and grid[cell(name)] == ".")


@pytest.fixture
def learner(user):
    user.start_solving(W)
    user.open_tab("Learn")
    return user


def test_why_not_names_the_cell_and_unit_for_each_digit(learner):
    learner.click("Why not here?")
    learner.click_cell("r1c3")
    assert "The rules allow 1, 2 and 4 at r1c3." in learner.text
    assert "Not 8: column 3 already has one, at r3c3." in learner.text
    assert learner.fill_of("r1c1") == learner.fill_of("r2c1") == PURPLE
    learner.type("6")
    assert learner.fill_of("r1c1") != learner.fill_of("r2c1") == PURPLE
    learner.press("Esc")
    assert learner.grid == W


def test_where_leaves_clear_exactly_the_possible_places(learner):
    learner.click("Where can it go?")
    learner.click("8")
    clear = {name for name in NAMES if W[cell(name)] == "." and learner.fill_of(name) != PURPLE}
    assert clear == {name for name in NAMES if "8" in allowed(W, name)}
    learner.open_tab("Check")
    learner.write(r1c3=4)
    assert learner.grid == changed(W, r1c3=4)


def test_a_paste_ends_an_activity(learner):
    learner.click("Where can it go?")
    learner.paste(W_SOLVED)
    assert learner.grid == W_SOLVED
    assert learner.button("Lessons")


def test_filled_marks_stay_editable_and_one_undo_restores_them(learner):
    learner.open_tab("Hints")
    learner.click("Fill them all in")
    assert [learner.marks(name) for name in NAMES] == [allowed(W, name) for name in NAMES]
    learner.click_cell("r2c3")
    learner.press("Ctrl+2")
    learner.write(r1c3=4)
    assert learner.marks("r2c3") == "7"
    learner.press("Ctrl+Z")
    assert (learner.marks("r2c3"), learner.marks("r1c3")) == ("47", "124")


def test_automatic_marks_follow_answers_and_erasures(learner):
    learner.choose("Keep Pencil Marks Up to Date")
    rng, blanks = random.Random(1), [name for name in NAMES if W[cell(name)] == "."]
    for _ in range(40):
        name = rng.choice(blanks[:15])
        learner.write(**{name: rng.choice(allowed(learner.grid, name) or "0")})
        grid = learner.grid
        assert [learner.marks(each) for each in blanks] == [allowed(grid, each) for each in blanks]


def test_automatic_marks_respect_a_removal_and_survive_a_conflict(learner):
    learner.choose("Keep Pencil Marks Up to Date")
    learner.click_cell("r1c3")
    learner.press("Ctrl+1")
    before = [learner.marks(name) for name in NAMES]
    learner.type("7")
    assert learner.marks("r2c2") == "247"
    learner.press("Del")
    assert [learner.marks(name) for name in NAMES] == before


def test_the_course_is_offered_once_and_blocks_nothing(user, launch):
    assert user.button("Start the lessons")
    user.type("5")
    assert user.grid[0] == "5"
    user.window.close()
    assert not launch().button("Start the lessons")


def test_the_classroom_has_a_large_caption_a_spotlight_and_colours(learner):
    learner.press("F11")
    learner.activate()
    assert learner.window.isFullScreen()
    learner.write(r1c3=7)
    QApplication.processEvents()
    caption = learner.window.findChild(Caption)
    assert caption.text().startswith("Row 1 has two 7s")
    assert caption.letter_height() >= learner.window.height() / 24
    learner.click_cell("r5c5")
    learner.press("G", "R")
    assert learner.fill_of("r5c5") == GREEN
    assert learner.fill_of("r9c1") != learner.fill_of("r5c2") == WHITE
    learner.press("Esc")
    assert not learner.window.isFullScreen()
    assert learner.fill_of("r5c5") != GREEN


def test_the_teachers_marks_do_not_linger_into_a_lesson(learner):
    learner.press("F11")
    learner.activate()
    learner.click_cell("r1c3")
    learner.press("G")
    marked = learner.picture_of("r1c3")
    learner.choose("Where Can It Go?")
    learner.choose("Why Not Here?")
    assert learner.picture_of("r1c3") != marked
    assert learner.fill_of("r1c3") != GREEN


def test_the_remote_steps_in_the_classroom_and_escape_keeps_the_activity(learner):
    learner.click("Why not here?")
    learner.click_cell("r1c3")
    learner.press("F11")
    learner.activate()
    learner.press("PgDown", "PgDown", "PgDown", "PgUp")
    assert learner.window.findChild(Caption).text().startswith("Not 5")
    learner.press("Esc")
    assert "The rules allow" in learner.text


def test_automatic_marks_are_whole_on_a_puzzle_that_opened_without_any(learner):
    learner.choose("Keep Pencil Marks Up to Date")
    learner.choose("Erase All Pencil Marks")
    learner.write(r1c3="40")
    assert [learner.marks(name) for name in NAMES] == [allowed(W, name) for name in NAMES]


def test_the_classroom_keeps_next_in_one_place_and_offers_the_lessons(user):
    user.choose("Lessons")
    user.press("F11")
    places = set()
    for _step in range(5):
        places.add(user.button("Next").geometry().topLeft().toTuple())
        user.press("PgDown")
    assert len(places) == 1
    user.click("Activities")
    lessons = QApplication.activePopupWidget().actions()[0]
    assert lessons.text() == "Lesson: 1. A row"
    lessons.menu().actions()[2].trigger()
    QApplication.activePopupWidget().close()
    assert "Lesson 3, step 1" in user.text
