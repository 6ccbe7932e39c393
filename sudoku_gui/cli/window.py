"""``sudoku-gui [INPUT]``"""

import gc
from pathlib import Path

from sudoku_gui.cli.status import complain
from sudoku_gui.ui import preflight


def open_window(source: Path | bytes | str | None) -> int:
    if preflight.lacks_display():
        return complain(preflight.no_display_message())
    gc.disable()  # launch makes little garbage; ``run`` turns collection on again
    try:
        from sudoku_gui.ui.application import run
    except ImportError as error:
        return complain(preflight.failure_message(str(error)))
    return run(source)
