import pytest
from PySide6.QtWidgets import QApplication, QPlainTextEdit

from tests.puzzles import EMPTY, G, H, W
from tests.terminal import python
from tests.ui.features.files.test_files import answer_file_dialog
from tests.ui.features.files.test_saving import answering


@pytest.fixture
def browser(user):
    user.paste("\n".join([W, G, H] * 40))
    user.click("Import all into the library")
    user.wait_for("Added 3 puzzles to the library. Already there: 117.")
    user.activate()
    user.press("Ctrl+B")
    user.enter_dialog()
    return user


def test_rename_search_and_open(browser):
    browser.press("Down", "Down", "F2")
    browser.enter_dialog()
    browser.type("<b>Friday")
    browser.press("Return")
    browser.enter_dialog()
    browser.tab_to("Search")
    browser.type("friday")
    assert "1 puzzle" in browser.text
    browser.press("Return")
    assert (browser.grid, browser.window.windowTitle()) == (G, "<b>Friday")


def test_duplicate_delete_and_undo(browser):
    browser.click("Duplicate")
    assert "4 puzzles" in browser.text
    browser.click("Delete")
    assert "3 puzzles" in browser.text
    browser.click("Undo", within=QApplication.activeModalWidget())
    assert "4 puzzles" in browser.text


@pytest.mark.parametrize("answer", ["Cancel", "Save Anyway", "Another Format…"])
def test_an_export_that_would_lose_something_waits_for_a_yes(browser, tmp_path, answer):
    browser.press("Down", "F2")
    browser.enter_dialog()
    browser.type("Friday")
    browser.press("Return")
    browser.enter_dialog()
    browser.press("Ctrl+A")
    (folder := tmp_path / "out").mkdir()
    then = [folder / "all.csv"] if answer == "Another Format…" else []
    with answering(browser, folder / "all.sdm", answer, *then) as questions:
        browser.click("Export…")
        browser.qtbot.waitUntil(lambda: bool(questions), timeout=20_000)
    browser.wait_for_workers()
    assert questions == ["This format has no room for titles."]
    written = {path.name: len(path.read_text().splitlines()) for path in folder.iterdir()}
    expected = {"Cancel": {}, "Save Anyway": {"all.sdm": 3}, "Another Format…": {"all.csv": 4}}
    assert written == expected[answer]


def test_one_stored_puzzle_can_be_saved_as_a_picture(browser, tmp_path):
    answer_file_dialog(browser, tmp_path / "a.png")
    browser.click("Export…")
    browser.wait_for("Saved a.png")
    assert (tmp_path / "a.png").read_bytes().startswith(b"\x89PNG")


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("all", "Saved all.jsonl"),
        ("a.pdf", "made by printing"),
        ("a.xlsx", "Cannot tell"),
        ("a.sdk", "not 3"),
    ],
)
def test_an_export_follows_its_suffix_or_is_refused(browser, tmp_path, name, words):
    (folder := tmp_path / "out").mkdir()
    browser.press("Down", "Ctrl+A")
    answer_file_dialog(browser, folder / name)
    browser.click("Export…")
    browser.wait_for(words)
    assert [path.name for path in folder.iterdir()] == (["all.jsonl"] if name == "all" else [])


@pytest.mark.parametrize("first", [(), ("Down",), ("Tab",), ("Tab", "Tab"), ("Shift+Tab",)])
def test_exporting_the_whole_library_wherever_the_focus_is(browser, tmp_path, first):
    browser.press(*first, "Ctrl+A")
    answer_file_dialog(browser, tmp_path / "all.sdm")
    browser.click("Export…")
    browser.wait_for("Saved all.sdm, with 3 puzzles.")
    assert (tmp_path / "all.sdm").read_text().replace("0", ".").split() == [W, G, H]  # as added


def test_deleting_the_open_puzzle_clears_the_board(user):
    user.paste(W)
    user.press("Ctrl+B")
    user.enter_dialog()
    user.click("Delete")
    assert user.grid == EMPTY


def test_restoring_takes_the_notice_of_deletion_away(browser):
    browser.click("Delete")
    assert "Deleted 1 puzzle" in browser.text
    browser.tab_to("Search")
    browser.press("Tab", "Space")
    browser.click("Restore")
    assert "Deleted 1 puzzle" not in browser.text


def test_a_grid_that_was_only_titled_promises_no_undo(user):
    user.describe("Tomorrow")
    user.press("Ctrl+B")
    user.enter_dialog()
    details = QApplication.activeModalWidget().findChild(QPlainTextEdit).toPlainText()
    assert details.splitlines()[:2] == ["Tomorrow", "0 clues"]


def test_typing_in_a_puzzle_that_another_window_deleted_says_so(user, launch):
    user.start_solving(W)
    user.wait_until_saved()
    other = launch()
    other.press("Ctrl+B")
    other.enter_dialog()
    other.click("Delete")
    other.click("Close")
    user.activate()
    user.write(r1c3=4)
    user.wait_for("Another window deleted this puzzle")
    assert user.session.library.search() == [user.session.entry.key]


def test_an_export_loads_none_of_the_readers_which_would_hold_the_window():
    script = "import sys, sudoku_gui.ui.features.library.saving; print(*sys.modules)"
    loaded = python("-c", script).out.split()
    assert "sudoku_gui.store.exporting" in loaded
    assert "sudoku_gui.formats.reading" not in loaded


def test_select_all_takes_the_text_of_a_search_that_has_any(browser):
    browser.type("nothing")
    browser.press("Ctrl+A", "Backspace")
    browser.wait_for("3 puzzles")


def test_clearing_an_empty_search_deletes_no_puzzle(browser):
    browser.press("Ctrl+A", "Delete")
    assert "3 puzzles" in browser.text
    assert "Deleted 3 puzzles" not in browser.text
