"""What training never sees, so that it can be measured on. Needs only the standard library."""

import zlib
from pathlib import Path

HELD_OUT_PERCENT = 30

# Family and Debian package. Their look-alikes (Arimo, Nimbus Sans...) are not excluded.
HELD_OUT_FONTS = {
    "Liberation Sans": "fonts-liberation",
    "Liberation Serif": "fonts-liberation",
    "Liberation Mono": "fonts-liberation",
    "Lato": "fonts-lato",
    "Cantarell": "fonts-cantarell",
    "Carlito": "fonts-crosextra-carlito",
    "Caladea": "fonts-crosextra-caladea",
}
HELD_OUT_HANDWRITING_FONTS = {"Humor Sans": "fonts-humor-sans", "Rufscript": "fonts-rufscript"}


def is_held_out(photo: Path) -> bool:
    """Every photo of one puzzle gets the same answer."""
    return zlib.crc32(_puzzle_in(photo).encode()) % 100 < HELD_OUT_PERCENT


def _puzzle_in(photo: Path) -> str:
    if photo.parent.name == "handwritten":
        month, day, *_camera = photo.stem.split("_")
        return f"{month}_{day}"
    clues = photo.parent.parent / "printed" / f"{photo.stem}.dat"
    if not clues.exists():  # a filled grid whose puzzle is not among the printed ones
        clues = photo.with_suffix(".dat")
    return "".join(clues.read_text().split()[-81:])
