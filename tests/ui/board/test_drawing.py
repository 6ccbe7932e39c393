"""Entering a Killer's cages and a jigsaw's regions."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QTextBrowser

from sudoku_gui.core.grid import grid_string, with_cells
from sudoku_gui.core.overlay import conflict_overlay
from sudoku_gui.core.rules import CLASSIC, SIX_BY_SIX, VARIANTS
from sudoku_gui.editing.commands import Part
from sudoku_gui.editing.document import Document
from sudoku_gui.editing.editor import Editor
from sudoku_gui.editing.position import Position
from sudoku_gui.formats.puzzle import Puzzle
from sudoku_gui.formats.writers.plain import grid_line
from sudoku_gui.ui.board.model import GridModel
from sudoku_gui.ui.board.view import BoardView
from tests.drawing_keys import cage_keys, region_keys, shortest_walk, unplanned_walk
from tests.drawn_puzzles import sound_puzzle
from tests.puzzles import W

ARROWS = {">": "Right", "<": "Left", "v": "Down", "^": "Up"}
KEYS = {**ARROWS, "/": "Return", "!": "Backspace", "x": "Del"}
FIRST_BOX = ">>v<<v>>"
JIGSAW = {"cages": False, "regions": True}
KINDS = {
    "Killer": {},
    "Jigsaw": JIGSAW,
    "6×6 Killer": {"base": SIX_BY_SIX},
    "6×6 Jigsaw": {"base": SIX_BY_SIX, **JIGSAW},
    "8×8 Jigsaw": {"base": VARIANTS["8x8"], **JIGSAW},
}


@pytest.fixture
def killer(user):
    user.window.open(None, "killer")
    return user


@pytest.fixture
def jigsaw(user):
    user.window.open(None, "jigsaw")
    return user


def draw(user, keys):
    user.press(*(KEYS.get(key, key) for key in keys))


def rules_of(user):
    return user.window.board.document.rules


def cages(user):
    rules = rules_of(user)
    return [" ".join([str(total), *map(rules.cell_name, cells)]) for total, cells in rules.cages]


def region_sizes(user):
    labels = rules_of(user).regions
    return [labels.count(label) for label in range(max(labels) + 1)]


def choose_grid(user, name):
    user.choose_variant(name)
    QApplication.processEvents()


def paste(user, puzzle):
    user.paste(grid_line(puzzle.givens, puzzle.rules))


def drag_over(user, cells, rules):
    moves = {"Right": 1, "Left": -1, "Down": rules.size, "Up": -rules.size}
    path = [min(cells)]
    for key in shortest_walk(cells, rules.size):
        path.append(path[-1] + moves[key])
    user.drag(*map(rules.cell_name, [path[0], *path]))


def tap(user, *keys):
    for key in keys:
        user.click(key)


# Whole puzzles


@pytest.mark.parametrize("name", KINDS)
def test_a_puzzle_is_typed_judged_and_solved_against_the_clock(user, name):
    puzzle = sound_puzzle(1, **KINDS[name])
    rules = puzzle.rules
    choose_grid(user, name)
    keys = region_keys(rules, unplanned_walk) + cage_keys(rules, unplanned_walk)
    for key in keys[:-2]:
        user.press(key)
        assert "Keep going" in user.text
    user.press(*keys[-2:])
    user.type("k" * rules.is_killer + grid_string(puzzle.givens))
    assert user.window.board.document.position == puzzle.position
    user.wait_for("One solution")
    user.press("Ctrl+L")
    for cell, digit in enumerate(puzzle.solution):
        if not puzzle.givens[cell]:
            user.write(**{rules.cell_name(cell): digit})
    user.wait_for("Solved in")


@pytest.mark.parametrize("base", [CLASSIC, SIX_BY_SIX])
def test_a_killer_with_regions_is_entered_by_mouse_alone(user, base):
    rules = sound_puzzle(2, base, regions=True).rules
    choose_grid(user, "Killer" if base is CLASSIC else "6×6 Killer")
    user.choose_variant("With Jigsaw Regions")
    for region in rules.boxes[:-1]:
        drag_over(user, region.cells, rules)
    for cage in rules.cages:
        drag_over(user, cage.cells, rules)
        tap(user, *str(cage.sum))
    assert rules_of(user) is rules
    total = base.size * base.unit_total
    user.wait_for(f"The sums come to {total} of {total}.")


@pytest.mark.parametrize("kind", [{}, JIGSAW, {"regions": True}, {"base": SIX_BY_SIX}])
def test_a_copy_pastes_back_whole_in_one_step(launch, kind):
    user, puzzle = launch(), sound_puzzle(3, **kind)
    paste(user, puzzle)
    user.press("Ctrl+C", "Ctrl+Z")
    assert user.window.board.document.position.is_empty
    user.press("Ctrl+V")
    assert user.window.board.document.position == puzzle.position


def test_a_half_drawn_puzzle_pastes_back_too(killer):
    killer.choose_variant("With Jigsaw Regions")
    draw(killer, FIRST_BOX + ">>k12>v")
    before = killer.window.board.document.position
    killer.press("Ctrl+C", "Ctrl+N", "Ctrl+V")
    assert killer.window.board.document.position == before
    assert region_sizes(killer) == [9, 3]


def test_any_board_can_be_drawn_on(user, qtbot):
    editor = Editor(Document.starting_at(sound_puzzle(**JIGSAW).position))
    model = GridModel(editor.document)
    user.board = board = BoardView(model, user.window.appearance)
    qtbot.addWidget(board)
    model.drawing = editor.drawing
    board.allow_several(True)
    board.command_entered.connect(editor.perform)
    board.cursor_moved.connect(editor.move_to)
    board.selection_changed.connect(lambda: setattr(editor, "selection", board.selection))
    editor.drawing.choose(Part.REGIONS)
    user.model = model
    board.show()
    user.drag(*(f"r1c{column}" for column in range(1, 10)))
    assert editor.document.rules.boxes[0].cells == tuple(range(9))
    assert model.shown_conflicts


# Cages


@pytest.mark.parametrize(
    ("keys", "expected", "cursor"),
    [
        ("15>v", ["15 r1c1 r1c2 r2c2"], "r2c2"),
        ("15><v/", ["15 r1c1 r1c2 r2c1"], "r1c3"),
        ("10v20>", ["10 r1c1 r2c1", "20 r1c2 r1c3"], "r1c3"),
        ("5/7/", ["5 r1c1", "7 r1c2"], "r1c3"),
        ("5^7", ["5 r1c1", "7 r1c2"], "r1c2"),
        ("..9v", ["9 r1c3 r2c3"], "r2c3"),
        (".3>/", ["3 r1c2 r1c3"], "r1c4"),
        ("15>v!", ["15 r1c1 r1c2"], "r1c2"),
        ("15>/!v", ["15 r1c1 r1c2 r2c2"], "r2c2"),
        ("15>7!v", ["15 r1c1 r1c2 r2c2"], "r2c2"),
        ("15>!!6v", ["16 r1c1 r2c1"], "r2c1"),
        ("15>!!!", [], "r1c1"),
        ("9v8<", ["8 r1c1 r1c2", "9 r2c1"], "r1c1"),
        ("9v8<!", ["9 r1c1 r2c1", "8 r1c2"], "r1c2"),
        ("0>/", ["0 r1c1 r1c2"], "r1c3"),
    ],
)
def test_the_keys_of_a_cage(killer, keys, expected, cursor):
    draw(killer, keys)
    assert (cages(killer), killer.cursor) == (expected, cursor)


@pytest.mark.parametrize(
    ("keys", "sentence"),
    [
        ("46", "The 46 cage at r1c1 has one cell"),
        ("5>>", "The 5 cage at r1c1 is impossible: 3 cells make 6 to 24."),
        ("18>/", "The 18 cage at r1c1 is impossible: 2 cells make 3 to 17."),
        ("18>3", "The 18 cage at r1c1 is impossible"),
        ("12/", "The 12 cage at r1c1 has one cell, which holds 9 at most."),
        ("45>>>>>>>>v", "has 10 cells, but there are only 9 digits."),
        ("3v>", "The 3 cage at r1c1 is impossible"),
    ],
)
def test_an_impossible_sum_is_flagged_on_the_key_that_makes_it(killer, keys, sentence):
    for key in keys:
        assert not killer.conflicts
        assert "conflict" not in killer.text
        draw(killer, key)
    assert sentence in killer.text
    assert killer.conflicts
    draw(killer, "!")
    assert not killer.conflicts


@pytest.mark.parametrize("key", ["Ctrl+Right", "Esc", "End"])
def test_other_moves_close_a_cage_and_draw_nothing(killer, key):
    draw(killer, "40>")
    killer.press(key)
    assert "The 40 cage at r1c1 is impossible" in killer.text
    assert killer.board._scene.overlays[0].rings.keys() == {0, 1}
    draw(killer, "v")
    assert cages(killer) == ["40 r1c1 r1c2"]


def test_a_cage_may_be_in_pieces(killer):
    killer.click_cell_with(Qt.KeyboardModifier.ControlModifier, "r3c3")
    draw(killer, "10/")
    assert (cages(killer), killer.conflicts) == (["10 r1c1 r3c3"], set())


def test_the_newest_impossible_sum_is_listed_first(killer):
    draw(killer, "40>/2>")
    assert killer.text.index("The 2 cage") < killer.text.index("The 40 cage")


def test_the_total_runs_and_says_when_it_is_wrong(killer):
    rules = sound_puzzle(1).rules
    draw(killer, "15>7v")
    assert "The sums come to 22 of 405. 77 cells have no cage." in killer.text
    first = next(cage for cage in rules.cages if len(cage.cells) == 3 and 9 < cage.sum < 24)
    paste(killer, sound_puzzle(1)._replace(givens=rules.empty_grid))
    killer.click_cell(rules.cell_name(first.cells[-1]))
    tens, ones = str(first.sum + 1)
    killer.type(tens)
    assert "Keep going" in killer.text
    killer.type(ones)
    assert "No solution" in killer.text
    assert "The sums come to 406, not 405." in killer.text


def test_an_uncaged_killer_is_judged_and_says_what_is_uncaged(user):
    puzzle = sound_puzzle(1)
    lone = min(puzzle.rules.cages, key=lambda cage: len(cage.cells))
    rules = puzzle.rules.with_cages(cage for cage in puzzle.rules.cages if cage != lone)
    givens = with_cells(puzzle.givens, {cell: puzzle.solution[cell] for cell in range(1, 81, 2)})
    paste(user, puzzle._replace(rules=rules, givens=givens))
    user.wait_for("One solution")
    assert f"{405 - lone.sum} of 405" in user.text
    assert "no cage." in user.text


def test_cages_are_corrected_without_losing_answers_or_marks(killer):
    draw(killer, "15>7>/")
    killer.press("Ctrl+L")
    killer.write(r1c1=9)
    killer.click_cell("r1c2")
    killer.press("Ctrl+6", "Ctrl+L")
    killer.click_cell("r1c1")
    draw(killer, "16>>")
    assert (cages(killer), killer.cursor) == (["16 r1c1 r1c2", "7 r1c3 r1c4"], "r1c3")
    killer.drag("r1c1", "r1c2", "r1c3")
    tap(killer, "Next")
    assert cages(killer) == ["16 r1c1 r1c2 r1c3", "7 r1c4"]
    killer.click_cell("r1c4")
    tap(killer, "Erase")
    assert cages(killer) == ["16 r1c1 r1c2 r1c3"]
    killer.click_cell("r1c4")
    killer.press("Shift+Down", "8")
    assert cages(killer)[1] == "8 r1c4 r2c4"
    assert (killer.grid[0], killer.marks("r1c2")) == ("9", "6")


@pytest.mark.parametrize(
    ("last_row", "sizes"),
    [
        ("21>>>>>", [7, 5]),  # after the last cage, an arrow only moves
        ("21>>>>x21>>>>>", [6, 6]),
        ("21>>>>x^v21>>>>>", [6, 6]),
        ("21>>>>x21>>>>>!", [7, 5]),
        ("21>>>>x21>>>>>/^", [6, 6]),
        ("21>>>>x21>>>>/<20^", [7, 5]),  # and so it does after a corrected sum
    ],
)
def test_a_deleted_cage_is_walked_again_and_takes_its_cells_back(user, last_row, sizes):
    choose_grid(user, "6×6 Killer")
    draw(user, "21>>>>>" * 5 + "v")  # one cell too many
    draw(user, last_row)
    assert [len(cage.cells) for cage in rules_of(user).cages] == [6, 6, 6, 6, *sizes]


def test_a_small_killers_sums_take_every_digit_and_its_clues_do_not(user):
    choose_grid(user, "6×6 Killer")
    tap(user, "9")
    draw(user, ">")
    assert "9 of 126" in user.text
    tap(user, "Clues")
    assert user.button("9") is None
    user.type("94")
    assert user.grid.startswith("4.")


def test_a_zero_among_a_killers_clues_is_a_blank(killer):
    killer.type("k0000500")
    assert killer.grid.startswith("....5..")
    assert not killer.window.board.document.position.zeros


def test_the_switch_and_the_keypad_leave_the_arrows_to_the_board(killer):
    tap(killer, "Clues", "Cages", "1", "0")
    draw(killer, "v")
    assert cages(killer) == ["10 r1c1 r2c1"]


# Regions


def test_a_region_closes_when_it_is_full(jigsaw):
    draw(jigsaw, ">><>v")
    assert "This one has 4 of its 9 cells." in jigsaw.text
    draw(jigsaw, "<<v>>")
    assert (region_sizes(jigsaw), jigsaw.cursor) == ([9], "r1c4")
    assert "Regions drawn: 1 of 9." in jigsaw.text
    draw(jigsaw, "!")
    assert (region_sizes(jigsaw), jigsaw.cursor) == ([8], "r3c2")


def test_backspace_takes_back_the_key_that_finished_the_regions(jigsaw):
    rules = sound_puzzle(1, **JIGSAW).rules
    keys = region_keys(rules)
    jigsaw.press(*keys)
    assert (rules_of(jigsaw), jigsaw.cursor) == (rules, "r1c1")
    jigsaw.press("Backspace")
    assert sorted(region_sizes(jigsaw)) == [8] + [9] * 7
    jigsaw.press(keys[-1], "5")
    assert (rules_of(jigsaw), jigsaw.grid[0]) == (rules, "5")


@pytest.mark.parametrize(
    ("keys", "sentence"),
    [
        (">>/", "The region at r1c1 has 3 cells, not 9."),
        (FIRST_BOX + "v<", "The region at r1c1 has 8 cells, not 9."),
        (">>vv<<v>", "2 cells at r2c1 are cut off, but a region needs 9."),
    ],
)
def test_a_wrong_region_is_flagged_on_the_key_that_makes_it(jigsaw, keys, sentence):
    for key in keys:
        assert not jigsaw.conflicts
        draw(jigsaw, key)
    assert sentence in jigsaw.text
    assert jigsaw.conflicts


def test_a_region_in_two_parts_is_flagged(jigsaw):
    jigsaw.drag("r1c1", "r1c9")
    jigsaw.drag("r2c5", "r1c5")
    assert "The region at r1c1 is in two parts." in jigsaw.text


def test_a_region_is_built_from_taps_and_short_drags(jigsaw):
    jigsaw.drag("r1c1", "r1c3")
    jigsaw.drag("r2c1", "r2c3")
    for name in ("r3c1", "r3c2", "r3c3"):
        assert not jigsaw.conflicts
        jigsaw.click_cell(name)
    assert (region_sizes(jigsaw), jigsaw.cursor) == ([9], "r1c4")


@pytest.mark.parametrize("by_mouse", [False, True])
def test_a_wall_is_moved_without_losing_answers(jigsaw, by_mouse):
    jigsaw.press(*region_keys(CLASSIC.with_regions(CLASSIC.box_of)), "Ctrl+L")
    jigsaw.write(r1c4=7)
    jigsaw.press("Ctrl+L", "K")
    for start, arrow, end in (("r1c3", ">", "r1c4"), ("r3c4", "<", "r3c3")):
        if by_mouse:
            jigsaw.drag(start, end)
        else:
            jigsaw.click_cell(start)
            draw(jigsaw, "/" + arrow)
        assert ("has 10 cells, not 9." in jigsaw.text) == (start == "r1c3")
    assert not jigsaw.conflicts
    assert jigsaw.description("r1c4") == "Row 1, column 4: answer 7, region 1"
    assert jigsaw.description("r3c3") == "Row 3, column 3: empty, region 2"


def test_a_digit_is_no_part_of_a_region(jigsaw):
    jigsaw.type("5")
    assert "Regions take no digits" in jigsaw.text
    assert jigsaw.window.board.document.position.is_empty


@pytest.mark.parametrize("by_mouse", [False, True])
def test_an_earlier_shape_is_reused(user, qtbot, by_mouse):
    older, newer = (sound_puzzle(seed, **JIGSAW) for seed in (1, 2))
    for puzzle in (older, sound_puzzle(1, SIX_BY_SIX, **JIGSAW), newer):
        paste(user, puzzle)
    user.press("Ctrl+N")
    choose_grid(user, "Jigsaw")
    user.click("Use an earlier shape")
    qtbot.waitUntil(lambda: QApplication.activePopupWidget() is not None, timeout=20_000)
    shapes = QApplication.activePopupWidget()
    assert shapes.count() == 2
    link = user.button("Use an earlier shape")
    assert shapes.y() == link.mapToGlobal(link.rect().bottomLeft()).y()
    if by_mouse:
        place = shapes.visualItemRect(shapes.item(1)).center()
        qtbot.mouseClick(shapes.viewport(), Qt.MouseButton.LeftButton, pos=place)
    else:
        user.press("Right", "Return")
    user.activate()
    user.type("5")
    assert (rules_of(user), user.grid[0]) == (older.rules, "5")
    user.press("Ctrl+Z", "Ctrl+Z")
    assert not region_sizes(user)


def test_only_shapes_that_fit_what_is_drawn_are_offered(user):
    paste(user, sound_puzzle(1, **JIGSAW))
    user.press("Ctrl+N")
    choose_grid(user, "Jigsaw")
    draw(user, ">" * 8)
    user.click("Use an earlier shape")
    user.wait_for("No jigsaw in your library fits this grid.")


# Undo, and coming back


@pytest.mark.parametrize("restarts", [False, True])
@pytest.mark.parametrize(
    ("variant", "keys"), [("killer", ["15", *">v7>", "12", "v"]), ("jigsaw", FIRST_BOX + ">>v")]
)
def test_each_step_is_undone_and_the_drawing_goes_on_from_there(launch, variant, keys, restarts):
    user = launch()
    user.window.open(None, variant)
    steps = [rules_of(user)]
    for key in keys:
        draw(user, key)
        steps.append(rules_of(user))
    if restarts:
        user.window.close()
        user = launch()
    for count in range(1, len(keys) + 1):
        user.press(*["Ctrl+Z"] * count)
        assert rules_of(user) is steps[-1 - count]
        assert not user.conflicts
        if restarts:
            user.window.close()
            user = launch()
        draw(user, "".join(keys[-count:]))
        assert rules_of(user) is steps[-1]
        if restarts and count % 3:
            user.window.close()
            user = launch()


def test_after_a_restart_an_arrow_takes_no_cell_from_a_finished_cage(launch):
    user = launch()
    user.window.open(None, "killer")
    draw(user, "9>8>/")
    user.click_cell("r1c2")
    user.type("7")
    user.window.close()
    user = launch()
    draw(user, ">>")
    assert cages(user) == ["7 r1c1 r1c2", "8 r1c3 r1c4"]


def test_a_killer_with_no_digit_is_kept_for_the_next_puzzle(killer):
    draw(killer, "9>")
    killer.press("Ctrl+N")
    assert "Your previous puzzle is in the library." in killer.text


def test_transposing_takes_cages_along(killer):
    draw(killer, "9>/")
    killer.choose("Transpose")
    assert cages(killer) == ["9 r1c1 r2c1"]


@pytest.mark.parametrize(("variant", "words"), [("killer", "cage's sum"), ("jigsaw", "is full")])
def test_f1_lists_the_keys(user, variant, words):
    user.window.open(None, variant)
    user.press("F1")
    assert words in user.window.findChild(QTextBrowser).toPlainText()


@pytest.mark.parametrize("keys", ["21", "2", "21!3", "21!"])
def test_a_corrected_sum_is_one_undo_step(killer, keys):
    draw(killer, "19>>/7>/")
    before = cages(killer)
    killer.click_cell("r1c3")
    draw(killer, keys)
    after = cages(killer)
    killer.press("Right", "Escape", "Ctrl+Z")
    assert cages(killer) == before != after
    killer.press("Ctrl+Y")
    assert cages(killer) == after


def test_a_sum_that_is_typed_again_is_no_undo_step(killer):
    draw(killer, "19>>/")
    killer.click_cell("r1c2")
    draw(killer, "19")
    killer.press("Ctrl+Z")
    assert cages(killer) == ["19 r1c1 r1c2"]


@pytest.mark.parametrize(
    ("kind", "other"), [({}, "Classic"), ({}, "Jigsaw"), (JIGSAW, "Windoku"), ({}, "6×6 Killer")]
)
def test_a_variant_with_no_place_for_the_drawing_starts_a_new_grid(user, kind, other):
    paste(user, puzzle := sound_puzzle(**kind))
    user.press("Ctrl+L")
    user.wait_until_saved()
    key = user.session.entry.key
    choose_grid(user, f"{other} (a new grid)")
    assert user.window.board.document.position.is_empty
    assert user.button("Enter clues").isChecked()
    assert "Your previous puzzle is in the library." in user.text
    assert user.session.library.load(key).document.position == puzzle.position


def test_clues_that_were_typed_first_stay_until_something_is_drawn(user):
    user.type("12")
    for name in ("Killer", "Jigsaw", "Classic"):
        choose_grid(user, name)
        assert (user.grid[:2], rules_of(user).name) == ("12", name.lower())


def test_removing_the_regions_says_how_to_get_them_back(user):
    paste(user, puzzle := sound_puzzle(regions=True))
    choose_grid(user, "With Jigsaw Regions")
    assert "Undo brings them back." in user.text
    user.press("Ctrl+Z")
    assert rules_of(user) is puzzle.rules


@pytest.mark.parametrize("name", KINDS)
def test_new_gives_the_same_kind_and_a_classic_still_pastes(user, name):
    choose_grid(user, name)
    empty = rules_of(user)
    paste(user, sound_puzzle(**KINDS[name]))
    user.press("Ctrl+N")
    assert rules_of(user) is empty
    user.paste(W)
    assert (rules_of(user), user.grid) == (CLASSIC, W)


def test_a_region_of_the_wrong_size_rings_no_cell(jigsaw):
    rules = CLASSIC.with_regions(with_cells(CLASSIC.box_of, {3: 0}))
    jigsaw.window.board.document.apply(Position.of(rules, with_cells(rules.empty_grid, {0: 5})))
    overlay = conflict_overlay(jigsaw.model.shown_conflicts)
    assert (len(overlay.outlines), overlay.rings) == (2, {})


def test_the_keypad_follows_a_killer_with_clues_that_lands_on_an_empty_board(user):
    puzzle = sound_puzzle()
    assert any(puzzle.givens)
    user.window.features.library.start_puzzle(Puzzle(puzzle.position))
    assert user.window.board.editor.drawing.part is Part.CLUES
    assert user.button("Clues").isChecked()
