import sqlite3
from contextlib import closing

import pytest

from sudoku_gui.formats.reading import read_puzzles
from sudoku_gui.formats.writing import format_for
from sudoku_gui.store import salvage
from sudoku_gui.store.errors import DamagedError
from sudoku_gui.store.exporting import export_all
from sudoku_gui.store.library import Library
from sudoku_gui.worker import outcome
from tests.libraries import PAGE, contents, page_holding, write_version_1, zero_page


def salvaged(library):
    path = library.database.path
    with pytest.raises(DamagedError):
        library.search()
    salvage.set_aside(library)
    (kept_at,) = salvage.unfinished(path)
    salvage.begin(library, kept_at, [])
    return outcome(salvage.finish(path, kept_at))


def test_whichever_page_is_lost_every_grid_is_carried_over(tmp_path):
    write_version_1(original := tmp_path / "original.sqlite3", copies=60)
    before, losses = contents(original), set()
    for page in range(1, original.stat().st_size // PAGE):
        (path := tmp_path / f"page{page}.sqlite3").write_bytes(original.read_bytes())
        zero_page(path, page)
        damaged = path.read_bytes()
        with closing(Library(path)) as library:
            result = salvaged(library)
        after = contents(path)
        assert after.keys() == before.keys()
        assert result.whole <= sum(after[key] == before[key] for key in before)
        assert result.whole + result.without_history + result.without_title == len(before)
        assert result.kept_at.read_bytes() == damaged
        assert salvage.unfinished(path) == []
        losses |= {name for name in ("without_history", "without_title") if getattr(result, name)}
    assert len(losses) == 2


def test_a_truncated_library_gives_what_is_left(library, path):
    write_version_1(path, copies=300)
    path.write_bytes(path.read_bytes()[: path.stat().st_size // 2])
    result = salvaged(library)
    assert result.has_unreadable
    assert 100 < result.whole < 300


def test_a_salvage_that_was_cut_short_is_finished_without_repeats(library, path):
    write_version_1(path, copies=300)
    before = contents(path)
    zero_page(path, page_holding(path, "Copy 150"))
    with pytest.raises(DamagedError):
        library.search()
    salvage.set_aside(library)
    for _attempt in range(2):
        (kept_at,) = salvage.unfinished(path)
        salvage.begin(library, kept_at, [])
        next(steps := salvage.finish(path, kept_at))
        steps.close()
    outcome(salvage.finish(path, kept_at))
    assert contents(path).keys() == before.keys()


def test_one_bad_puzzle_does_not_stop_an_export(library, path, tmp_path):
    write_version_1(path, copies=6)
    with closing(sqlite3.connect(path)) as db, db:
        key_of = "(SELECT id FROM puzzles WHERE title = 'Copy 2')"
        db.execute(f"UPDATE moves SET move = '[1' WHERE puzzle = {key_of} AND number = 1")
        db.execute("UPDATE puzzles SET givens = 'x' WHERE title = 'Copy 3'")
    keys, target = library.search(), tmp_path / "all.csv"
    written, losses = outcome(export_all(path, keys, target, format_for(target)))
    left_out, no_history, *_others = losses
    assert written == len(keys) - 1
    assert "“Copy 3” is damaged" in left_out
    assert "history of “Copy 2”" in no_history
    assert len(list(read_puzzles(target.read_bytes()))) == len(keys) - 1
