"""What reading a picture gives, in plain values that need neither NumPy nor OpenCV."""

from importlib.util import find_spec
from pathlib import Path
from typing import NamedTuple

from sudoku_gui.core.geometry import Cell
from sudoku_gui.core.grid import Grid
from sudoku_gui.errors import UserError
from sudoku_gui.i18n import _

Source = Path | bytes
Point = tuple[float, float]
"""Fractions of the picture's width and height."""

_SIGNATURES = (b"\xff\xd8\xff", b"\x89PNG", b"%PDF-")
_CONTAINERS = (b"WEBP", b"heic", b"heix", b"hevc", b"mif1", b"msf1", b"avif")  # named at byte 8


class ScanError(UserError):
    """A picture that cannot be read as a puzzle."""


class Reading(NamedTuple):
    givens: Grid  # print
    entries: Grid  # handwriting
    uncertain: tuple[Cell, ...]
    suggestions: dict[Cell, tuple[int, ...]]  # other readings of those, best first; 0 is a blank
    corners: tuple[Point, ...]  # clockwise from the upright grid's top left
    straightened: bytes  # a square JPEG of the upright grid, from edge to edge


class Sheet(NamedTuple):
    picture: bytes  # a JPEG of the whole page, small enough to show
    page_count: int
    readings: tuple[Reading, ...]  # the likeliest first
    problem: str = ""  # why there are none


def looks_like_picture(head: bytes) -> bool:
    """By the first twelve bytes of a file."""
    return head.startswith(_SIGNATURES) or head[8:12] in _CONTAINERS


def require_photo_extra() -> None:
    if not (find_spec("cv2") and find_spec("pypdfium2")):
        raise ScanError(
            _(
                "Reading photos needs the “photo” extra. In the project's folder, run "
                'pip install ".[photo]" or pipx install --force ".[photo]".'
            )
        )
