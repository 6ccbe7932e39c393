import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtWidgets import QPushButton

from sudoku_gui.core.cover import cover_of
from sudoku_gui.core.rules import VARIANTS
from sudoku_gui.ui.board.verdict import LiveVerdict
from tests.puzzles import VALID_BUT_IMPOSSIBLE, W_SOLVED, G, H, W, answers_to, changed

SLIPPED = changed(W, r1c1=2)
TWO_FIVES = "Row 1 has two 5s: columns 1 and 3."


def test_an_unfinished_grid_is_no_error(user):
    user.type(G[:80])
    user.wait_for("Keep going")
    user.type(G[80])
    user.wait_for("Several solutions")


def test_a_hard_puzzle_is_not_taken_for_broken(user):
    user.type(H)
    user.wait_for("One solution")
    assert "17" in user.text


def test_valid_and_solvable_are_kept_apart(user):
    user.paste(VALID_BUT_IMPOSSIBLE)
    user.wait_for("No solution")
    assert "No digit repeats" in user.text
    assert not user.conflicts


def test_a_wrong_answer_does_not_show_in_the_verdict(user):
    user.start_solving(W)
    user.wait_for("Easy")
    user.wait_for("Saved")
    before = user.text
    user.write(r1c3=1)
    user.wait_for("Saved")
    assert user.text == before


def test_a_late_count_never_shows_against_a_newer_grid(user, qtbot, monkeypatch):
    monkeypatch.setattr("sudoku_gui.ui.board.verdict.quick_budget", lambda _rules: 0)
    user.paste(H)
    assert "Counting" in user.text
    qtbot.wait(20)
    user.type("55")
    user.wait_for_workers()
    assert user.window.board.verdict.solutions == "none"
    user.press("Ctrl+Z", "Ctrl+Z")
    user.wait_for("One solution")


def test_a_count_outlives_a_dead_worker(user, kill_worker, monkeypatch):
    monkeypatch.setattr("sudoku_gui.ui.board.verdict.quick_budget", lambda _rules: 0)
    user.paste(H)
    user.wait_for("Counting")
    kill_worker(user.window.worker)
    user.wait_for("One solution")
    assert "Counting" not in user.text


def test_the_hardest_step_is_shown_on_request_and_for_that_puzzle(user, said):
    user.start_solving(W)
    user.wait_for("Difficulty: Easy")
    assert "Hidden single" not in user.text
    user.open_tab("Learn")
    user.choose("Show the Hardest Step")
    assert "Hardest step: Hidden single" in user.text
    assert "Hardest step: Hidden single" in said()[-1]
    user.paste(H)
    user.wait_for("Difficulty")
    assert "Hardest step" not in user.text


def test_unsound_clues_have_no_hardest_step(user):
    user.paste(G)
    user.choose("Show the Hardest Step")
    assert "Only clues with one solution" in user.text


def offers(user):
    """The buttons under the verdict, and where they are."""
    user.wait_for_workers()
    assert user.text
    buttons = user.window.features.verdict.card.findChildren(QPushButton)
    shown = {each.text(): each.mapTo(user.window, QPoint()) for each in buttons if each.isVisible()}
    return dict(sorted(shown.items(), key=lambda item: (item[1].y(), item[1].x())))


def finish(user):
    user.start_solving(W)
    user.write(**answers_to(W, W_SOLVED))


@pytest.mark.parametrize(
    ("stage", "verdict", "expected"),
    [
        (lambda user: None, "Type a puzzle", ["Try a puzzle", "Learn the rules"]),
        (lambda user: user.type(W[:30]), "Keep going", []),
        (lambda user: user.type("55"), "two 5s", []),
        (lambda user: user.type(SLIPPED), "5 at r1c1", ["Put it right", "Other explanations"]),
        (lambda user: user.type(G), "Several", ["Compare with the paper", "Other explanations"]),
        (lambda user: user.type(W), "Difficulty: Easy", ["Solve", "Proofread"]),
        (lambda user: user.start_solving(W), "No conflicts", ["Hint", "Check my answers"]),
        (finish, "No help was used", ["Another like it", "New grid", "Library"]),
    ],
    ids=["empty", "typing", "conflict", "slip", "unsound", "sound", "solving", "finished"],
)
def test_each_state_has_its_verdict_and_its_next_thing(user, stage, verdict, expected):
    stage(user)
    user.wait_for(verdict)
    assert list(offers(user)) == expected


@pytest.mark.parametrize("tab", ["Puzzle", "Learn"])
def test_a_miscopied_puzzle_does_not_lock_in_silence_after_a_hint(user, tab):
    user.start_solving(H)
    user.press("Ctrl+I")
    user.wait_for("Look at")
    user.open_tab(tab)
    user.press("Ctrl+N")
    user.type(SLIPPED)
    user.press("Ctrl+L")
    user.wait_for("Does the paper have 5 at r1c1")
    assert "No solution" in user.text
    user.click("Put it right")
    assert user.grid == W


def test_conflicts_while_solving_do_not_hide_unsound_clues(user):
    user.start_solving(G)
    user.write(r1c1=5)
    assert "Row 1 has two 5s" in user.text
    assert "The clues have several solutions." in user.text


@pytest.mark.parametrize("key", ["Ctrl+I", "Ctrl+K", "Ctrl+F", "Ctrl+R"])
def test_the_verdict_stays_in_view_whatever_tool_is_open(user, key):
    user.window.resize(800, 600)
    user.start_solving(W)
    user.write(r1c3=5)
    user.press(key)
    user.wait_for_workers()
    line = user.window.features.verdict.line
    assert user.text.count(TWO_FIVES) == 1
    assert line.visibleRegion().boundingRect() == line.rect()


def test_a_walkthrough_leaves_the_verdict_on_the_users_own_puzzle(user):
    user.start_solving(W)
    user.write(r1c3=5)
    user.choose("Walk Through the Solution")
    user.wait_for("Step 1")
    assert (TWO_FIVES in user.text, user.conflicts) == (True, set())


def test_the_line_tells_of_the_conflict_at_the_cursor(user):
    user.start_solving(W)
    user.write(r1c3=5, r9c1=9)
    user.open_tab("Learn")
    assert "3 conflicts. Row 9 has two 9s: columns 1 and 9." in user.text
    user.click_cell("r1c1")
    assert TWO_FIVES in user.text


@pytest.mark.parametrize("size", [(800, 600), (1366, 768)])
def test_no_button_jumps_as_conflicts_come_and_go(each_font, user, size):
    user.window.resize(*size)
    user.start_solving(W)
    for tab in ("Puzzle", "Learn"):
        user.open_tab(tab)
        user.click_cell("r1c3")
        keys = "5", "Right", "3", "Right", "Right", "7", "Down", "Right", "9", *["Ctrl+Z"] * 4
        user.qtbot.wait(20)
        assert user.buttons_moved_by(*keys) == set()


def test_a_burst_of_keys_is_judged_once(user, monkeypatch):
    card, shown = user.window.features.verdict.card, []
    assert "Type a puzzle" in user.text
    monkeypatch.setattr(card, "show_status", lambda status, *_rest: shown.append(status.heading))
    for key in "555":
        user.send_key(ord(key), Qt.KeyboardModifier.NoModifier, key)
    assert user.conflicts == {"r1c1", "r1c2", "r1c3"}
    assert user.text
    assert shown == ["2 conflicts"]


def test_a_double_click_on_solve_takes_no_hint(user):
    user.type(W)
    button = user.button("Solve", within=user.window.features.verdict.card)
    user.qtbot.mouseClick(button, Qt.MouseButton.LeftButton)
    assert "No conflicts" in user.text
    user.qtbot.mouseDClick(button, Qt.MouseButton.LeftButton)
    user.qtbot.mouseRelease(button, Qt.MouseButton.LeftButton)
    user.wait_for_workers()
    assert user.session.entry.stats.hints == 0


def test_the_first_large_grid_is_counted_once_its_tables_are_built_between_events(user, qtbot):
    cover_of.cache_clear()
    rules, verdict = VARIANTS["16x16"], LiveVerdict(user.window.worker, user.window)
    verdict.set_clues((16, *rules.empty_grid[1:]), rules)
    assert verdict.solutions is None
    assert not cover_of(rules).has_masks
    with qtbot.waitSignal(verdict.counted):
        verdict.set_clues((16, 16, *rules.empty_grid[2:]), rules)
    assert cover_of(rules).has_masks
    assert verdict.solutions == "none"


@pytest.mark.parametrize(("height", "makes_room"), [(540, True), (800, False)])
def test_only_in_a_short_window_does_the_card_make_room_for_a_notice(user, height, makes_room):
    def button_top():
        user.qtbot.wait(50)  # for the layouts, which settle one after another
        return user.button("Proofread").mapTo(user.window, QPoint()).y()

    user.window.resize(780, height)
    user.paste(W)
    user.wait_for("Easy")
    before = button_top()
    user.press("Ctrl+N")
    user.type(W)
    user.wait_for("already in your library")
    assert (button_top() < before) == makes_room
