"""Says what to install or set when Qt cannot start, where Qt itself would abort."""

import builtins
import os
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import NoReturn

from sudoku_gui.errors import UserError
from sudoku_gui.i18n import _

_NO_PLUGIN = 'Could not find the Qt platform plugin "xcb"'


def require_display() -> None:
    chosen = ("QT_QPA_PLATFORM", "DISPLAY", "WAYLAND_DISPLAY")
    if sys.platform == "linux" and not any(os.environ.get(name) for name in chosen):
        raise UserError(
            _(
                "There is no screen to open the window on. Run this from a desktop, or set "
                "DISPLAY or WAYLAND_DISPLAY. Commands such as “sudoku-gui check” need no screen."
            )
        )


@contextmanager
def loading_qt() -> Iterator[None]:
    try:
        yield
    except ImportError as error:
        from sudoku_gui.installation import damaged  # not needed by a launch that succeeds

        is_absent = isinstance(error, ModuleNotFoundError)
        advice = "" if is_absent else _library_advice()
        raise UserError(advice or damaged(error)) from error


def remove_pyside_import_hook() -> None:
    """PySide reads the source of every module imported after it, for ``from __feature__``.

    That slows the launch, and nothing in this process uses the feature.
    """
    import PySide6.QtCore  # noqa: F401 - installs the hook, and saves the previous one

    builtins.__import__ = getattr(builtins, "__orig_import__", builtins.__import__)


def exit_with_advice(detail: str, on_fatal: Callable[[str], None] | None) -> NoReturn:
    """For Qt's fatal message, after which returning would let it abort and dump core."""
    message = failure_message(detail)
    print(message, file=sys.stderr, flush=True)
    if on_fatal:
        on_fatal(message)
    os._exit(2)


def failure_message(detail: str) -> str:
    """The likeliest reason why Qt failed to open its platform."""
    from sudoku_gui.installation import damaged  # not needed by a launch that succeeds

    if advice := _library_advice():
        return advice
    platform = os.environ.get("QT_QPA_PLATFORM", "")
    if platform not in ("", "xcb"):
        return _("Qt could not start. Check QT_QPA_PLATFORM. Qt said: {detail}").format(
            detail=detail
        )
    if sys.platform != "linux" or _NO_PLUGIN in detail:
        return damaged(detail)
    message = _("The screen “{display}” cannot be opened. Check that DISPLAY names your desktop.")
    return message.format(display=os.environ.get("DISPLAY", ""))


def _library_advice() -> str:
    from sudoku_gui.installation import apt_command  # not needed by a launch that succeeds

    if not (missing := _missing_libraries()):
        return ""
    if command := apt_command(*missing.values()):
        message = _("Qt needs system libraries that are not installed. Run:\n  {command}")
        return message.format(command=command)
    message = _("Qt needs these system libraries. Install the packages that hold them:\n  {names}")
    return message.format(names=" ".join(missing))


def _missing_libraries() -> dict[str, str]:
    """Each with its Debian package."""
    from sudoku_gui.installation import system_libraries  # not needed by a launch that succeeds

    needed = system_libraries() if sys.platform == "linux" else {}
    return {library: package for library, package in needed.items() if not _loads(library)}


def _loads(library: str) -> bool:
    import ctypes  # slow to load, and needed only when the launch has failed

    try:
        ctypes.CDLL(library)
    except OSError:
        return False
    return True
