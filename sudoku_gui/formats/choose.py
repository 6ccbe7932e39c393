"""Picks a reader by content. Those for HTML and XML are heavy, and load when they are needed."""

import re

from sudoku_gui.formats.containers.json_files import is_an_object_a_line, parsed, read_json
from sudoku_gui.formats.grids.cells import ANY_SYMBOL, SYMBOL, Results
from sudoku_gui.formats.grids.lists import read_lists
from sudoku_gui.formats.grids.pipeline import puzzles_of, read_grids
from sudoku_gui.formats.grids.tokens import OUR_HEADER, find_delimiter
from sudoku_gui.formats.limits import check_one_puzzle
from sudoku_gui.formats.programs.cage_codes import unwrapped
from sudoku_gui.formats.programs.fpuzzles import SHORTCUT
from sudoku_gui.formats.programs.sadman import read_sections, with_headers
from sudoku_gui.formats.programs.scan_report import read_scan_report
from sudoku_gui.formats.programs.simple_sudoku import read_game
from sudoku_gui.formats.programs.solo import read_save
from sudoku_gui.formats.text import plain

_HEAD = 16 * 1024
_HTML = re.compile(r"\s*+(<(!DOCTYPE\s+)?html\b|<table\b|<.*?<td\b)", re.IGNORECASE | re.DOTALL)
_XML = re.compile(r"\s*<(\?xml|!DOCTYPE|!--|opensudoku|ksudoku|svg)", re.IGNORECASE)
_JSON = re.compile(r'\s*+(ipuz\s*+\(\s*+)?(\[\s*+)?\{\s*+"')
_PREAMBLE = re.compile(r"(?:\s*+(?:```|//)[^\n]*+\n)++")
_SECTION = re.compile(r"^ *\[Puzzle\] *$", re.MULTILINE | re.IGNORECASE)
_SDK_HEADERS = re.compile(r"(?=#)(?:#D (.*+)\n)?(?:#S (.*+)\n)?(?=\[Puzzle\]\n|[0-9A-G.]{4,16}\n)")
_OUR_LINES = re.compile(
    rf"{OUR_HEADER}.*\n\ufeff?{ANY_SYMBOL}{{16,256}},|(?:[.1-9A-G]{{16,256}}\n)*+"
    "[.1-9A-G]{16,256} variant="
)
_MOVE = re.compile(r"^(I[0-9]{3}|E[0-9]{5}) *$", re.MULTILINE)
# Atomic: a digit fits two of these, and retrying both along a list would take for ever.
_ITEM = rf"""(?>[0-9]{{1,2}}(?:\.0?)?|None|null|nan|"1?[^"\n]?"|'1?[^'\n]?'|{SYMBOL}|[A-G]\b)"""
_LIST = re.compile(
    rf"""[\[({{]\s*+(?:
        (?:{_ITEM}[,\s]++){{5}}[^\[({{]{{0,200}}+[\[({{]\s*+(?:{_ITEM}[,\s]++){{3}}  # two rows
      | (?:{_ITEM}[,\s]++){{30}}                    # every cell in one list
      | [\[({{]\s*+(?:{_ITEM}[,\s]++){{3}}          # a row of a smaller grid
      | (?:[\[({{]\s*+)?["']{SYMBOL}{{6,90}}["']
      | (?:[\[({{]\s*+)?["'][.0-9A-G]{{12,256}}["']    # a row or a puzzle as a string
      | (?:["']{SYMBOL}{{4}}["'],\s*+){{3}}          # the rows of a 4×4 as strings
      | (?:{_ITEM}[,\s]++){{15}}{_ITEM}\s*+[\])}}]    # a 4×4 in one list
      | (?:["'][ 1-9A-G]{{4,16}}["'],\s*+){{3}}           # rows as strings, with spaces for blanks
      | (?:[\[({{]\s*+){{20}}                       # runaway nesting
    )""",
    re.VERBOSE,
)


def read_text(text: str) -> Results:
    if headers := _SDK_HEADERS.match(text):  # set aside, since a note may look like anything
        check_one_puzzle(headers.end())
        rest = "\n" * headers[0].count("\n") + text[headers.end() :]
        return with_headers(iter(read_text(rest)), *headers.groups(""))
    if _OUR_LINES.match(text):  # for the same reason
        return read_grids(text)
    if report := read_scan_report(text):
        return iter(report)
    text = _unwrapped_json(text) or unwrapped(text)
    text = text.removeprefix(SHORTCUT)
    head = plain(text[:_HEAD])
    if _HTML.match(head):
        from sudoku_gui.formats.containers.html_tables import read_html

        return read_html(text)
    if _XML.match(text):
        from sudoku_gui.formats.containers.xml_files import read_xml

        return read_xml(text)
    if _JSON.match(text):
        return read_json(text)
    if head.lstrip().startswith("SAVEFILE:"):
        return read_save(text)
    if _SECTION.search(head):
        return read_sections(text)
    if _LIST.search(head):
        return puzzles_of(read_lists(text), drops_every_solution=True)
    if (move := _MOVE.search(text, 81, _HEAD)) and not _MOVE.search(text, 0, 81):
        return read_game(text, move.start())

    return read_grids(text, find_delimiter(head))


def _unwrapped_json(text: str) -> str | None:
    """JSON in a Markdown fence or under a comment. Read as a mere list, it would lose its keys."""
    if not (preamble := _PREAMBLE.match(text)) or not _JSON.match(text, preamble.end()):
        return None
    inside = "\n" * preamble[0].count("\n") + text[preamble.end() :].rstrip().removesuffix("```")
    try:
        if not is_an_object_a_line(inside):
            parsed(inside)
    except (ValueError, RecursionError):
        return None
    return inside
