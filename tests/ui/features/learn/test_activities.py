from tests import oracle
from tests.puzzles import W_SOLVED, cell

PURPLE, GREEN, WHITE = "#E5DAFA", "#C9EDD5", "#FFFFFF"
NAMES = [f"r{row}c{column}" for row in range(1, 10) for column in range(1, 10)]


def allowed(grid, name):
    seen = {grid[other] for other in range(81) if oracle.see_each_other(cell(name), other)}
    return "".join(digit for digit in "123456789" if digit not in seen and grid[cell(name)] == ".")


def test_a_paste_ends_an_activity(learner):
    learner.click("Where can it go?")
    learner.paste(W_SOLVED)
    assert learner.grid == W_SOLVED
    assert learner.button("Lessons")


def test_the_course_is_offered_once_and_blocks_nothing(user, launch):
    assert "New to Sudoku?" in user.text
    user.type("5")
    assert user.grid[0] == "5"
    user.press("Ctrl+N")
    user.window.close()
    again = launch()
    assert "New to Sudoku?" not in again.text
    again.click("Start the lessons")
    assert "Lesson 1, step 1" in again.text
