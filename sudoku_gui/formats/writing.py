"""Saving and exporting: which formats there are, and what each keeps."""

from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from typing import NamedTuple

from sudoku_gui.errors import UserError
from sudoku_gui.formats.puzzle import Puzzle
from sudoku_gui.formats.writers import plain, spreadsheet, structured
from sudoku_gui.formats.writers.atomic import write_atomically
from sudoku_gui.formats.writers.losses import Part, loss_sentences
from sudoku_gui.i18n import N_, _


class Format(NamedTuple):
    label: str
    suffix: str
    write: Callable[[Sequence[Puzzle]], str]
    keeps: Part = Part.NOTHING
    holds_many: bool = False


NATIVE = Format(N_("Sudoku GUI puzzle"), ".sudoku", structured.native, Part.EVERYTHING)
ONE_LINE = Format(N_("Text, one line a puzzle"), ".txt", plain.one_a_line, holds_many=True)
NINE_ROWS = Format(N_("Text, nine rows"), ".txt", plain.nine_rows, holds_many=True)
FORMATS = (
    NATIVE,
    ONE_LINE,
    NINE_ROWS,
    Format(N_("SadMan Sudoku"), ".sdk", plain.sdk, Part.EVERYTHING),
    Format(N_("Sudoku collection"), ".sdm", plain.sdm, holds_many=True),
    Format(N_("Simple Sudoku"), ".ss", plain.ss, Part.ANSWERS),
    Format(N_("Spreadsheet"), ".csv", spreadsheet.table, Part.TITLE, holds_many=True),
    Format(N_("JSON rows"), ".json", structured.json_rows),
    Format(N_("ipuz"), ".ipuz", structured.ipuz, ~Part.COVERED_MARKS),
    Format(
        N_("OpenSudoku"), ".opensudoku", structured.opensudoku, Part.EVERYTHING, holds_many=True
    ),
)


def format_for(path: str | Path, count: int = 1) -> Format:
    suffix = Path(path).suffix.lower()
    if suffix == NINE_ROWS.suffix:
        return NINE_ROWS if count == 1 else ONE_LINE
    for each in FORMATS:
        if each.suffix == suffix:
            return each
    if suffix in (".pdf", ".png", ".svg"):
        message = _(
            "A {suffix} file is made by printing. Use File › Print, or: "
            "sudoku-gui print INPUT -o {path}"
        )
        raise UserError(message.format(suffix=suffix, path=path))
    message = _("Cannot tell which format to write {path} in. End its name with one of: {choices}")
    raise UserError(message.format(path=path, choices=_suffixes(FORMATS)))


def puzzle_text(puzzle: Puzzle, file_format: Format) -> str:
    return file_format.write([puzzle])


def write_puzzles(
    path: str | Path, puzzles: Iterable[Puzzle], file_format: Format | None = None
) -> list[str]:
    """Returns a sentence for each kind of thing that the puzzles had and the file has not."""
    puzzles = list(puzzles)
    file_format = file_format or format_for(path, len(puzzles))
    if not puzzles:
        raise UserError(_("There is no puzzle to write to {path}.").format(path=path))
    if len(puzzles) > 1 and not file_format.holds_many:
        message = _("A {suffix} file holds one puzzle, not {count}. These hold many: {choices}")
        choices = _suffixes(other for other in FORMATS if other.holds_many)
        raise UserError(
            message.format(suffix=file_format.suffix, count=len(puzzles), choices=choices)
        )
    # A title taken from a file's name may hold bytes that are no text.
    write_atomically(path, file_format.write(puzzles).encode(errors="replace"))
    return loss_sentences(puzzles, file_format.keeps)


def _suffixes(formats: Iterable[Format]) -> str:
    return " ".join(dict.fromkeys(each.suffix for each in formats))
