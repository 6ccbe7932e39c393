"""XML, read as a stream of elements. No entity is ever expanded, nor anything fetched."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from xml.parsers import expat

from sudoku_gui.formats.errors import ReadError
from sudoku_gui.formats.readers import refusals
from sudoku_gui.formats.readers.cells import Results
from sudoku_gui.formats.readers.lines import clean
from sudoku_gui.i18n import _

_DEEPEST = 32
_CHUNK = 256 * 1024


@dataclass
class Element:
    name: str
    attributes: dict[str, str]
    line: int
    parent: "Element | None"
    texts: list[str] = field(default_factory=list)

    @property
    def text(self) -> str:
        return "".join(self.texts).strip()


def read_xml(text: str) -> Results:
    from sudoku_gui.formats.readers.ksudoku import read_ksudoku
    from sudoku_gui.formats.readers.opensudoku import read_opensudoku

    elements = _elements(text)
    root = next(elements)
    name = root.name.rpartition(":")[2].lower()
    if name == "opensudoku":
        return read_opensudoku(elements)
    if name == "ksudoku":
        return read_ksudoku(elements)
    if name == "svg":
        raise refusals.picture()
    if name in ("workbook", "document"):
        raise refusals.workbook()
    if name.startswith("crossword"):
        raise refusals.crossword()
    message = _("This is “{name}” markup. Of XML files, only OpenSudoku’s and KSudoku’s are read.")
    raise ReadError(message.format(name=clean(root.name, limit=40)))


def _elements(text: str) -> Iterator[Element]:
    """The root as it opens, then every other element as it closes."""
    parser = expat.ParserCreate("utf-8")  # whatever it declares, the text is decoded already
    stack: list[Element] = []
    ready: list[Element] = []

    def start(name: str, attributes: dict[str, str]) -> None:
        if len(stack) >= _DEEPEST:
            raise refusals.too_deep()
        stack.append(
            Element(name, attributes, parser.CurrentLineNumber, stack[-1] if stack else None)
        )
        if len(stack) == 1:
            ready.append(stack[0])

    def end(_name: str) -> None:
        if (element := stack.pop()).parent:
            ready.append(element)

    def characters(data: str) -> None:
        if len(stack) > 1 and len(stack[-1].texts) < 1000:
            stack[-1].texts.append(data)

    def refuse_entity(*_declaration: object) -> None:
        fault = ReadError(_("This XML declares entities, which no puzzle file needs."))
        raise refusals.at_line(parser.CurrentLineNumber, fault)

    parser.StartElementHandler, parser.EndElementHandler = start, end
    parser.CharacterDataHandler, parser.EntityDeclHandler = characters, refuse_entity
    text = text.lstrip()
    for offset in range(0, len(text), _CHUNK):
        try:
            parser.Parse(text[offset : offset + _CHUNK], offset + _CHUNK >= len(text))
        except expat.ExpatError as error:
            yield from ready
            message = _("This XML is damaged or cut short at column {column}.")
            fault = ReadError(message.format(column=error.offset + 1))
            raise refusals.at_line(error.lineno, fault) from error
        yield from ready
        ready.clear()
