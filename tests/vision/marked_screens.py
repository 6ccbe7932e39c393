"""Draws apps' grids with pencil marks in the ways that apps arrange them."""

import random
from typing import NamedTuple

import cv2
import numpy as np
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QFont, QImage, QPainter, QPen

from sudoku_gui.core.digits import mask_of

ARRANGEMENTS = ("phone", "numeric keypad", "discs", "centre row", "top row")
# Cell, shaded cell, line, digit, mark and disc.
_THEMES = (
    "#ffffff #e3ebf4 #8a94a4 #2c3a50 #707c8c #1673e0",
    "#ffffff #ffffa0 #000000 #000000 #000000 #e0207a",
    "#f8f0dc #eee0bc #6b5335 #43301a #2050c0 #2f7a5c",
    "#202124 #363a40 #70747a #e8eaed #9aa0a6 #8ab4f8",
    "#1a2547 #24335f #000000 #dfe6ff #ffc857 #f0f0f0",
)
_COLUMNS = {4: 2, 6: 3, 9: 3}


class MarkedScreen(NamedTuple):
    picture: np.ndarray
    lattice: np.ndarray
    grid: tuple[int, ...]
    marks: tuple[int, ...]


def marked_screen(arrangement, seed, size=9, family="", pitch=None):
    """The digits are random, and no puzzle. A third of the pictures have been through JPEG."""
    chance = random.Random(f"{arrangement} {seed}")
    pitch = pitch or chance.randint(45, 120)
    plain, shaded, line, ink, pencil, disc = chance.choice(_THEMES).split()
    type_size = pitch * chance.uniform(0.22, 0.3)
    image = QImage((size + 2) * pitch, (size + 2) * pitch, QImage.Format.Format_RGB32)
    image.fill(QColor(plain))
    painter = QPainter(image)
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)

    def write(place, text, pixels, colour):
        font = QFont(family) if family else QFont()
        font.setPixelSize(round(pixels))
        painter.setFont(font)
        painter.setPen(QColor(colour))
        painter.drawText(place, Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextDontClip, str(text))

    digits = range(1, size + 1)
    grid = tuple(chance.choice(digits) * (chance.random() < 0.4) for _cell in range(size**2))
    marks = [[] if digit else sorted(chance.sample(digits, chance.randint(0, 4))) for digit in grid]
    for cell, digit in enumerate(grid):
        place = QRectF((cell % size + 1) * pitch, (cell // size + 1) * pitch, pitch, pitch)
        painter.fillRect(place, QColor(shaded if chance.random() < 0.25 else plain))
        if digit:
            write(place, digit, 0.68 * pitch, ink)
        elif arrangement.endswith("row"):
            row = place.adjusted(0, 0, 0, -0.6 * pitch) if arrangement == "top row" else place
            write(row, "".join(map(str, marks[cell])), type_size, pencil)
        else:
            for mark in marks[cell]:
                spot = _spot(place, mark, size, upwards=arrangement == "numeric keypad")
                is_on_disc = arrangement == "discs" and mark == 2
                if is_on_disc:
                    painter.setPen(Qt.PenStyle.NoPen)
                    painter.setBrush(QColor(disc))
                    painter.drawEllipse(spot.center(), 0.145 * pitch, 0.145 * pitch)
                write(spot, mark, type_size, plain if is_on_disc else pencil)
    lines = np.arange(1, size + 2) * pitch
    for number, at in enumerate(lines.tolist()):
        painter.setPen(QPen(QColor(line), 1 if number % _COLUMNS[size] else 3))
        painter.drawLine(at, pitch, at, (size + 1) * pitch)
        painter.drawLine(pitch, at, (size + 1) * pitch, at)
    painter.end()
    picture = np.array(image.constBits()).reshape(image.height(), -1, 4)[..., :3].copy()
    if chance.random() < 1 / 3:
        jpeg = cv2.imencode(".jpg", picture, [cv2.IMWRITE_JPEG_QUALITY, 75])[1]
        picture = cv2.imdecode(jpeg, cv2.IMREAD_COLOR)
    # As far out as the grid finder may be.
    slips = np.random.default_rng(seed).normal(-0.5, 0.008 * pitch, (size + 1, size + 1, 2))
    lattice = np.float32(np.dstack(np.meshgrid(lines, lines)) + slips)
    return MarkedScreen(picture, lattice, grid, tuple(map(mask_of, marks)))


def _spot(place, mark, size, upwards):
    columns = _COLUMNS[size]
    rows = size // columns
    row, column = divmod(mark - 1, columns)
    width, height = 0.9 * place.width() / columns, 0.9 * place.height() / rows
    spot = QRectF(column * width, (rows - 1 - row if upwards else row) * height, width, height)
    return spot.translated(place.x() + 0.05 * place.width(), place.y() + 0.05 * place.height())
