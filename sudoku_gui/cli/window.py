"""``sudoku-gui [INPUT]``"""

import gc
from pathlib import Path

from sudoku_gui.errors import UserError
from sudoku_gui.i18n import _
from sudoku_gui.ui import preflight


def open_window(source: Path | bytes | str | None) -> int:
    preflight.require_display()
    gc.disable()  # launch makes little garbage; ``run`` turns collection on again
    with preflight.loading_qt():
        from sudoku_gui.ui.application import run
        from sudoku_gui.ui.crashes import log
    try:
        return run(source)
    except UserError:
        raise
    except Exception as error:
        if path := log(error):
            message = _("The window could not open. The details are in {path}.")
            raise UserError(message.format(path=path)) from error
        message = _("The window could not open: {error}")
        raise UserError(message.format(error=repr(error))) from error
