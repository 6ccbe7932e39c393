"""``sudoku-gui print``"""

import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Iterable

from sudoku_gui.cli.inputs import Source, input_help
from sudoku_gui.cli.status import PROBLEM, UNREADABLE, WELL, complain
from sudoku_gui.errors import UserError
from sudoku_gui.i18n import N_, _

SUMMARY = N_("lay puzzles out for paper, as PDF, PNG or SVG")


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("input", metavar="INPUT", help=input_help())
    add("-o", "--output", required=True, help=_("a .pdf file, or .png or .svg for one puzzle"))
    add("--per-page", type=int, choices=(1, 2, 4, 6), default=1, help=_("puzzles on each page"))
    add("--paper", type=str.lower, choices=("a4", "letter"), help=_("by default, your region's"))
    add("--answers", action="store_true", help=_("add pages of answers"))
    add("--progress", action="store_true", help=_("show your own answers and pencil marks"))
    add("--no-titles", action="store_true", help=_("leave the titles out"))


def run(options: Namespace) -> int:
    try:
        from sudoku_gui.render.booklet import puzzle_booklet
        from sudoku_gui.render.export import export
        from sudoku_gui.render.headless import start_drawing
        from sudoku_gui.render.pages import local_paper
    except ImportError as error:
        from sudoku_gui.ui.preflight import failure_message

        raise UserError(failure_message(str(error))) from error

    source = Source(options.input)
    puzzles = list(source)
    if not puzzles:
        return UNREADABLE if source.had_errors else complain(_("There is no puzzle to print."))
    start_drawing()
    booklet = puzzle_booklet(
        puzzles, options.answers, with_titles=not options.no_titles, with_progress=options.progress
    )
    _follow(export(options.output, booklet, options.per_page, options.paper or local_paper()))
    answers = booklet.sections[-1].figures
    unanswered = [(n, figure.caption) for n, figure in enumerate(answers, 1) if figure.caption]
    for number, reason in unanswered:
        print(_("Puzzle {number}: {reason}").format(number=number, reason=reason), file=sys.stderr)
    return UNREADABLE if source.had_errors else PROBLEM if unanswered else WELL


def _follow(steps: Iterable[tuple[int, int]]) -> None:
    line = ""
    for done, total in steps:
        if sys.stderr.isatty():
            line = _("Page {number} of {total}").format(number=done + 1, total=total)
            print(line, end="\r", file=sys.stderr, flush=True)
    if line:
        print(" " * 2 * len(line), end="\r", file=sys.stderr)  # twice, for wide characters
