import random
import tomllib

import pytest
from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QAbstractButton, QApplication, QComboBox, QLabel, QMenu

from sudoku_gui.i18n import _
from sudoku_gui.ui.features.lesson_editor import lesson_menu
from tests.puzzles import VARIANT_PUZZLES, W, changed
from tests.teacher import Teacher
from tests.ui.features.files.test_files import answer_file_dialog, drop
from tests.ui.features.files.test_saving import answering

ROW_5 = {f"r5c{column}" for column in range(1, 10)}
LESSON = f"""# By a colleague
title = "Lessons"
[[step]]
say = "Close"
show = ["row 5"]
grid = "{W}"
[[step]]
say = "Find a <b>7</b>"
done = "Back"
task = "find-digit"
digit = 7
"""


@pytest.fixture
def teacher(user):
    user.paste(W)
    return Teacher(user)


@pytest.fixture
def path(tmp_path):
    path = tmp_path / "colleague.txt"  # the name is never consulted
    path.write_text(LESSON.replace("\n", "\r\n"), encoding="utf-16", newline="")
    return path


def add_steps(teacher, *captions):
    teacher.say(captions[0])
    for caption in captions[1:]:
        teacher.click("Add a step")
        teacher.type(caption)


def choose_in_menu(teacher, text):
    menu = teacher.button(_("&Lesson").replace("&", "")).menu()
    menu.popup(teacher.window.pos())
    teacher.choose(text, menu)
    teacher.activate()


def answer_question(user, text):
    def answer():
        user.click(text, QApplication.activeModalWidget())

    QTimer.singleShot(50, answer)


def save(teacher, path=None):
    if path:
        answer_file_dialog(teacher, path)
    teacher.press("Ctrl+S")
    teacher.activate()


def test_a_lesson_is_made_saved_and_played_by_a_colleague(user, launch, tmp_path, monkeypatch):
    user.start_solving(W)
    user.write(r1c3=4)
    user.click_cell("r1c4")
    user.press("Ctrl+2", "Ctrl+6")
    user.open_tab("Learn")
    teacher = Teacher(user, "Make a lesson…")
    teacher.type("Rows")
    teacher.say("This is a row.")
    teacher.light("r5c5", "Its row")
    assert teacher.bright == ROW_5
    teacher.click("Add a step")
    teacher.type("What goes here?")
    teacher.set_task("Write digits")
    teacher.write(r5c5=5)
    teacher.fill("When it is done, say", "太好了")
    save(teacher, tmp_path / "rows")
    assert "Saved rows.toml" in teacher.text
    teacher.leave()
    assert user.grid == changed(W, r1c3=4)

    monkeypatch.setenv("SUDOKU_GUI_HOME", str(tmp_path / "elsewhere"))
    colleague = launch()
    drop(colleague, tmp_path / "rows.toml")
    colleague.wait_for("This is a row.")
    assert (colleague.grid, colleague.marks("r1c4")) == (changed(W, r1c3=4), "26")
    colleague.press("F11", "PgDown")
    assert "What goes here?" in colleague.text
    colleague.write(r5c5=5)
    assert "太好了" in colleague.text


def test_a_lesson_is_made_by_keyboard_alone(teacher, tmp_path):
    teacher.type("Keys")
    teacher.press("Alt+C")
    teacher.type("Find the cell")
    teacher.press("Alt+P")
    teacher.tab_to("The step's grid")
    teacher.press("Down", "Right", "Return", "Right", "Alt+O")
    teacher.qtbot.waitUntil(lambda: len(teacher.bright) == 10)  # a mnemonic clicks slowly
    teacher.press("Alt+K")
    teacher.tab_to("The learner must")
    teacher.press(*["Down"] * 4)
    teacher.tab_to("The step's grid")
    teacher.press("Left", "Return")
    save(teacher, tmp_path / "keys")
    (step,) = tomllib.loads((tmp_path / "keys.toml").read_text())["step"]
    assert (step["task"], step["cell"], step["show"]) == ("find-cell", "r2c2", ["column 3", "r2c2"])


def test_steps_are_reordered_and_removed_and_undo_brings_them_back(teacher):
    add_steps(teacher, "One", "Two", "Three")
    teacher.click("Move the step up")
    teacher.press("Alt+Up")
    assert teacher.steps == ["1. Three", "2. One", "3. Two"]
    teacher.go_to(2)
    teacher.click("Remove")
    assert teacher.steps == ["1. Three", "2. Two"]
    teacher.press("Alt+C", "Ctrl+Z")  # in a text field too
    assert teacher.steps == ["1. Three", "2. One", "3. Two"]
    teacher.press("Ctrl+Z", "Ctrl+Z", "Ctrl+Z")
    assert teacher.steps == ["1. One", "2. Two", "3. New step"]
    teacher.press("Ctrl+Y")
    assert teacher.field("Caption").toPlainText() == "Three"


def test_a_step_follows_the_one_before_until_it_has_a_grid_of_its_own(teacher):
    add_steps(teacher, "One", "Two", "Three")
    teacher.click("Answers")
    teacher.write(r9c1=3)
    teacher.go_to(1)
    teacher.write(r1c3=4)
    teacher.go_to(2)
    assert teacher.grid == changed(W, r1c3=4)
    teacher.go_to(3)
    assert teacher.grid == changed(W, r9c1=3)
    teacher.click("Carry on from the step before")
    assert teacher.grid == changed(W, r1c3=4)
    teacher.leave()
    assert teacher.user.grid == W


@pytest.mark.parametrize("variant", ["4x4", "6x6"])
def test_a_step_takes_a_pasted_grid_of_another_size(teacher, variant):
    teacher.light("r9c9", "Its box", "Colour the cell")
    teacher.paste(VARIANT_PUZZLES[variant][0])
    assert teacher.grid == VARIANT_PUZZLES[variant][0]
    assert len(teacher.bright) == teacher.size**2
    teacher.paste(LESSON)
    assert "This is a lesson" in teacher.text
    teacher.press("Ctrl+Z")
    assert (teacher.grid, len(teacher.bright)) == (W, 9)


def test_a_grid_is_typed_and_its_extra_units_are_lit(user):
    teacher = Teacher(user)
    teacher.pick("Variant", "Windoku")
    teacher.click_cell("r1c1")
    teacher.type("12 4")
    teacher.click("Erase")
    assert teacher.grid == "12".ljust(81, ".")
    teacher.light("r2c2", "Its window")
    teacher.drag("r9c1", "r9c2")
    teacher.click("The cell itself")
    assert teacher.bright == {f"r{r}c{c}" for r in "234" for c in "234"} | {"r9c1", "r9c2"}


def test_a_step_says_why_it_cannot_be_played_and_is_neither_tried_nor_saved(teacher, tmp_path):
    add_steps(teacher, "One", "Two")
    teacher.light("r1c1", "Its row")
    teacher.set_task("Write digits")
    teacher.write(r5c5=7)
    assert "r5c5 is dimmed" in teacher.text
    teacher.click("Try it")
    assert "cannot be played yet" in teacher.text
    teacher.go_to(1)
    save(teacher)
    assert "Finish or remove step 2" in teacher.text
    teacher.light("r5c5", "The cell itself")
    assert "The 7 in r5c5 breaks a rule" in teacher.text
    save(teacher)
    assert teacher.field("&Title").hasFocus()


def test_trying_plays_the_step_and_edit_returns_to_the_one_on_show(teacher):
    add_steps(teacher, "One", "", "Three")
    teacher.try_it()
    user = teacher.user
    assert "Three" in user.text
    assert "Unfinished steps are left out" in user.text
    user.click("Back")
    teacher = Teacher(user, "Edit")
    assert teacher.field("Caption").toPlainText() == "One"
    assert len(teacher.steps) == 3


def test_an_unsaved_lesson_survives_a_new_puzzle_quitting_and_another_language(
    teacher, launch, speak
):
    add_steps(teacher, "Close", "")
    teacher.set_task("Find a digit")
    teacher.leave()
    teacher.user.press("Ctrl+N")
    teacher = Teacher(teacher.user)
    teacher.say("Back")
    teacher.user.window.close()  # with the editor open, and before any timer
    teacher.window.close()
    speak("zh_CN")
    teacher = Teacher(launch())
    assert ([step[-4:] for step in teacher.steps], teacher.grid) == (["lose", "Back"], W)
    assert _("Choose the digit that the task is about.") in teacher.text


def test_a_colleagues_lesson_is_not_translated(launch, speak, path):
    speak("zh_CN")
    user = launch()
    user.window.open(path)
    user.wait_for("Close")
    user.press("PgDown")
    assert "Find a <b>7</b>" in user.text
    user.click_cell("r1c5")
    assert "Back" in user.text


def test_editing_a_file_keeps_the_draft_and_asks_before_replacing_it(teacher, path, tmp_path, home):
    teacher.type("Mine")
    teacher.leave()
    user = teacher.user
    answer_file_dialog(user, path)
    user.press("Ctrl+O")
    user.activate()
    user.wait_for("Step 1 of 2")
    teacher = Teacher(user, "Edit")
    assert teacher.bright == ROW_5
    teacher.say("Changed")
    with answering(user, "Save As…", tmp_path / "copy") as questions:
        save(teacher)  # the original has a comment, which saving would lose
    assert "colleague.txt was written by hand" in questions[0]
    teacher.say("Changed again")
    save(teacher)
    assert "Changed again" in (tmp_path / "copy.toml").read_text()
    assert "colleague" in path.read_text("utf-16")
    choose_in_menu(teacher, "Mine (1 step)")
    assert teacher.field("&Title").text() == "Mine"
    answer_question(user, "Discard")
    choose_in_menu(teacher, "Discard This Draft…")
    assert list((home / "lesson-drafts").iterdir()) == []
    answer_file_dialog(teacher, tmp_path / "copy.toml")
    teacher.press("Ctrl+O")
    user.wait_for_workers()
    assert teacher.steps[0] == "1. Changed again"


@pytest.mark.parametrize("title", ["W" * 60, "Rows & columns " * 8, "行列宫" * 20])
def test_a_draft_with_a_long_title_keeps_its_count_of_steps(teacher, title):
    teacher.field("&Title").insert(title)
    add_steps(teacher, "One", "Two")
    teacher.press("Ctrl+N")
    menu = teacher.button("Lesson").menu()
    menu.popup(teacher.window.pos())
    (drafts,) = (each for each in menu.findChildren(QMenu) if each.title() == "&Drafts")
    text, width = drafts.actions()[0].text(), drafts.sizeHint().width()
    menu.close()
    assert text.startswith(title[:10].replace("&", "&&"))
    assert text.endswith("… (2 steps)")
    assert width < 800


def test_saving_asks_before_it_loses_a_colleagues_edits(teacher, tmp_path):
    teacher.type("Mine")
    teacher.say("One")
    save(teacher, path := tmp_path / "a.toml")
    path.write_text(path.read_text().replace("One", "Two"))
    for answer, caption in (("Cancel", "Two"), ("Replace", "One")):
        with answering(teacher.user, answer):
            save(teacher)
        assert tomllib.loads(path.read_text())["step"][0]["say"] == caption


def test_a_lesson_is_not_saved_under_another_formats_name(teacher, tmp_path):
    teacher.type("Mine")
    teacher.say("One")
    save(teacher, path := tmp_path / "a.pdf")
    assert "A lesson cannot be saved as .pdf" in teacher.text
    assert not path.exists()


def test_a_lesson_that_cannot_be_kept_is_not_replaced_and_quitting_asks(teacher, home):
    (home / "lesson-drafts").write_text("in the way")
    teacher.type("Mine")
    teacher.press("Ctrl+N")
    assert "No draft can be kept" in teacher.text
    assert teacher.field("&Title").text() == "Mine"
    teacher.leave()
    answer_question(teacher.user, "Cancel")
    teacher.user.press("Ctrl+Q")
    assert teacher.user.window.isVisible()


def test_a_lesson_is_not_saved_over_the_library(teacher, home, monkeypatch):
    teacher.type("Mine")
    teacher.say("One")
    teacher.user.wait_until_saved()
    library = home / "library.sqlite3"
    monkeypatch.setattr(lesson_menu, "ask_lesson_to_write", lambda *_arguments: library)
    save(teacher)
    assert library.read_bytes().startswith(b"SQLite")


def test_typing_a_grid_moves_no_button(teacher):
    teacher.say("One")
    teacher.click_cell("r1c1")
    assert teacher.buttons_moved_by(*"123456", "Backspace", "Ctrl+1", "Ctrl+Z", "Down") == set()


@pytest.mark.parametrize("seed", range(3))
def test_undo_takes_back_whatever_is_done(teacher, seed):
    chance, dialog = random.Random(seed), teacher.window
    keys = [*"123456789N", "Del", "Space", "Backspace", "Return", "Ins", "Ctrl+3", "Shift+Right"]
    keys += ["PgUp", "PgDown", "Ctrl+Z", "Ctrl+Y", "Alt+Up", "Alt+Down"]
    for _gesture in range(120):
        teacher.open_tab(chance.choice(["&Grid", "S&potlight", "Tas&k"]))
        teacher.click_cell(f"r{chance.randint(1, teacher.size)}c{chance.randint(1, teacher.size)}")
        teacher.press(chance.choice(keys))
        controls = dialog.findChildren(QAbstractButton) + dialog.findChildren(QComboBox) * 4
        control = chance.choice([each for each in controls if each.isVisible()])
        if isinstance(control, QComboBox):
            for key in chance.choices([Qt.Key_Down, Qt.Key_Up, Qt.Key_End, Qt.Key_Home], k=2):
                teacher.qtbot.keyClick(control, key)
        elif control.text() not in ("&Lesson", "Close", "&Save", "Tr&y it"):
            control.click()
    while teacher.button("Undo").isEnabled():
        teacher.press("Ctrl+Z")
    assert (teacher.steps, teacher.grid, len(teacher.bright)) == (["1. New step"], W, 81)


def test_a_damaged_draft_is_reported_and_left_alone(user, home):
    (home / "lesson-drafts").mkdir()
    (draft := home / "lesson-drafts" / "old.toml").write_text('title = "Half')
    teacher = Teacher(user)
    assert "old.toml, line 1" in teacher.text
    teacher.type("New")
    teacher.leave()
    assert draft.read_text() == 'title = "Half'


def test_a_pasted_or_broken_lesson_never_becomes_a_puzzle(user, path):
    user.paste(LESSON)
    assert ("This is a lesson" in user.text, user.grid) == (True, "." * 81)
    user.click("Play the lesson")
    user.wait_for("Step 1 of 2")
    user.press("Escape")
    path.write_text(LESSON.replace("digit = 7", "digit = 17"))
    drop(user, path)
    user.wait_for("colleague.txt, step 2")
    assert user.grid == "." * 81


def test_the_lesson_menu_opens_and_closes_by_keyboard(teacher):
    button = teacher.button("Lesson")
    teacher.press("Alt+L")
    teacher.qtbot.waitUntil(button.menu().isVisible)
    teacher.qtbot.wait(200)  # until the mnemonic's slow click has ended
    teacher.qtbot.keyClick(button.menu(), Qt.Key_Escape)
    teacher.qtbot.waitUntil(lambda: not (button.menu().isVisible() or button.isDown()))
    assert teacher.window.isVisible()


def test_a_box_does_not_tick_its_cell_and_enter_still_dims_it(teacher):
    teacher.light("r5c5", "Its box")
    assert not teacher.button("The cell itself").isChecked()
    teacher.press("Return")
    assert len(teacher.bright) == 8
    teacher.press("Return")
    assert len(teacher.bright) == 9


def test_the_task_tab_dims_the_grid_from_the_start_whatever_the_task(teacher):
    def corner_shade():
        place = teacher.board.visualRect(teacher.model.index(0, 2)).center()
        return teacher.board.viewport().grab().toImage().pixelColor(place)

    undimmed = corner_shade()
    teacher.light("r5c5", "Its box")
    dimmed = corner_shade()
    teacher.open_tab("Tas&k")
    assert corner_shade() == dimmed != undimmed
    for task in ("Write digits", "Find where a digit fits", "Find an empty cell"):
        teacher.set_task(task)
        assert corner_shade() == dimmed


def test_the_spotlight_tab_says_why_a_tasks_cell_is_coloured(teacher):
    def is_explained():
        teacher.open_tab("S&potlight")
        labels = teacher.window.findChildren(QLabel)
        return any(each.isVisible() and "task colours" in each.text() for each in labels)

    assert not is_explained()
    teacher.set_task("Write digits")
    teacher.write(r5c5=5)
    assert is_explained()
