"""Says what to install or set when Qt cannot start, where Qt itself would abort."""

import os
import sys

from sudoku_gui.assets import asset
from sudoku_gui.i18n import _


def lacks_display() -> bool:
    chosen = ("QT_QPA_PLATFORM", "DISPLAY", "WAYLAND_DISPLAY")
    return sys.platform == "linux" and not any(os.environ.get(name) for name in chosen)


def no_display_message() -> str:
    return _(
        "There is no screen to open the window on. Run this from a desktop, or set DISPLAY or "
        "WAYLAND_DISPLAY. Commands such as “sudoku-gui check” need no screen."
    )


def failure_message(detail: str) -> str:
    """The likeliest reason why Qt failed to load or to open its platform."""
    if missing := _missing_packages():
        message = _(
            "Qt needs system libraries that are not installed. On Debian or Ubuntu, run:\n"
            "  sudo apt-get install {packages}"
        )
        return message.format(packages=" ".join(missing))
    if os.environ.get("QT_QPA_PLATFORM", "xcb") == "xcb" and sys.platform == "linux":
        message = _(
            "The screen “{display}” cannot be opened. Check that DISPLAY names your desktop."
        )
        return message.format(display=os.environ.get("DISPLAY", ""))
    return _("Qt could not start. Check QT_QPA_PLATFORM. Qt said: {detail}").format(detail=detail)


def _missing_packages() -> list[str]:
    if sys.platform != "linux":
        return []
    lines = asset("system-libraries.txt").read_text(encoding="utf-8").splitlines()
    rows = [line.split() for line in lines if not line.startswith("#")]
    return [package for library, package, _when in rows if not _loads(library)]


def _loads(library: str) -> bool:
    import ctypes

    try:
        ctypes.CDLL(library)
    except OSError:
        return False
    return True
