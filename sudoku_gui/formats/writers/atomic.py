"""Replaces a file whole or not at all."""

import os
import shutil
import sys
import time
from contextlib import suppress
from pathlib import Path

from sudoku_gui.errors import UserError
from sudoku_gui.formats.errors import os_reason
from sudoku_gui.i18n import _

_PAUSES = (0.01, 0.04, 0.15)  # seconds


def write_atomically(path: str | Path, data: bytes) -> None:
    target = Path(os.path.realpath(path))  # a link stays a link
    # Not tempfile: its files are private, whatever the umask says.
    draft = target.parent / f".sudoku-gui-{os.urandom(6).hex()}.tmp"
    try:
        if obstacle := _obstacle(target):
            raise _failure(path, obstacle)
        with draft.open("xb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        with suppress(OSError):  # there is no old file, or the disk has no modes
            shutil.copymode(target, draft)
        _replace(target, draft)
    except OSError as error:
        raise _failure(path, os_reason(error)) from error
    finally:
        with suppress(OSError):
            draft.unlink()


def _replace(target: Path, draft: Path) -> None:
    """Windows will not rename an open file, and a virus scanner holds each new one for a moment."""
    for pause in _PAUSES if sys.platform == "win32" else ():
        with suppress(PermissionError):
            draft.replace(target)
            return
        time.sleep(pause)
    draft.replace(target)


def _obstacle(target: Path) -> str:
    """Renaming would replace these without complaint."""
    if not target.exists():
        return ""
    if not target.is_file():
        return _("it is a folder or a device")
    return "" if os.access(target, os.W_OK) else _("it is read-only")


def _failure(path: str | Path, reason: str) -> UserError:
    return UserError(_("Cannot write {path}: {reason}.").format(path=path, reason=reason))
