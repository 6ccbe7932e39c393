"""Colours the syntax of the little Python that the checking methods use."""

import builtins
import keyword
import re

from PySide6.QtGui import QFont, QSyntaxHighlighter, QTextCharFormat, QTextDocument

from sudoku_gui.core.overlay import Tone
from sudoku_gui.render.theme import Theme, colour
from sudoku_gui.ui.widgets.appearance import Appearance

_TOKEN = re.compile(
    rf"""(?P<indent>^\ +)
    | (?P<string>"[^"]*")
    | (?P<number>\b\d+\b)
    | (?P<keyword>\b(?:{"|".join(keyword.kwlist)})\b)
    | (?P<function>(?<=def\ )\w+ | \b(?:{"|".join(filter(str.isalpha, dir(builtins)))})\b)""",
    re.VERBOSE,
)


class PythonHighlighter(QSyntaxHighlighter):
    def __init__(self, document: QTextDocument, appearance: Appearance) -> None:
        super().__init__(document)
        self._appearance = appearance
        appearance.changed.connect(self.rehighlight)

    def highlightBlock(self, text: str) -> None:
        formats = _formats(self._appearance.theme)
        for token in _TOKEN.finditer(text):
            self.setFormat(token.start(), len(token[0]), formats[str(token.lastgroup)])


def _formats(theme: Theme) -> dict[str, QTextCharFormat]:
    """The theme's own inks, which keep their contrast on the fill of a marked line."""
    inks = {
        "keyword": theme.tones[Tone.FOCUS].ink,
        "function": theme.accent,
        "string": theme.tones[Tone.GOOD].ink,
        "number": theme.tones[Tone.DOUBT].ink,
    }
    formats = {kind: QTextCharFormat() for kind in _TOKEN.groupindex}
    for kind, ink in inks.items():
        formats[kind].setForeground(colour(ink))
    formats["keyword"].setFontWeight(QFont.Weight.Bold)
    # Half as wide, which leaves room for larger type. A copy still has all four spaces.
    formats["indent"].setFontLetterSpacing(50)
    return formats
