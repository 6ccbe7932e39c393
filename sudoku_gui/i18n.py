"""Translation, shared by the window and the Qt-free command line.

Translate whole sentences with named ``{fields}``, at the moment of use and never at import.
"""

import os
from functools import cache
from typing import TYPE_CHECKING

from sudoku_gui.assets import asset

if TYPE_CHECKING:
    from gettext import NullTranslations

_VARIABLES = ("SUDOKU_GUI_LANG", "LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG")


@cache
def _catalogue() -> "NullTranslations | None":
    language = next(filter(None, map(os.environ.get, _VARIABLES)), "en")
    if language.startswith(("en", "C", "POSIX")):
        return None  # English needs no catalogue, and launch is quicker without gettext
    import gettext

    languages = language.split(":")
    return gettext.translation("sudoku_gui", asset("translations"), languages, fallback=True)


def _(message: str) -> str:
    catalogue = _catalogue()
    return catalogue.gettext(message) if catalogue else message


def ngettext(singular: str, plural: str, count: int) -> str:
    if catalogue := _catalogue():
        return catalogue.ngettext(singular, plural, count)
    return singular if count == 1 else plural


def N_(message: str) -> str:
    """Mark a message in a table for extraction; pass it through ``_`` when it is shown."""
    return message
