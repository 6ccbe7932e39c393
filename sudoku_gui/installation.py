"""How this copy was installed and on what, so that advice fits it. A launch does not need this."""

import shutil
import sys
from pathlib import Path

from sudoku_gui.assets import asset, is_bundle
from sudoku_gui.i18n import _


def system_libraries() -> dict[str, str]:
    """What Qt needs from a Linux system, each with its Debian package."""
    lines = asset("system-libraries.txt").read_text(encoding="utf-8").splitlines()
    rows = [line.split() for line in lines if not line.startswith("#")]
    return {library: package for library, package, _when in rows}


def apt_command(*packages: str) -> str:
    """What installs these Debian packages. Empty on a system that has no apt."""
    has_apt = sys.platform == "linux" and shutil.which("apt-get")
    return f"sudo apt-get install {' '.join(packages)}" if has_apt else ""


def damaged(detail: object) -> str:
    message = _(
        "Part of Sudoku GUI is missing or damaged. Install it again, which keeps your puzzles. "
        "Details: {detail}"
    )
    return message.format(detail=detail)


def damage_behind(error: BaseException) -> str:
    """The advice, if this comes of a file of the program's own that is lost. Otherwise empty."""
    if isinstance(error, ImportError):
        return damaged(error)
    name = error.filename if isinstance(error, OSError) else None
    return damaged(name) if isinstance(name, str) and Path(name).is_relative_to(asset()) else ""


def photo_advice(missing: str) -> str:
    if is_bundle():  # which always comes with the photo libraries, and has no pip
        return damaged(missing)
    return _(
        "Reading photos needs the “photo” extra. In the project's folder, run "
        'pip install ".[photo]" or pipx install --force ".[photo]".'
    )
