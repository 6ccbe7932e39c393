"""Puzzles out of the library in bulk, as generators for the worker process."""

from collections.abc import Generator, Iterator, Sequence
from contextlib import closing
from pathlib import Path
from typing import NamedTuple

from sudoku_gui.formats.puzzle import Puzzle
from sudoku_gui.formats.writers.atomic import NO_FILE
from sudoku_gui.formats.writing import Format, exporting
from sudoku_gui.i18n import _, ngettext
from sudoku_gui.store.errors import DamagedPuzzleError
from sudoku_gui.store.library import Library
from sudoku_gui.store.search import ColumnTexts

_MOST_NAMED = 5
_BATCH = 100  # puzzles between reports of progress
_Progress = tuple[int, int]


class Exported(NamedTuple):
    written: int  # puzzles
    losses: list[str]  # a sentence for each thing that the file lacks


def export_all(
    library_path: Path,
    keys: Sequence[int],
    target: Path,
    form: Format,
    replacing: str = NO_FILE,
    only_if_whole: bool = False,
) -> Generator[_Progress, None, Exported]:
    """Holds one puzzle at a time.

    With ``only_if_whole``, a file that would lack anything is not written.
    """
    problems: list[str] = []
    with closing(Library(library_path)) as library, exporting(target, form) as export:
        for done, (_key, puzzle) in enumerate(_load_each(library, keys, problems)):
            export.write(puzzle)
            if done % _BATCH == 0:
                yield done, len(keys)
        if only_if_whole and (forecast := [*problems, *export.losses.forecast]):
            return Exported(0, forecast)
        export.save(replacing)
    return Exported(export.count, [*problems, *export.losses.report])


def load_positions(
    library_path: Path, keys: Sequence[int]
) -> Generator[_Progress, None, tuple[list[Puzzle], list[str]]]:
    """To print: the puzzles, named and without histories, and a sentence for each damaged one."""
    texts = ColumnTexts()
    puzzles: list[Puzzle] = []
    problems: list[str] = []
    with closing(Library(library_path)) as library:
        for key, puzzle in _load_each(library, keys, problems):
            name = texts.name(library.list_row(key)._replace(difficulty=None))  # an option there
            puzzles.append(puzzle._replace(title=name, history=None))
            if len(puzzles) % _BATCH == 0:
                yield len(puzzles), len(keys)
    return puzzles, problems


def _load_each(
    library: Library, keys: Sequence[int], problems: list[str]
) -> Iterator[tuple[int, Puzzle]]:
    """One damaged puzzle never stops the rest. It is named in ``problems``."""
    count = 0
    for key in keys:
        try:
            yield key, library.load(key, check_all=True).to_puzzle()
            continue
        except DamagedPuzzleError:
            count += 1
        try:
            yield key, library.load_without_history(key).to_puzzle()
            sentence = _("The undo history of “{title}” is damaged, so only its grid was used.")
        except DamagedPuzzleError:
            sentence = _("“{title}” is damaged, and was left out.")
        if count <= _MOST_NAMED:
            problems.append(sentence.format(title=ColumnTexts().name(library.list_row(key))))
    if (more := count - _MOST_NAMED) > 0:
        sentence = ngettext("{count} more is damaged.", "{count} more are damaged.", more)
        problems.append(sentence.format(count=more))
