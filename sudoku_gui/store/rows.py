"""A puzzle as rows of the library's tables."""

import json
import time
from contextlib import suppress
from functools import cache, reduce
from operator import or_
from sqlite3 import Connection
from typing import Any

from sudoku_gui.core.grid import grid_string, to_grid
from sudoku_gui.core.rule_fields import UnknownRulesError, rules_as_words, rules_from_json
from sudoku_gui.core.rules import Rules, cache_per_rules
from sudoku_gui.editing.document import Document
from sudoku_gui.editing.history import History, Mode
from sudoku_gui.editing.move_text import (
    UNSTATED_RULES,
    after_move,
    compact_json,
    move_text,
    without_undo,
)
from sudoku_gui.editing.position import Position
from sudoku_gui.formats.attempts import finishes_as_json, read_count, read_finishes
from sudoku_gui.formats.native import needs_newer_release
from sudoku_gui.formats.puzzle import Finish, SolveStats
from sudoku_gui.i18n import _
from sudoku_gui.store.entry import Attempts, Description, Entry
from sudoku_gui.store.errors import DamagedPuzzleError, NewerError

_MOVES_AT_ONCE = 100

Row = dict[str, Any]
"""A row of ``puzzles``. One from an older library lacks the later columns."""


def puzzle_row(db: Connection, key: int | None) -> Row | None:
    cursor = db.execute("SELECT * FROM puzzles WHERE id = ?", (key,))
    values = cursor.fetchone()
    return values and {
        column[0]: value for column, value in zip(cursor.description, values, strict=True)
    }


def moves_of(db: Connection, key: int) -> list[str]:
    query = "SELECT CAST(move AS TEXT) FROM moves WHERE puzzle = ? ORDER BY number"
    return [move for (move,) in db.execute(query, (key,))]


def description_of(row: Row) -> Description:
    return Description(str(row["title"]), str(row["source"]))


def attempts_of(row: Row) -> Attempts:
    """A count that is damaged is left out, and so the time that goes with it counts for nothing."""
    stats = SolveStats(untimed=1)
    with suppress(ValueError):
        stats = SolveStats(*(read_count(row.get(column, 0)) for column in SolveStats._fields))
    try:
        finishes = finishes_in(row.get("finishes", ""))
    except UnknownRulesError as error:
        raise NewerError(needs_newer_release(error)) from error
    except ValueError:
        stats, finishes = stats._replace(untimed=1), ()
    start, solved_at = row.get("attempt_start", 0), row.get("solved_at")
    return Attempts(
        stats,
        start if isinstance(start, int) else None,
        finishes,
        solved_at if isinstance(solved_at, float) else None,
    )


def finishes_in(text: str) -> tuple[Finish, ...]:
    """``ValueError`` if the column is damaged."""
    try:
        return read_finishes(json.loads(text)) if text else ()
    except (TypeError, RecursionError) as error:
        raise ValueError(text) from error


def attempt_columns(attempts: Attempts) -> Row:
    stats, start, finishes, solved_at = attempts
    return stats._asdict() | {
        "attempt_start": start,
        "finishes": compact_json(finishes_as_json(finishes)) if finishes else "",
        "solved_at": solved_at,
    }


def rule_columns(rules: Rules) -> Row:
    """Equal rules have equal text, so SQL can compare them."""
    details = rules_as_words(rules)
    return {"variant": details.pop("variant"), "rules": compact_json(details) if details else ""}


@cache_per_rules
def rules_in(variant: str, details: str) -> Rules:
    """From the columns ``variant`` and ``rules``. Raises as ``rules_from_json`` does."""
    try:
        return rules_from_json(json.loads(details or "{}") | {"variant": variant})
    except (TypeError, RecursionError) as error:
        raise ValueError(details) from error


def position_of(row: Row) -> Position:
    """The present position, which the row repeats so that no move need be read to show it."""
    try:
        rules = rules_in((UNSTATED_RULES | row)["variant"], row.get("rules", ""))
        marks = tuple(map(int, row["marks"].split()))
        if marks and (len(marks) != len(rules.cells) or reduce(or_, marks) & ~rules.all_digits):
            raise ValueError(marks)
        givens, entries = to_grid(row["givens"], rules), to_grid(row["entries"], rules)
        position = Position.of(rules, givens, entries, marks)
        return after_move(position, row["layers"]) if row.get("layers") else position
    except UnknownRulesError as error:
        raise NewerError(needs_newer_release(error)) from error
    except (ValueError, KeyError, AttributeError) as error:
        raise DamagedPuzzleError(_("The grid of this puzzle is damaged.")) from error


def entry_of(row: Row, moves: list[str], *, check: bool) -> Entry:
    """With ``check``, every move is replayed, which is slow for a long history."""
    position = position_of(row)
    try:
        index = range(len(moves)).index(row["present"])
        history = History.replayed(moves, index) if check else History(moves, index, position)
        if history.present.position != position:
            raise ValueError(position)
        document = Document(history, Mode(row["mode"]))
    except UnknownRulesError as error:
        raise NewerError(needs_newer_release(error)) from error
    except ValueError as error:
        raise DamagedPuzzleError(_("The undo history of this puzzle is damaged.")) from error
    entry = with_details(Entry(document), row)
    entry.mark_stored(row["id"], row["revision"], description_of(row))
    return entry


def entry_without_history(row: Row) -> Entry:
    mode = Mode(row["mode"]) if row["mode"] in list(Mode) else None
    document = Document.starting_at(position_of(row)._replace(bookmark=None), mode)
    return with_details(Entry(document, *description_of(row)), row)


def with_details(entry: Entry, row: Row) -> Entry:
    entry.cursor = row["cursor"] if row["cursor"] in entry.document.rules.cells else 0
    modified = row.get("modified")
    entry.restore(attempts_of(row), modified if isinstance(modified, float) else None)
    return entry


def insert(db: Connection, entry: Entry, **columns: object) -> tuple[int, int]:
    """Make a row, in which ``columns`` override the usual values. Returns its key and revision."""
    values = _state(entry) | entry.description._asdict() | attempt_columns(entry.attempts)
    values |= {"cursor": entry.cursor, "created": values["modified"]} | columns
    names = ", ".join(values)
    placeholders = ", ".join("?" * len(values))
    cursor = db.execute(
        f"INSERT INTO puzzles ({names}) VALUES ({placeholders})", [*values.values()]
    )
    key = cursor.lastrowid or 0
    _replace_moves(db, key, entry, 0)
    return key, values["revision"]


def update(db: Connection, entry: Entry, key: int) -> int:
    """Give a row the moves that it lacks. Returns its new revision."""
    values = _state(entry) | {"deleted": False}
    assignments = ", ".join(f"{name} = :{name}" for name in values)
    # A rating holds only for the clues and rules that it was made for.
    is_same = "(givens, variant, rules) = (:givens, :variant, :rules)"
    rating = f"difficulty = CASE WHEN {is_same} THEN difficulty END"
    # Version 1 kept no such date, and a default name must not change with each move.
    created = "created = coalesce(created, modified)"
    query = f"UPDATE puzzles SET {assignments}, {rating}, {created} WHERE id = :id"
    db.execute(query, values | {"id": key})
    _replace_moves(db, key, entry, entry.count_stored_moves())
    return int(values["revision"])


def remove(db: Connection, key: int) -> None:
    db.execute("DELETE FROM puzzles WHERE id = ?", (key,))
    db.execute("DELETE FROM moves WHERE puzzle = ?", (key,))


def _state(entry: Entry) -> Row:
    document = entry.document
    position = document.position
    in_columns = Position.of(position.rules, position.givens, position.entries, position.marks)
    layers = "" if position == in_columns else move_text(in_columns, position, document.mode)
    return {
        # Unlike a count, the clock never repeats in a library that replaces a damaged one.
        "revision": max(time.time_ns(), entry.revision + 1),
        "modified": time.time(),
        **rule_columns(position.rules),
        "givens": grid_string(position.givens),
        "entries": grid_string(position.entries),
        "marks": " ".join(map(str, position.marks)) if any(position.marks) else "",
        "layers": without_undo(layers),
        "mode": document.mode.value,
        "present": document.history.index,
    }


def _replace_moves(db: Connection, key: int, entry: Entry, start: int) -> None:
    db.execute("DELETE FROM moves WHERE puzzle = ? AND number >= ?", (key, start))
    moves = entry.document.history.moves
    for first in range(start, len(moves), _MOVES_AT_ONCE):
        batch = moves[first : first + _MOVES_AT_ONCE]
        db.execute(_insertion_of(len(batch)), (key, first, *batch))


@cache
def _insertion_of(count: int) -> str:
    """One statement for many moves takes half as long as one for each."""
    rows = ", ".join(f"({offset}, ?)" for offset in range(count))
    return f"INSERT INTO moves SELECT ?, ? + column1, column2 FROM (VALUES {rows})"
