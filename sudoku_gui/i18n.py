"""Translation, shared by the window and the Qt-free command line.

Translate whole sentences with named ``{fields}``, at the moment of use and never at import.
"""

import gettext
import os
from functools import cache

from sudoku_gui.assets import asset


@cache
def _catalogue() -> gettext.NullTranslations:
    chosen = os.environ.get("SUDOKU_GUI_LANG")
    languages = [chosen] if chosen else None
    return gettext.translation("sudoku_gui", asset("translations"), languages, fallback=True)


def _(message: str) -> str:
    return _catalogue().gettext(message)


def ngettext(singular: str, plural: str, count: int) -> str:
    return _catalogue().ngettext(singular, plural, count)


def N_(message: str) -> str:
    """Mark a message in a table for extraction; pass it through ``_`` when it is shown."""
    return message
