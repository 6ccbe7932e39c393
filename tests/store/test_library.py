import errno
import random
import shutil
import sqlite3
import time
from contextlib import closing
from pathlib import Path

import pytest

from sudoku_gui.core.grid import to_grid
from sudoku_gui.core.rules import CLASSIC
from sudoku_gui.editing.commands import Command, CommandKind
from sudoku_gui.editing.editor import Editor
from sudoku_gui.editing.history import Mode
from sudoku_gui.editing.position import Position
from sudoku_gui.formats.puzzle import Puzzle
from sudoku_gui.formats.reading import read_puzzles
from sudoku_gui.store.entry import Description, Entry
from sudoku_gui.store.errors import BusyError, DamagedError, StoreError
from sudoku_gui.store.library import Clash, Library
from sudoku_gui.store.listing import Query
from tests.libraries import SAMPLES, file_size_limit, write_version_1
from tests.puzzles import EMPTY, G, W


def puzzle(grid, title="", source=""):
    return Puzzle(Position.of(CLASSIC, to_grid(grid, CLASSIC)), title, source)


def test_whatever_is_done_between_saves_comes_back_whole(library):
    rng, entry = random.Random(1), Entry.of(puzzle(W))
    editor = Editor(entry.document)
    for _ in range(150):
        for _ in range(rng.randint(0, 6)):
            editor.move_to(rng.randrange(81))
            entry.document.set_mode(rng.choice(list(Mode)))
            kind = rng.choice(
                [
                    CommandKind.DIGIT,
                    CommandKind.MARK,
                    CommandKind.DELETE,
                    CommandKind.UNDO,
                    CommandKind.UNDO,
                    CommandKind.REDO,
                ]
            )
            editor.perform(Command(kind, rng.randint(1, 9)))
        assert not library.save(entry, is_current=True)
        loaded = library.load(library.current_key()).document
        assert loaded.history.moves == entry.document.history.moves
        assert (loaded.position, loaded.mode) == (entry.document.position, entry.document.mode)
    assert library.search() == [entry.key]


def test_searching_takes_text_as_text(library):
    library.add([puzzle(W, "100% Ünder_'; DROP TABLE puzzles; --"), puzzle(G, "Other", "晚报")])
    counts = {
        words: len(library.search(Query(words)))
        for words in ("%", "üNDER_'", "晚", W[:12], "x", "")
    }
    assert list(counts.values()) == [1, 1, 1, 1, 0, 2]


def test_an_import_passes_over_what_is_there(library):
    assert library.add([puzzle(W), puzzle(G), puzzle(W), puzzle(EMPTY)]) == 2


def test_a_locked_library_fails_quickly_and_recovers(library, path):
    entry = Entry.of(puzzle(W))
    library.search()
    with closing(sqlite3.connect(path, isolation_level=None)) as other:
        other.execute("BEGIN IMMEDIATE")
        with pytest.raises(BusyError):
            library.save(entry)
    library.save(entry)
    assert library.search() == [entry.key]


def test_a_full_disk_is_named_and_loses_nothing(library):
    entry = Entry.of(puzzle(W, source="x" * 100_000))
    with library.database.transaction() as db:
        db.execute("PRAGMA max_page_count = 1")
    with pytest.raises(StoreError, match="disk is full"):
        library.save(entry)
    library.save(entry)
    assert library.load(entry.key).source == entry.source


def test_the_latest_comes_first_however_coarse_the_clock(library, monkeypatch):
    monkeypatch.setattr(time, "time", lambda: 1.0)
    library.add([puzzle(W, "first"), puzzle(G, "second")])
    assert [library.load(key).description.title for key in library.search()] == [
        "second",
        "first",
    ]


def test_a_library_that_cannot_be_set_aside_keeps_its_log(library, path, monkeypatch):
    def refuse_the_database(part, target):
        if part == path:
            raise OSError(errno.EROFS, "Read-only file system")
        return rename(part, target)

    rename, parts = Path.rename, {path, Path(f"{path}-wal")}
    for part in parts:
        part.write_bytes(b"damaged")
    monkeypatch.setattr(Path, "rename", refuse_the_database)
    with pytest.raises(StoreError, match="the disk is read-only"):
        library.database.move_to(path.with_stem("aside"))
    assert set(path.parent.iterdir()) == parts


@pytest.mark.parametrize(
    ("ours", "theirs", "merged"),
    [
        ("old", "new", "new"),
        ("new", "old", "new"),
        ("", "old", ""),
        ("", "new", "new"),
        ("new", "", "new"),
        ("same", "same", "same"),
        ("ours", "theirs", "theirs / ours"),
    ],
)
def test_no_window_overwrites_anothers_text(library, ours, theirs, merged):
    library.add([puzzle(W, "old")])
    first, second = library.load(1), library.load(1)
    first.description, second.description = Description(theirs, "note"), Description(ours)
    library.save(first)
    clash = library.save(second)
    assert library.load(1).description == second.description == (merged, "note")
    assert (Clash.DESCRIPTION in clash) == ("/" in merged)


def test_every_part_of_version_2_is_stored(library):
    (sample,) = read_puzzles((SAMPLES / "version-2.sudoku").read_bytes())
    library.add([sample])
    loaded = library.load(1).to_puzzle()
    assert loaded._replace(history=None, has_stated_rules=True) == sample._replace(history=None)
    assert loaded.history.moves == sample.history.moves


def test_a_fault_in_a_query_is_not_taken_for_damage(library):
    with pytest.raises(StoreError) as caught, library.database.transaction() as db:
        db.execute("SELECT no_such_column FROM puzzles")
    assert not isinstance(caught.value, DamagedError)


@pytest.mark.parametrize("version", [1, 2])
@pytest.mark.parametrize("has_log", [False, True])
def test_a_library_that_cannot_be_written_is_still_read(path, tmp_path, version, has_log):
    live = tmp_path / "live.sqlite3"
    write_version_1(live)
    if version == 2:
        with closing(Library(live)) as library:
            library.search()
    with closing(sqlite3.connect(live)) as db:
        with db:
            db.execute("UPDATE puzzles SET title = 'Latest'")
        if has_log:
            shutil.copy(f"{live}-wal", f"{path}-wal")
        else:
            db.execute("PRAGMA wal_checkpoint")
        shutil.copy(live, path)
    with file_size_limit(0), closing(Library(path)) as library:
        entry = library.load(library.current_key())
        assert entry.title == "Latest"
        with pytest.raises(StoreError, match="cannot be used"):
            library.save(entry, is_current=True)
        assert library.search(Query("latest")) == [entry.key]


@pytest.mark.parametrize("counts", [(99, 1), (100, 101), (3, 250)])
def test_many_moves_between_saves_keep_their_order(library, counts):
    rng, entry = random.Random(1), Entry.of(puzzle(EMPTY))
    document = entry.document
    editor = Editor(document)
    for count in counts:
        wanted = len(document.history.moves) + count
        while len(document.history.moves) < wanted:
            editor.move_to(rng.randrange(81))
            editor.perform(Command(CommandKind.DIGIT, rng.randint(1, 9)))
        library.save(entry)
        assert library.load(entry.key).document.history.moves == document.history.moves
