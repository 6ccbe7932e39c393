"""Killers and jigsaws in the library."""

import sqlite3
from contextlib import closing

import pytest

from sudoku_gui.core.cages import Cage
from sudoku_gui.core.rules import DRAWN_VARIANTS, NO_REGION, SIX_BY_SIX
from sudoku_gui.editing.history import Mode
from sudoku_gui.editing.moves import fill_answers, set_rules
from sudoku_gui.editing.position import Position
from sudoku_gui.errors import UserError
from sudoku_gui.formats.native import write_native
from sudoku_gui.formats.puzzle import SolveStats
from sudoku_gui.formats.reading import Puzzle, read_puzzles
from sudoku_gui.formats.writing import COLLECTION, format_for
from sudoku_gui.logic.rating import rate
from sudoku_gui.store import difficulties, salvage
from sudoku_gui.store.entry import Entry
from sudoku_gui.store.exporting import export_all
from sudoku_gui.store.importing import import_all
from sudoku_gui.store.listing import NO_DIFFICULTY, NOT_RATED, Column, PuzzleState, Query
from sudoku_gui.store.search import ColumnTexts
from sudoku_gui.worker import outcome
from tests.drawn_puzzles import sound_puzzle

KILLER, OTHER, SMALL = sound_puzzle(1), sound_puzzle(2), sound_puzzle(1, SIX_BY_SIX)
JIGSAW = sound_puzzle(1, cages=False, regions=True)
HALF_KILLER = KILLER.rules.with_cages(KILLER.rules.cages[:2])
HALF_JIGSAW = JIGSAW.rules.with_regions([0] * 5 + [NO_REGION] * 76)


def saved(library, position, **fields):
    entry = Entry.of(Puzzle(position, **fields))
    library.save(entry)
    return entry.key


@pytest.mark.parametrize("rules", [HALF_KILLER, HALF_JIGSAW, KILLER.rules, JIGSAW.rules], ids=repr)
def test_a_drawing_with_no_digit_is_kept_with_its_history(library, path, rules):
    empty = Position.of(DRAWN_VARIANTS[rules.name])
    entry = Entry.of(Puzzle(empty))
    entry.document.apply(set_rules(empty, rules))
    library.save(entry)
    with closing(sqlite3.connect(path)) as db, db:
        stored = library.load(entry.key).document
        db.execute("DELETE FROM puzzles")
    salvage.set_aside(library)
    list(salvage.finish(path, *salvage.unfinished(path)))
    (from_file,) = read_puzzles(write_native(entry.to_puzzle()))
    for document in (stored, library.load(entry.key).document, from_file.to_document()):
        assert document.position == Position.of(rules)
        document.undo()
        assert document.position == empty


def test_cages_that_undo_can_bring_back_are_kept(library):
    entry = Entry.of(Puzzle(Position.of(KILLER.rules)))
    entry.document.apply(Position.of(DRAWN_VARIANTS["killer"]))
    library.save(entry)
    assert library.search() == [entry.key]


@pytest.mark.parametrize("rules", DRAWN_VARIANTS.values(), ids=repr)
def test_a_grid_with_nothing_drawn_is_not_kept(library, rules):
    assert saved(library, Position.of(rules)) is None


def test_killers_with_no_clues_differ_by_their_cages(library):
    first, *rest = KILLER.rules.cages
    slipped = KILLER.rules.with_cages([Cage(first.sum + 1, first.cells), *rest])
    positions = [Position.of(rules) for rules in (KILLER.rules, OTHER.rules, slipped)]
    assert library.add(map(Puzzle, positions * 2)) == 3
    for position in positions:
        assert [*library.with_clues_of(position).values()] == [position]


def test_a_killer_is_not_compared_with_every_other(library):
    def steps_to_find():
        steps = []
        with library.database.transaction() as db:
            db.set_progress_handler(lambda: steps.append(1), 1)
        library.with_clues_of(Position.of(OTHER.rules))
        return len(steps)

    library.add([Puzzle(Position.of(KILLER.rules))])
    before = steps_to_find()
    many = (KILLER.rules.with_cages([Cage(total, (0, 1))]) for total in range(1, 200))
    library.add(Puzzle(Position.of(rules)) for rules in many)
    assert 0 < steps_to_find() < 2 * before


def test_they_are_named_and_found(library):
    killer, small, jigsaw = (saved(library, each.position) for each in (KILLER, SMALL, JIGSAW))
    cells = [ColumnTexts().cells(library.list_row(key)) for key in (killer, small, jigsaw)]
    assert [each[Column.VARIANT] for each in cells] == ["Killer", "6×6 Killer", "Jigsaw"]
    assert library.search(Query(variant="killer")) == [small, killer]
    assert library.search(Query("6x6 killer")) == [small]
    assert library.search(Query("jigsaw")) == [jigsaw]


def test_a_full_grid_is_solved_only_if_it_meets_the_sums(library):
    for solution, state in ((KILLER, PuzzleState.SOLVED), (OTHER, PuzzleState.IN_PROGRESS)):
        key = saved(library, Position.of(KILLER.rules, entries=solution.solution), mode=Mode.CLUES)
        assert library.list_row(key).state is state


def test_each_size_has_its_own_times(library):
    for seconds, each in ((600, KILLER), (60, SMALL)):
        saved(library, fill_answers(each.position, each.solution), stats=SolveStats(seconds))
    times = {kind: each.best for (kind, _level), each in difficulties.solve_times(library).items()}
    assert times == {"killer": 600, "6x6 killer": 60}


def test_they_are_rated_once_they_are_whole(library):
    whole = {saved(library, each.position): each for each in (KILLER, SMALL, JIGSAW)}
    halves = [saved(library, Position.of(rules)) for rules in (HALF_KILLER, HALF_JIGSAW)]
    while difficulties.rate_some(library, deleted=False):
        pass
    for key, each in whole.items():
        assert library.list_row(key).difficulty == rate(each.givens, each.rules).difficulty
    assert {library.list_row(key).difficulty for key in halves} == {NO_DIFFICULTY}


def test_a_killer_that_is_too_slow_to_count_holds_up_no_other(library, monkeypatch):
    monkeypatch.setattr(difficulties, "_BUDGET", 0)
    key = saved(library, Position.of(HALF_KILLER))
    assert difficulties.rate_some(library, deleted=False) == 0
    assert library.list_row(key).difficulty == NOT_RATED


def test_a_backup_brings_them_all_back(library, path, tmp_path):
    positions = [KILLER.position, JIGSAW.position, *map(Position.of, (HALF_KILLER, HALF_JIGSAW))]
    keys = [saved(library, each) for each in positions]
    backup = tmp_path / "backup.jsonl"
    assert outcome(export_all(path, keys, backup, COLLECTION)) == (4, [])
    assert outcome(import_all(path, backup, 4)) == 0
    library.set_deleted(keys, deleted=True)
    assert outcome(import_all(path, backup, 4)) == 4
    assert [library.load(key).document.position for key in sorted(library.search())] == positions


def test_an_export_that_cannot_hold_one_is_refused(library, path, tmp_path):
    target = tmp_path / "all.sdm"
    with pytest.raises(UserError, match="rules of a Killer"):
        outcome(export_all(path, [saved(library, KILLER.position)], target, format_for(target)))
    assert not target.exists()
