import psutil
import pytest
from PySide6.QtCore import QMimeData, QUrl
from PySide6.QtWidgets import QApplication, QComboBox, QMessageBox, QPlainTextEdit

from sudoku_gui.teaching.methods.solutions import board_literal, solution_text
from sudoku_gui.ui.features.learn.methods.code import CodeEditor
from sudoku_gui.ui.widgets.feedback import Feedback
from tests.puzzles import EMPTY, W, changed
from tests.screens.methods import judge, open_method
from tests.screens.staging import project
from tests.solutions import CLASS, SETS, WRONG, starting_with
from tests.test_limits import has_ended


def editor(user):
    return user.window.findChild(CodeEditor)


def marked(user):
    return [each.cursor.block().text().strip() for each in editor(user).extraSelections()]


def variables(user):
    (box,) = (each for each in user.window.findChildren(QPlainTextEdit) if each.isVisible())
    return box.toPlainText()


def is_ticked(user):
    (band,) = (each for each in user.window.findChildren(Feedback) if each.isVisible())
    return band.is_right


def paste_code(user, text):
    open_method(user, "Your code")
    user.tab_to("Your code")
    user.paste(text)


def paste_file(user, path):
    data = QMimeData()
    data.setUrls([QUrl.fromLocalFile(path)])
    editor(user).insertFromMimeData(data)  # as a drop does


@pytest.mark.parametrize("in_classroom", [False, True])
def test_a_failure_is_drawn_and_can_be_stepped_through(user, in_classroom):
    user.paste(W)
    paste_code(user, WRONG["box number"][0])
    assert "runs with your rights" in user.text
    if in_classroom:
        project(user)
    judge(user)
    assert "calls these two 5s a repeat, but they share no row, column or box." in user.text
    assert user.grid == changed(EMPTY, r1c4=5, r4c1=5)
    assert set(user.board.scene().overlays[-1].rings) == {3, 27}
    user.click_cell("r4c1")
    assert 'Line 5 reads board[3][0] = "5".' in user.text
    assert marked(user) == ["d = board[r][c]"]
    assert "r = 3    c = 0    d = '5'" in variables(user)
    user.press(*["PgDown"] * 20)
    assert marked(user) == ["return False"]
    assert "calls these two 5s a repeat" in user.text
    user.press("Escape", "Escape")
    assert user.grid == W


def test_a_right_solution_passes_and_runs_on_any_grid(user):
    user.paste(W)
    paste_code(user, CLASS)
    judge(user)
    assert "Passed." in user.text
    user.write(r1c3=5)
    assert "Passed." not in user.text
    assert not user.button("Step").isEnabled()
    user.click("Run on this grid")
    user.wait_for("Your code returns False, which is right.")


def test_a_buggy_solution_can_be_mended_and_brought_back(user):
    open_method(user, "Buggy solution 3")
    judge(user)
    assert "IndexError" in user.text
    assert marked(user) == ["if rows[r][i] or cols[c][i] or boxes[b][i]:"]
    user.tab_to("Your code")
    user.press(*["Down"] * 8, "End")
    user.type(" - 1")
    assert not marked(user)
    judge(user)
    assert "Passed." in user.text
    user.press("Ctrl+A", "Delete")
    open_method(user, "Buggy solution 3")
    assert "i = int(board[r][c])\n" in editor(user).toPlainText()


def test_code_can_be_pasted_straight_after_a_click_on_the_link(user):
    user.choose("How a Computer Checks")
    user.click("Your code")
    user.paste(SETS)
    assert editor(user).toPlainText() == SETS


def test_enter_keeps_the_indent(user):
    paste_code(user, "def f(board):")
    user.press("Return")
    user.type("x = 1")
    user.press("Return")
    assert editor(user).toPlainText() == "def f(board):\n    x = 1\n    "


def test_a_syntax_error_is_marked_and_scrolled_to(user):
    paste_code(user, SETS.replace("continue", "continue)") + "# more\n" * 90)
    judge(user)
    assert "Line 7 has a syntax error" in user.text
    assert marked(user) == ["continue)"]
    (mark,) = editor(user).extraSelections()
    line = editor(user).cursorRect(mark.cursor)
    assert editor(user).viewport().rect().contains(line.center())


LITERAL = board_literal([int(digit) for digit in W.replace(".", "0")])


@pytest.mark.parametrize("method", ["Hash sets", "Your code", "Buggy solution 2"])
def test_code_that_is_pasted_on_the_grid_goes_to_the_editor_unrun(user, method, tmp_path):
    paste_code(user, SETS)
    open_method(user, method)
    code = f"open({str(tmp_path / 'mark')!r}, 'w')\n{CLASS}\n{LITERAL}"
    user.paste(code)
    user.wait_for_workers()
    assert (editor(user).toPlainText(), user.grid) == (code.rstrip(), EMPTY)
    assert not (tmp_path / "mark").exists()
    open_method(user, "Buggy solution 1")
    open_method(user, "Your code")
    user.tab_to("Your code")
    user.press("Ctrl+Z")
    assert editor(user).toPlainText() == SETS


def test_a_pasted_board_lands_on_the_working_grid(user):
    user.write(r1c1=9)
    paste_code(user, SETS)
    user.board.setFocus()
    user.paste(LITERAL)
    user.wait_for_workers()
    assert user.grid == W
    assert "Press Judge to test this code" in user.text
    user.click("Run on this grid")
    user.wait_for("Your code returns True, which is right.")
    user.press("Ctrl+Z")
    assert user.grid == changed(EMPTY, r1c1=9)
    user.press("Ctrl+Y", "Escape")
    assert user.grid == changed(EMPTY, r1c1=9)
    user.paste(W)
    assert user.grid == W


@pytest.mark.parametrize(
    ("text", "words"), [("hello", "No puzzle was found"), ("1" + "." * 255, "up to 9×9")]
)
def test_a_paste_that_the_tool_cannot_use_leaves_it_open(user, text, words):
    open_method(user, "Your code")
    user.paste(text)
    user.wait_for(words)
    assert editor(user).isVisible()


@pytest.mark.parametrize(
    ("method", "button"), [("Buggy solution 1", "Judge"), ("Hash sets", "With a repeat")]
)
def test_undo_brings_back_a_grid_that_was_typed(user, method, button):
    open_method(user, method)
    user.write(r5c5=7)
    user.click(button)
    user.wait_for_workers()
    assert user.grid != changed(EMPTY, r5c5=7)
    user.press("Ctrl+Z")
    assert user.grid == changed(EMPTY, r5c5=7)


def test_only_our_text_is_said_to_have_a_bug_and_judge_brings_it_back(user):
    open_method(user, "Buggy solution 1")
    assert "has a bug" in user.text
    user.tab_to("Your code")
    user.type("#")
    assert "has a bug" not in user.text
    user.press("Ctrl+A", "Delete")
    assert "Press Judge to bring back" in user.text
    judge(user)
    assert editor(user).toPlainText() == solution_text("buggy-1").rstrip()
    assert "has a bug" in user.text


def test_a_pass_has_a_tick_and_no_rings_and_a_failure_has_a_cross(user):
    user.paste(changed(W, r1c3=5))
    paste_code(user, CLASS)
    assert is_ticked(user) is None
    judge(user)
    assert is_ticked(user) is True
    assert not user.board.scene().overlays[-1].rings
    open_method(user, "Buggy solution 6")
    judge(user)
    assert is_ticked(user) is False
    user.click("Run on this grid")
    user.wait_for("which is right. But this was a first call")


@pytest.mark.parametrize("in_classroom", [False, True])
@pytest.mark.parametrize("number", [2, 3])
def test_a_buggy_solution_and_its_variables_show_whole(user, number, in_classroom):
    user.window.resize(1366, 720)
    open_method(user, f"Buggy solution {number}")
    if in_classroom:
        project(user)
    judge(user)
    user.press(*["PgDown"] * 8)
    QApplication.processEvents()
    (box,) = (each for each in user.window.findChildren(QPlainTextEdit) if each.isVisible())
    for part in (editor(user), box):
        assert part.verticalScrollBar().maximum() == part.horizontalScrollBar().maximum() == 0
        assert part.visibleRegion().boundingRect().height() == part.height()


@pytest.mark.parametrize("number", [4, 5])
def test_the_classroom_view_leaves_the_verdict_and_the_variables_their_usual_room(launch, number):
    def room(*, in_classroom):
        user = launch()
        user.window.resize(1040, 720)
        open_method(user, f"Buggy solution {number}")
        if in_classroom:
            project(user)
        judge(user)
        if in_classroom:
            user.press("F11")
        QApplication.processEvents()
        parts = user.window.findChildren(Feedback) + user.window.findChildren(QPlainTextEdit)
        band, box = (each.contentsRect() for each in parts if each.isVisible())
        user.window.close()
        return band, box

    assert room(in_classroom=True) == room(in_classroom=False)


def test_the_variables_never_scroll_sideways(user):
    open_method(user, "Buggy solution 2")
    judge(user)
    user.press(*["PgDown"] * 8)
    (box,) = (each for each in user.window.findChildren(QPlainTextEdit) if each.isVisible())
    for width in range(400, 500):
        box.resize(width, box.height())
        QApplication.processEvents()
        assert box.horizontalScrollBar().maximum() == 0, width


def test_the_inspector_has_no_speed(user):
    open_method(user, "Bitmask inspector")
    boxes = user.window.findChildren(QComboBox)
    assert "Speed" not in [each.accessibleName() for each in boxes if each.isVisible()]


def test_code_is_kept_and_nothing_but_a_button_runs_it(launch, tmp_path):
    mark, path = tmp_path / "mark", tmp_path / "mine.py"
    path.write_text(text := f"open({str(mark)!r}, 'w').close()  # 5, @\n{SETS}", encoding="utf-16")
    user = launch()
    open_method(user, "Your code")
    paste_file(user, path)
    user.qtbot.waitUntil(lambda: editor(user).toPlainText() == text.rstrip())
    user.window.close()
    user = launch()
    open_method(user, "Your code")
    assert editor(user).toPlainText() == text.rstrip()
    user.write(r1c1=5)
    user.press("PgDown", "Space")
    user.wait_for_workers()
    assert not mark.exists()
    judge(user)
    assert mark.exists()


def test_a_file_does_not_replace_pasted_code_unasked(user, tmp_path, monkeypatch):
    asked = []
    monkeypatch.setattr(QMessageBox, "exec", lambda box: asked.append(box.text()))
    (path := tmp_path / "other.py").write_text(CLASS)
    paste_code(user, SETS)
    paste_file(user, path)
    QApplication.processEvents()
    assert asked == ["Replace the code that is here with other.py?"]
    assert editor(user).toPlainText() == SETS


@pytest.mark.parametrize("stuck", ["time.sleep(99)", "sum(count())"])
def test_closing_the_window_ends_the_code(user, tmp_path, stuck):
    record = tmp_path / "pid"
    noting = f"pathlib.Path({str(record)!r}).write_text(str(os.getpid()))"
    paste_code(user, "import os, pathlib, time\n" + starting_with(noting, stuck))
    user.click("Judge")
    user.qtbot.waitUntil(lambda: record.exists() and bool(record.read_text()), timeout=20_000)
    process = psutil.Process(int(record.read_text()))
    user.window.close()
    user.qtbot.waitUntil(lambda: has_ended(process), timeout=10_000)
