"""Where the files under ``resources/`` are."""

from pathlib import Path

_PACKAGE = Path(__file__).parent
# A wheel carries the folder inside the package; a checkout keeps it alongside.
_FOLDER = _PACKAGE / "resources"
if not _FOLDER.is_dir():
    _FOLDER = _PACKAGE.parent / "resources"


def asset(*parts: str) -> Path:
    return _FOLDER.joinpath(*parts)
